// The seeds that keep a sheet's boards where they are.

export function freshSeed() {
  return String(100000 + Math.floor(Math.random() * 900000));
}

/**
 * Whether one pupil could meet the same board or the same words in both, if they had one seed.
 * @param {Section} first
 * @param {Section} second
 */
function areRivals(first, second) {
  const isAlike = first.type === second.type || (first.theme !== undefined && first.theme === second.theme);
  const areForOthers = first.for && second.for && !first.for.some((name) => second.for?.includes(name));
  return isAlike && !areForOthers;
}

/**
 * Gives each section a seed that no rival has: the lowest number left, which is how the library counts sections that
 * have none. So it moves no board, and after it no section's boards depend on another.
 * @param {Spec} spec
 */
export function seedSections({ puzzles }) {
  for (const [index, section] of puzzles.entries()) {
    const isTaken = (/** @type {Section[]} */ others, /** @type {unknown} */ seed) =>
      others.some((other) => other !== section && areRivals(section, other) && String(other.seed) === String(seed));
    if (section.seed !== undefined && !isTaken(puzzles.slice(0, index), section.seed)) continue;
    let number = 1;
    while (isTaken(puzzles, number)) number++;
    section.seed = String(number);
  }
}

/** @param {Template} template */
export function fromTemplate(template) {
  /** @type {Spec} */
  const spec = { ...structuredClone(template.spec), seed: freshSeed() };
  seedSections(spec);
  return spec;
}

/**
 * Other boards throughout.
 * @param {Spec} spec
 */
export function reseed(spec) {
  spec.seed = freshSeed();
  for (const section of spec.puzzles) delete section.shuffle;
}
