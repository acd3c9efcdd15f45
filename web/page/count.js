// The paper that the whole class takes, and what is wrong on sheets that the preview does not show.

import { Latest, post } from "./api.js";
import { counted, fill, find } from "./dom.js";
import { report } from "./messages.js";
import { specText } from "./sent.js";
import { stale, state } from "./store.js";

/** Every pupil's puzzles are made for the count, so it waits for a pause in the typing. */
const PAUSE_MS = 300;

const line = find("paper-count", HTMLElement);
const latest = new Latest();
let timer = 0;

/**
 * The last answer, which holds for any pupil and any face of that spec.
 * @type {{spec: string, text: string, error: Diagnostic | null, notes: Diagnostic[], codes?: string[]} | undefined}
 */
let known;

stale.addEventListener("fonts", () => (known = undefined));

/** @param {PaperCount} count */
function inWords({ sheets, two_sided, key_sheets }) {
  const isFolded = Boolean(state.spec.book?.fold || (state.spec.two_up && two_sided && !state.spec.landscape));
  const sides = isFolded ? " (both sides, flip on the short edge)" : two_sided ? " (both sides)" : "";
  const key = key_sheets === null ? "with the answers at the back" : `and a key of ${key_sheets.toLocaleString("en")}`;
  return `${counted(sheets, "sheet")}${sides}, ${key}`;
}

/** The code on each pupil's sheets, if the form as it stands has been counted. */
export function countedCodes() {
  return known?.spec === specText() ? known.codes : undefined;
}

/** For a spec that has changed, or cannot be printed. */
export function dropCount() {
  clearTimeout(timer);
  latest.cancel();
  fill(line);
  line.ariaBusy = null;
}

/**
 * Reports the notes of a preview that is on screen, and those of the whole class once they are known.
 * @param {Diagnostic[]} previewed
 */
export function countPaper(previewed) {
  const spec = specText();
  const show = (/** @type {NonNullable<typeof known>} */ answer) => {
    known = answer;
    line.ariaBusy = null;
    fill(line, answer.text);
    const others = answer.notes.filter((note) => !previewed.some((shown) => shown.message === note.message));
    if (answer.error || others.length > 0) report(answer.error, [...previewed, ...others]);
    stale.dispatchEvent(new Event("count"));
  };
  dropCount();
  report(null, previewed);
  if (known?.spec === spec) return show(known);

  /** @type {(signal: AbortSignal) => Promise<PaperCount>} */
  const ask = async (signal) => (await post("count", {}, spec, signal)).json();
  const take = (/** @type {PaperCount} */ count) =>
    show({ spec, text: inWords(count), error: null, notes: count.notes, codes: count.codes });
  const complain = (/** @type {Diagnostic} */ error) => show({ spec, text: "", error, notes: [] });
  line.ariaBusy = "true";
  timer = setTimeout(() => latest.run(ask, take, complain), PAUSE_MS);
}
