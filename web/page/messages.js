// Errors and notes, at their fields and in the command line's words.

import { button, capitalised, fill, find, make } from "./dom.js";

/**
 * A message marks its names with backticks.
 * @param {string} text
 */
export function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
}

/** @param {string} text */
function sentence(text) {
  return withCode((/^[a-z]+_/.test(text) ? text : capitalised(text)) + (/[.?!]$/.test(text) ? "" : "."));
}

/**
 * @param {Diagnostic} diagnostic
 * @param {"error" | "note"} weight
 */
export function message({ message, hint, line }, weight) {
  const cause = make("strong", {}, ...sentence(line ? `line ${line}: ${message}` : message));
  return make("p", { className: `message ${weight}` }, cause, " ", ...(hint ? sentence(hint) : []));
}

/**
 * The field that a diagnostic is about, or else its section.
 * @param {Diagnostic} diagnostic
 */
function placeOf({ section, option }) {
  const scope = section ?? "top";
  return document.getElementById(`at-${scope}-${option}`) ?? document.getElementById(`at-${scope}`);
}

/** @param {Element} place */
function controlAt(place) {
  const control = document.getElementById(place.id.replace(/^at-/, "f-"));
  return control ?? place.querySelector("input:checked") ?? place.querySelector("input, select, textarea, button");
}

/** @param {Element} place */
function reveal(place) {
  for (let fold = place.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
}

/**
 * Replaces what was said of the spec before.
 * @param {Diagnostic | null} error
 * @param {Diagnostic[]} notes
 */
export function report(error, notes) {
  const [form, trouble] = [find("form", HTMLFormElement), find("trouble", HTMLElement)];
  for (const list of form.querySelectorAll(".messages")) fill(list);
  for (const control of form.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
  const listAt = (/** @type {Element | null} */ place) => place?.querySelector(":scope > .messages");
  for (const note of notes) listAt(placeOf(note))?.append(message(note, "note"));
  if (!error) return fill(trouble);

  const place = placeOf(error);
  const control = place && controlAt(place);
  listAt(place)?.append(message(error, "error"));
  if (control && control.id.startsWith("f-")) control.ariaInvalid = "true";
  const goThere = () => {
    if (place) reveal(place);
    if (control instanceof HTMLElement) control.focus();
    place?.scrollIntoView({ block: "center" });
  };
  fill(trouble, message(error, "error"), error.option && button("Show me", goThere));
}

/**
 * A line at the foot of the window.
 * @param {string | Node} said
 * @param {{label: string, run: () => void}} [action]
 */
export function toast(said, action) {
  const line = make("div", {}, make("span", {}, said));
  const act = () => {
    line.remove();
    action?.run();
  };
  if (action) line.append(button(action.label, act));
  line.append(button("×", () => line.remove(), { className: "icon", ariaLabel: "Dismiss" }));
  fill(find("toast", HTMLElement), line);
  // An error stays until it has been read.
  if (typeof said === "string") setTimeout(() => line.matches(":hover, :focus-within") || line.remove(), 8000);
}
