// A request that was not met, with its reason in words for the teacher.

export class Refusal extends Error {
  /** @param {Diagnostic} diagnostic */
  constructor(diagnostic) {
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
}

/**
 * @param {unknown} fault Whatever stopped a request.
 * @returns {Diagnostic}
 */
export function explained(fault) {
  if (fault instanceof Refusal) return fault.diagnostic;
  return { message: `puzzlesheet failed on this request (${fault})`, hint: "try again; your form is kept" };
}
