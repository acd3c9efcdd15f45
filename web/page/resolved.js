// What the library made of each section, as the last preview told. The form shows this, and keeps no rule of its own.

import { stale } from "./store.js";

/** @type {Pick<Preview, "sections" | "puzzles">} */
let last = { sections: [], puzzles: [] };

/**
 * The steps that lie beside a section's own.
 * @type {WeakMap<Section, Dial>}
 */
const dials = new WeakMap();

/**
 * @param {Preview} preview
 * @param {Section | undefined} open The section that it was asked about.
 */
export function takeResolved(preview, open) {
  last = preview;
  if (open) dials.set(open, { step: open.step ?? 0, easier: preview.easier, harder: preview.harder });
  stale.dispatchEvent(new Event("resolved"));
}

/**
 * @param {number} index
 * @returns {Resolved | undefined}
 */
export function resolved(index) {
  return last.sections[index];
}

/** @param {number} index Of a section. */
export function firstPuzzle(index) {
  return last.puzzles.find((puzzle) => puzzle.section === index);
}

/**
 * A click can come before the preview that tells, and then moves by one.
 * @param {Section} section
 * @returns {Dial}
 */
export function dialOf(section) {
  const [step, told] = [section.step ?? 0, dials.get(section)];
  return told?.step === step ? told : { step, easier: step - 1, harder: step + 1 };
}
