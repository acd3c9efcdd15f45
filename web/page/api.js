// Requests to the program that serves this page.

export class Refusal extends Error {
  /** @param {Diagnostic} diagnostic */
  constructor(diagnostic) {
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
}

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {BodyInit} body
 * @param {AbortSignal | null} [signal]
 */
export async function post(route, query, body, signal = null) {
  const response = await fetch(`api/${route}?${new URLSearchParams(query)}`, { method: "POST", body, signal });
  if (!response.ok) throw new Refusal((await response.json()).error);
  return response;
}

/**
 * Whatever stopped a request, in words for the teacher.
 * @param {unknown} fault
 * @returns {Diagnostic}
 */
export function explained(fault) {
  if (fault instanceof Refusal) return fault.diagnostic;
  return { message: "puzzlesheet does not answer", hint: "start it again with `puzzlesheet serve`; your form is kept" };
}

/** Requests of which only the latest counts: each cancels the one before. */
export class Latest {
  #controller = new AbortController();

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} ask
   * @param {(answer: T) => void} show
   * @param {(diagnostic: Diagnostic) => void} complain
   */
  async run(ask, show, complain) {
    this.cancel();
    const { signal } = this.#controller;
    await ask(signal).then(
      (answer) => signal.aborted || show(answer),
      (fault) => signal.aborted || complain(explained(fault)),
    );
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}

/** @type {Catalog} */
export const catalog = await (await fetch("api/catalog")).json();

/** @param {string} name */
export function kindNamed(name) {
  return catalog.kinds.find((kind) => kind.name === name) ?? catalog.kinds[0];
}
