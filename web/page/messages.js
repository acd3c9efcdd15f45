// Errors and notes, at their fields and in the form's words.

import { button, capitalised, fill, find, make } from "./dom.js";
import { shownPart, withLabels } from "./labels.js";
import { state } from "./store.js";

/** So many toasts stand at once. */
const MOST_TOASTS = 3;

/** @type {() => Node | null} */
let fontOffer = () => null;

/** @param {typeof fontOffer} offer Gives what stands beside an error that another font would mend. */
export function offerFonts(offer) {
  fontOffer = offer;
}

/** @param {(string | Node)[]} pieces */
function asSentence(pieces) {
  const said = pieces.filter((piece) => piece !== "");
  const [first, last] = [said[0], said.at(-1)];
  if (typeof first === "string") said[0] = capitalised(first);
  return last === undefined || (typeof last === "string" && /[.?!]$/.test(last)) ? said : [...said, "."];
}

/**
 * @param {Diagnostic} diagnostic
 * @param {"error" | "note"} weight
 * @param {"form" | "file"} [about] What is said of a spec's file names its keys, as the file does.
 */
export function message({ message, hint, parts, line, section, needs_font }, weight, about = "form") {
  const own = state.spec.puzzles[section ?? -1];
  /** @type {(text: string | null | undefined, typed?: Part[]) => (string | Node)[]} */
  const worded = (text, typed) => {
    if (!text || about === "file") return [text ?? ""];
    return typed ? typed.map((part) => shownPart(part, own)) : withLabels(text, own);
  };
  return make(
    "p",
    { className: `message ${weight}` },
    make("strong", {}, ...asSentence([line ? `line ${line}: ` : "", ...worded(message, parts?.[0])])),
    " ",
    ...asSentence(worded(hint, parts?.[1])),
    " ",
    needs_font && fontOffer(),
  );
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
 * A line at the foot of the window. A plain text soon goes, and anything else stays until it has been dealt with.
 * @param {string | Node} said
 * @param {...{label: string, run: () => void}} actions
 */
export function toast(said, ...actions) {
  const line = make("div", { className: typeof said === "string" ? "passing" : "" }, make("span", {}, said));
  for (const { label, run } of actions) {
    const act = () => {
      line.remove();
      run();
    };
    line.append(button(label, act));
  }
  line.append(button("×", () => line.remove(), { className: "icon", ariaLabel: "Dismiss" }));
  const shelf = find("toast", HTMLElement);
  fill(shelf, ...[...shelf.querySelectorAll(":scope > :not(.passing)"), line].slice(-MOST_TOASTS));
  if (typeof said === "string") setTimeout(() => line.matches(":hover, :focus-within") || line.remove(), 8000);
}

/** For when the teacher has moved on, and what was said may no longer hold. */
export function clearToasts() {
  fill(find("toast", HTMLElement));
}
