// How far a long run has come.

import { button, fill, find, make } from "./dom.js";

/** Work that is done sooner shows nothing. */
const PATIENCE_MS = 600;

/**
 * Shows a bar while the work lasts. It moves to and fro unless the work tells its progress.
 * @template T
 * @param {(onProgress: OnProgress) => Promise<T>} work
 * @param {() => void} [stop] With it, the bar has a button.
 */
export async function withProgress(work, stop) {
  const bar = make("progress", { ariaLabel: "Progress" });
  const words = make("span", {}, "Making the puzzles…");
  const line = make("div", {}, bar, words, stop && button("Stop", stop));
  const timer = setTimeout(() => find("progress", HTMLElement).append(line), PATIENCE_MS);
  try {
    return await work((done, total) => {
      Object.assign(bar, { max: total, value: done });
      const count = `${done.toLocaleString("en")} of ${total.toLocaleString("en")} puzzles`;
      fill(words, done < total ? count : "Setting the pages…");
    });
  } finally {
    clearTimeout(timer);
    line.remove();
  }
}
