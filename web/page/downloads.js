// Files that leave the page: PDFs and specs.

import { post } from "./api.js";
import { namesLeftOut } from "./class.js";
import { counted, find, make } from "./dom.js";
import { clearToasts, message, toast } from "./messages.js";
import { dayOf } from "./my-runs.js";
import { view } from "./preview.js";
import { withProgress } from "./progress.js";
import { Refusal, explained } from "./refusal.js";
import { beginRun } from "./runs.js";
import { specText } from "./sent.js";
import { state } from "./store.js";
import { noteDownload } from "./used-before.js";

/** @typedef {import("./api.js").Answer} Answer */

/**
 * The browser's own viewer prints a PDF at its true size. Printing from a hidden frame can crash the tab.
 * @param {Answer} response
 */
function print(response) {
  const url = URL.createObjectURL(response.blob());
  if (!window.open(url)) toast("The PDF is ready to print.", { label: "Open it", run: () => window.open(url) });
}

/** @param {{isKept: boolean, gone: Run[]}} outcome */
function tellOfRuns({ isKept, gone }) {
  if (!isKept) toast(make("span", {}, "This browser cannot keep the key to these sheets, so download it now."));
  if (gone.length === 0) return;
  const [{ name, at }] = gone;
  const older = gone.length > 1 ? `, and ${counted(gone.length - 1, "older one")},` : "";
  toast(make("span", {}, `My sheets is full, so the key to “${name}” of ${dayOf(at)}${older} had to go.`));
}

/**
 * @param {Face} face
 * @param {(response: Answer) => void} use
 */
async function withPdf(face, use) {
  const leftOut = await namesLeftOut();
  if (leftOut) throw new Refusal(leftOut);
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  const [seed, spec] = [String(state.spec.seed), specText()];
  const keepRun = face === "sheets" ? beginRun() : null;
  const ask = (/** @type {OnProgress} */ onProgress) =>
    post(keepRun ? "run" : "pdf", keepRun ? {} : { face }, spec, stopper.signal, onProgress);
  const response = await withProgress(ask, stop).catch((fault) => {
    if (!stopper.signal.aborted) throw fault;
  });
  if (!response) return;
  if (keepRun) noteDownload(seed);
  const shortfalls = Number(response.headers.get("puzzlesheet-shortfalls"));
  if (shortfalls > 0) toast(`${counted(shortfalls, "puzzle")} only came close to what you asked. The key says how.`);
  use(response);
  if (keepRun) orComplain(keepRun(response.boards()).then(tellOfRuns));
}

async function saveSpec() {
  const leftOut = await namesLeftOut();
  (await post("save", { draft: "true" }, specText())).save();
  if (leftOut) toast(make("div", {}, "Saved, but without some names.", message(leftOut, "note")));
}

/**
 * @param {Promise<unknown>} work
 * @param {File} [file] What the work is on, unless it is the form.
 */
export function orComplain(work, file) {
  const about = file && /\.(ya?ml|txt)$/i.test(file.name) ? "file" : "form";
  return work.catch((fault) => toast(make("div", {}, file?.name, message(explained(fault), "error", about))));
}

/**
 * @param {string} id
 * @param {() => Promise<unknown>} work
 */
export function onPress(id, work) {
  const key = find(id, HTMLButtonElement);
  key.onclick = async () => {
    if (key.ariaBusy) return;
    key.ariaBusy = "true";
    clearToasts();
    await orComplain(work());
    key.ariaBusy = null;
  };
}

export function startDownloads() {
  for (const face of /** @type {const} */ (["sheets", "key", "hints"])) {
    onPress(`download-${face}`, () => withPdf(face, (response) => response.save()));
  }
  onPress("print", () => withPdf(view.face, print));
  onPress("save-spec", saveSpec);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key.toLowerCase() !== "p") return;
    event.preventDefault();
    find("print", HTMLElement).click();
  });
}
