// Changes to the list of sections. None moves another section's boards.

import { seedSections } from "./seeds.js";
import { rebuild, stale, state } from "./store.js";

/**
 * A spec from a file may have sections without a seed, which get theirs before anything moves.
 * @param {() => void} change
 */
export function changeSections(change) {
  rebuild(() => {
    seedSections(state.spec);
    change();
    seedSections(state.spec);
  });
}

/**
 * @param {Section} section
 * @param {number} [index]
 */
export function addSection(section, index = state.spec.puzzles.length) {
  changeSections(() => {
    state.spec.puzzles.splice(index, 0, section);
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
