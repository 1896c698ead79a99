export const settings = JSON.parse(document.getElementById("settings").textContent);

/** An element. Strings among the children become text nodes, so they can never be markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

/** Why an event is no plain fact, or "" if it is one. */
export function qualifier(event) {
  const words = [event.modal, event.negated && "not"].filter(Boolean).join(" ");
  return words || (event.asserted ? "" : "not asserted");
}
