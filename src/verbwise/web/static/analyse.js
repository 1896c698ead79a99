// Sends the text to the API whenever typing pauses, and lists its sentences.
import { settings } from "./elements.js";
import { drawSentence } from "./sentence.js";

const PAUSE = 250; // milliseconds
const PAGE = 200; // sentences drawn at a time

const [input, status, results, more] = ["text", "status", "results", "more"].map((id) =>
  document.getElementById(id),
);
let timer, request;
let undrawn = [];

async function analyse() {
  const { signal } = (request = new AbortController());
  const slow = setTimeout(() => signal.aborted || report("Analysing…"), 400);
  try {
    const analysis = await ask(input.value, signal);
    list(analysis);
    report(summary(analysis));
  } catch (error) {
    if (signal.aborted) return;
    list({ sentences: [], events: [] });
    report(error.message, "problem");
  } finally {
    clearTimeout(slow);
  }
  results.ariaBusy = "false";
}

async function ask(text, signal) {
  const body = new Blob([JSON.stringify({ text: text.toWellFormed() })], {
    type: "application/json",
  });
  if (body.size > settings.maxBody) throw new Error(settings.tooLarge);
  const response = await fetch("/api/analyze", { method: "POST", body, signal }).catch(() => {
    throw new Error("The server does not answer. Is “verbwise serve” still running?");
  });
  if (response.ok) return response.json();
  const problem = await response.json().catch(() => ({ detail: response.statusText }));
  throw new Error(problem.detail);
}

function list({ sentences, events }) {
  undrawn = sentences.map((sentence) => [sentence, [], false]);
  for (const event of events) undrawn[event.sentence][1].push(event);
  if (events.length) undrawn[events[0].sentence][2] = true;
  results.replaceChildren();
  drawMore();
}

function drawMore() {
  const cards = undrawn.splice(0, PAGE).map((one) => drawSentence(...one));
  results.append(...cards);
  more.hidden = !undrawn.length;
  return cards;
}

function summary({ sentences, events }) {
  const count = ({ length }, noun) =>
    `${length.toLocaleString("en")} ${noun}${length === 1 ? "" : "s"}`;
  if (!events.length) return sentences.length ? "No verb was found." : "";
  const found = `${count(events, "verb")} in ${count(sentences, "sentence")}`;
  return `${found}. Choose a verb to see its roles and what follows.`;
}

function report(message, className = "") {
  Object.assign(status, { textContent: message, className });
}

input.addEventListener("input", () => {
  request.abort();
  results.ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(analyse, PAUSE);
});
more.addEventListener("click", () => {
  const [first] = drawMore();
  first.tabIndex = -1;
  first.focus();
});
// A browser puts the text back, after a visit to the lexicon, only once the page has loaded.
addEventListener("pageshow", ({ persisted }) => persisted || setTimeout(analyse));
