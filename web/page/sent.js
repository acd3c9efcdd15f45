// The form's spec as the engine gets it.

import { holdersIn } from "./names.js";
import { state } from "./store.js";

/**
 * The engine parts a bare text such as `kite: it flies`, but the form shows it as one word.
 * @param {Entries} holder
 */
function keepWordsWhole(holder) {
  if (!Array.isArray(holder.words)) return;
  holder.words = holder.words.map((word) => (typeof word === "string" ? { word, clue: "" } : word));
}

/**
 * The form keeps the shuffles of puzzles that are gone, in case they come back.
 * @param {Section} section
 */
function dropIdleShuffles(section) {
  const puzzles = Number(section.count ?? 1) * [section.level].flat().length;
  section.shuffle = section.shuffle?.filter((place) => place <= puzzles);
  if (!section.shuffle?.length) delete section.shuffle;
}

export function specText() {
  const sent = structuredClone(state.spec);
  if (Array.isArray(sent.pupils)) {
    sent.pupils = sent.pupils.map((pupil) =>
      typeof pupil === "string" ? { name: pupil } : { ...pupil, marks: undefined },
    );
  }
  [...holdersIn(sent), ...sent.puzzles].forEach(keepWordsWhole);
  if (!holdersIn(sent).some((holder) => holder.minutes)) sent.puzzles.forEach(dropIdleShuffles);
  return JSON.stringify(sent);
}

/** What a sample is made from. */
export function lessonText() {
  const { age, language, words, theme, sums, questions } = state.spec;
  const lesson = { age, language, words, theme, sums, questions };
  keepWordsWhole(lesson);
  return JSON.stringify(lesson);
}
