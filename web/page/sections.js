// Adding a section, and showing the open one.

import { rebuild, stale, state } from "./store.js";

/**
 * Its seed is above all others, so it is dealt last and moves no board.
 * @param {Section} section
 * @param {number} [index]
 */
export function appendSection(section, index = state.spec.puzzles.length) {
  const { puzzles } = state.spec;
  const highest = Math.max(puzzles.length, ...puzzles.map(({ seed }) => Number(seed) || 0));
  puzzles.splice(index, 0, { ...section, seed: String(highest + 1) });
}

/**
 * Also opens its card.
 * @param {Section} section
 * @param {number} [index]
 */
export function addSection(section, index = state.spec.puzzles.length) {
  rebuild(() => {
    appendSection(section, index);
    state.openSection = index;
  });
  document.getElementById(`section-${index}`)?.focus({ preventScroll: true });
  showOpenSection();
}

/** Brings the open card into view, and its puzzles in the preview. */
export function showOpenSection() {
  const card = document.getElementById(`at-${state.openSection}`);
  card?.scrollIntoView({ block: "nearest" });
  // Of a card that is taller than the window, the top matters.
  card?.querySelector("summary")?.scrollIntoView({ block: "nearest" });
  stale.dispatchEvent(new Event("section"));
}
