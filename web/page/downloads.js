// Files that leave the page: PDFs and specs.

import { post } from "./api.js";
import { namesLeftOut } from "./class.js";
import { counted, find, make } from "./dom.js";
import { clearToasts, message, toast } from "./messages.js";
import { noteDownload } from "./my-sheets.js";
import { view } from "./preview.js";
import { withProgress } from "./progress.js";
import { Refusal, explained } from "./refusal.js";
import { specText } from "./sent.js";

/** @typedef {import("./api.js").Answer} Answer */

/** @param {Answer} response */
export function save(response) {
  const name = decodeURIComponent(response.headers.get("content-disposition")?.split("''")[1] ?? "");
  const link = make("a", { href: URL.createObjectURL(response.blob()), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * The browser's own viewer prints a PDF at its true size. Printing from a hidden frame can crash the tab.
 * @param {Answer} response
 */
function print(response) {
  const url = URL.createObjectURL(response.blob());
  if (!window.open(url)) toast("The PDF is ready to print.", { label: "Open it", run: () => window.open(url) });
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
  const ask = (/** @type {OnProgress} */ onProgress) => post("pdf", { face }, specText(), stopper.signal, onProgress);
  const response = await withProgress(ask, stop).catch((fault) => {
    if (!stopper.signal.aborted) throw fault;
  });
  if (!response) return;
  if (face === "sheets") noteDownload();
  const shortfalls = Number(response.headers.get("puzzlesheet-shortfalls"));
  if (shortfalls > 0) toast(`${counted(shortfalls, "puzzle")} only came close to what you asked. The key says how.`);
  use(response);
}

async function saveSpec() {
  const leftOut = await namesLeftOut();
  save(await post("save", { draft: "true" }, specText()));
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
function onPress(id, work) {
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
    onPress(`download-${face}`, () => withPdf(face, save));
  }
  onPress("print", () => withPdf(view.face, print));
  onPress("save-spec", saveSpec);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key.toLowerCase() !== "p") return;
    event.preventDefault();
    find("print", HTMLElement).click();
  });
}
