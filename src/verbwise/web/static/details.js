// What a click on a verb opens: its class and the alternatives, its changes and its predicates.
import { element, qualifier } from "./elements.js";

const KINDS = {
  possession: "Holder of",
  location: "Place of",
  existence: "Existence of",
  state: "State of",
};

export function drawDetails(event) {
  const left = [section(`Class of “${event.lemma.replaceAll("_", " ")}”`, classes(event))];
  const right = [];
  if (event.frame) {
    left.push(section("Frame", frame(event)));
    right.push(section("What changes", changes(event)), section("Predicates", predicates(event)));
  } else {
    const why = event.class_id ? "No frame of the class fits this clause" : "It has no class";
    right.push(section("Predicates", note(`${why}, so nothing is said to follow.`)));
  }
  const warning = "The text does not state this as a fact. The predicates hold only if it happens.";
  return element(
    "div",
    { className: "details" },
    qualifier(event) && element("p", { className: "caution" }, warning),
    element("div", {}, left),
    element("div", {}, right),
  );
}

function section(heading, content) {
  return element("section", {}, element("h2", {}, heading), content);
}

function note(...content) {
  return element("p", { className: "quiet" }, content);
}

function classLink(id) {
  return element("a", { href: `/lexicon/${encodeURIComponent(id)}` }, id);
}

function classes(event) {
  const name = (id) => (id ? classLink(id) : "no class");
  const unlikely = event.alternatives.filter((one, rank) => rank && one.probability < 0.01);
  const likely = event.alternatives.filter((one) => !unlikely.includes(one));
  const rows = likely.map(({ class_id, probability, guess }) => {
    const fill = element("span");
    fill.style.width = `${probability * 100}%`;
    return element(
      "li",
      { className: class_id === event.class_id && !guess ? "chosen" : "" },
      element("span", {}, name(class_id)),
      element("span", { className: "bar" }, fill),
      element("span", { className: "share" }, `${Math.round(probability * 100)}%`),
    );
  });
  const guessed = event.alternatives.some((one) => one.guess);
  return [
    guessed && note("Not in the lexicon. Guesses:"),
    element("ul", { className: "classes" }, rows),
    unlikely.length &&
      note(...unlikely.flatMap((one, rank) => [rank ? ", " : "Under 1%: ", name(one.class_id)])),
  ];
}

function frame(event) {
  return [
    element("p", {}, event.frame.pattern),
    event.subclass_id !== event.class_id && note("in subclass ", classLink(event.subclass_id)),
  ];
}

function changes(event) {
  if (!event.changes.length) return note("Nothing that the text states.");
  const side = (one) => (one ? one.text : element("i", { className: "quiet" }, "not said"));
  const rows = event.changes.map(({ kind, participant, before, after }) =>
    element(
      "li",
      {},
      element("span", {}, `${KINDS[kind]} `, element("b", {}, participant.text), ": "),
      element("span", {}, side(before), " → ", side(after)),
    ),
  );
  return element("ul", { className: "changes" }, rows);
}

function predicates(event) {
  const rows = event.predicates.map((predicate) => element("li", {}, predicate.text));
  return element("ul", { className: "predicates" }, rows);
}
