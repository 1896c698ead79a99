// A sentence with the roles of one verb coloured in place. Each verb is a button that chooses it.
import { drawDetails } from "./details.js";
import { element, qualifier, settings } from "./elements.js";

const NO_BREAK = "\u00a0"; // a role's name never starts a line

export function drawSentence(sentence, events, opened) {
  const card = element("section", { className: "card sentence" });
  const letters = Array.from(sentence.text); // offsets count code points, and JavaScript does not
  const cut = (start, end) => letters.slice(start - sentence.start, end - sentence.start).join("");

  function show(chosen, open) {
    const buttons = new Map();

    function verbButton(event) {
      const button = element("button", { type: "button" }, event.verb.text);
      button.setAttribute("aria-expanded", open && event === chosen);
      if (event === chosen) {
        const caption = [event.class_id ?? "no class", qualifier(event)].filter(Boolean);
        button.className = "vw-verb";
        button.append(" ", element("small", {}, caption.join(" · ")));
      }
      button.onclick = () => show(event, event !== chosen || !open).get(event).focus();
      buttons.set(event, button);
      return button;
    }

    // Verbs stay buttons inside the arguments of the chosen one.
    function stretch(start, end) {
      const parts = [];
      for (const event of events) {
        if (event.verb.start < start || event.verb.start >= end) continue;
        parts.push(cut(start, event.verb.start), verbButton(event));
        start = event.verb.end;
      }
      return [...parts, cut(start, end)];
    }

    const parts = [];
    let at = sentence.start;
    for (const { start, end, group, name } of chosen ? marks(chosen) : []) {
      if (start < at) continue;
      const label = name ? [NO_BREAK, element("small", {}, name)] : [];
      const before = stretch(at, start);
      parts.push(before, element("mark", { className: `vw-${group}` }, stretch(start, end), label));
      at = end;
    }
    parts.push(stretch(at, sentence.end));
    card.replaceChildren(element("p", { className: "vw-clause" }, parts.flat()));
    if (chosen && open) card.append(drawDetails(chosen));
    return buttons;
  }

  show(mainEvent(events), opened);
  return card;
}

function marks(event) {
  const found = event.arguments.map(({ start, end, role, label }) => ({
    start,
    end,
    group: role ? (settings.groups[role] ?? "other") : "plain",
    name: role ?? settings.labels[label] ?? label,
  }));
  if (event.particle) found.push({ ...event.particle, group: "verb" });
  const verb = event.verb;
  return found
    .filter(({ start, end }) => end <= verb.start || start >= verb.end)
    .sort((one, other) => one.start - other.start);
}

/** The event whose roles cover most of the sentence. */
function mainEvent(events) {
  const size = (event) =>
    event.arguments.reduce((sum, one) => sum + (one.role ? one.end - one.start : 0), 0);
  return events.reduce((best, event) => (size(event) > size(best) ? event : best), events[0]);
}
