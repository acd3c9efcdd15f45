// The way to the engine: here, the program that serves this page. The page as one file has `site/door.js` in its place.

import { Refusal } from "./refusal.js";

/** @type {Door} */
export async function request(path, query, { body, signal } = {}) {
  try {
    const response = await fetch(`.${path}?${query}`, { method: body === undefined ? "GET" : "POST", body, signal });
    return { ok: response.ok, headers: response.headers, body: await response.arrayBuffer() };
  } catch {
    const hint = "start it again with `puzzlesheet serve`; your form is kept";
    throw new Refusal({ message: "puzzlesheet does not answer", hint });
  }
}

/**
 * The server takes missing letters from the computer's fonts, so none need adding.
 * @type {AddedFonts | null}
 */
export const addedFonts = null;

/** @type {Blob | null} The served page does not work without its server. */
export const copyOfPage = null;
