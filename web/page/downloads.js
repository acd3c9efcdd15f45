// Files that leave the page and files that come to it: PDFs and specs.

import { explained, post } from "./api.js";
import { namesAdded } from "./class.js";
import { acceptDrops, chooseFile, counted, find, make } from "./dom.js";
import { message, toast } from "./messages.js";
import { view } from "./preview.js";
import { replaceSpec, specText } from "./store.js";

/** @param {Response} response */
async function save(response) {
  const name = decodeURIComponent(response.headers.get("content-disposition")?.split("''")[1] ?? "");
  const link = make("a", { href: URL.createObjectURL(await response.blob()), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * The browser's own viewer prints a PDF at its true size. Printing from a hidden frame can crash the tab.
 * @param {Response} response
 */
async function print(response) {
  const url = URL.createObjectURL(await response.blob());
  if (!window.open(url)) toast("The PDF is ready to print.", { label: "Open it", run: () => window.open(url) });
}

/** @param {Face} face */
async function pdf(face) {
  const response = await post("pdf", { face }, specText());
  const shortfalls = Number(response.headers.get("puzzlesheet-shortfalls"));
  if (shortfalls > 0) toast(`${counted(shortfalls, "puzzle")} only came close to what you asked. The key says how.`);
  return response;
}

/** @param {File} file */
async function reprintKey(file) {
  const response = await post("key", {}, file);
  await save(response);
  const saved = `Saved the key to ${file.name}.`;
  const bare = Number(response.headers.get("puzzlesheet-pages-without-boards"));
  if (!bare) return toast(saved);
  const fact = bare === 1 ? "holds no boards and is" : "hold no boards and are";
  toast(
    make("div", {}, saved, message({ message: `${counted(bare, "page")} of the PDF ${fact} not on the key` }, "note")),
  );
}

/** @param {File} file */
async function openSpec(file) {
  /** @type {{spec: Spec, notes: Diagnostic[]}} */
  const { spec, notes } = await (await post("open", {}, file)).json();
  replaceSpec(spec, `Opened ${file.name}.`);
  if (notes.length > 0) toast(make("div", {}, ...notes.map((note) => message(note, "note"))));
}

/**
 * @param {Promise<unknown>} work
 * @param {File} [file] What the work is on, unless it is the form.
 */
function orComplain(work, file) {
  return work.catch((fault) => toast(make("div", {}, file?.name, message(explained(fault), "error"))));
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
    await orComplain(namesAdded().then(work));
    key.ariaBusy = null;
  };
}

export function startDownloads() {
  for (const face of /** @type {const} */ (["sheets", "key", "hints"])) {
    onPress(`download-${face}`, () => pdf(face).then(save));
  }
  onPress("print", () => pdf(view.face).then(print));
  onPress("save-spec", () => post("save", {}, specText()).then(save));
  const take = (/** @type {File} */ file) =>
    orComplain(/\.pdf$/i.test(file.name) ? reprintKey(file) : openSpec(file), file);
  find("open-spec", HTMLElement).onclick = () => chooseFile(".yaml,.yml,.txt", take);
  find("lost-key", HTMLElement).onclick = () => chooseFile(".pdf", take);
  acceptDrops(document.body, (file) =>
    /\.(csv|tsv|xlsx|txt)$/i.test(file.name) ? toast("Drop a list on the box for words or for names.") : take(file),
  );
}
