// A sheet with boards that no one has had.

export function freshSeed() {
  return String(100000 + Math.floor(Math.random() * 900000));
}

/**
 * @param {Template} template
 * @returns {Spec}
 */
export function fromTemplate(template) {
  return { ...structuredClone(template.spec), seed: freshSeed() };
}

/** @param {Spec} spec */
export function reseed(spec) {
  spec.seed = freshSeed();
  for (const section of spec.puzzles) delete section.shuffle;
}
