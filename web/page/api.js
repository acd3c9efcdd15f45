// Requests to the engine.

import { fill, find, saveFile } from "./dom.js";
import { request } from "./door.js";
import { Refusal, explained } from "./refusal.js";

/** More than any request may have, so a file that is cut here is still refused as too large. */
const MOST_BYTES = 64 << 20;

/** @param {Blob} file */
async function bytesOf(file) {
  try {
    return await file.slice(0, MOST_BYTES).arrayBuffer();
  } catch {
    throw new Refusal({ message: "the file cannot be read", hint: "if it was moved or saved since, give it again" });
  }
}

/** @param {Reply} reply */
function accepted({ ok, headers, body }) {
  const json = () => JSON.parse(new TextDecoder().decode(body));
  if (!ok) throw new Refusal({ ...json().error, reading: json().reading });
  // A run's boards follow its PDF.
  const length = Number(headers.get("puzzlesheet-file-bytes") ?? body.byteLength);
  const blob = () => new Blob([new Uint8Array(body, 0, length)], { type: headers.get("content-type") ?? "" });
  const save = () => saveFile(blob(), decodeURIComponent(headers.get("content-disposition")?.split("''")[1] ?? ""));
  return { headers, json, blob, save, boards: () => body.slice(length) };
}

/** @typedef {ReturnType<typeof accepted>} Answer */

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {string | Blob} given
 * @param {AbortSignal} [signal]
 * @param {OnProgress} [onProgress]
 */
export async function post(route, query, given, signal, onProgress) {
  const body = typeof given === "string" ? new TextEncoder().encode(given).buffer : await bytesOf(given);
  return accepted(await request(`/api/${route}`, String(new URLSearchParams(query)), { body, signal, onProgress }));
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

/** Without it there is no form, so the page can only say why. */
async function loadCatalog() {
  try {
    return accepted(await request("/api/catalog", "")).json();
  } catch (fault) {
    const { message, hint } = explained(fault);
    fill(find("trouble", HTMLElement), `The page cannot start: ${message}. Please ${hint}.`);
    throw fault;
  }
}

/** @type {Catalog} */
export const catalog = await loadCatalog();

/** @param {string} name */
export function kindNamed(name) {
  return catalog.kinds.find((kind) => kind.name === name) ?? catalog.kinds[0];
}
