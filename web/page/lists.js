// What a teacher brings of their own: lists, pasted or in files, and pictures.

import { Latest, post } from "./api.js";
import { acceptDrops, button, chooseFile, counted, fill, make } from "./dom.js";
import { field } from "./fields.js";
import { message } from "./messages.js";
import { edited, put, rebuild } from "./store.js";

const MOST_CHIPS = 60;
/** A puzzle needs few pixels, and the spec has to hold them. */
const LONGEST_PICTURE_SIDE = 400;

/**
 * @template T
 * @param {"words" | "pupils"} of
 * @param {File | string} source
 * @param {{column?: string, signal?: AbortSignal}} [options]
 * @returns {Promise<Listed<T>>}
 */
export async function readList(of, source, { column, signal } = {}) {
  const ending = source instanceof File ? (source.name.split(".").pop() ?? "") : "txt";
  return (await post("list", { of, ending, ...(column ? { column } : {}) }, source, signal)).json();
}

/**
 * A button and a drop zone for a list's file, and an account of how it was read.
 * @template T
 * @param {"words" | "pupils"} of
 * @param {HTMLElement} zone
 * @param {(entries: T[], isReadAgain: boolean) => void} take
 */
export function listFile(of, zone, take) {
  const account = make("div", { className: "account", role: "status" });
  const latest = new Latest();
  const load = (/** @type {File} */ file) => {
    let wasTaken = false;
    const column = make("input", { placeholder: "Auto", size: 8, onchange: () => read() });
    const said = make("div");
    const isTable = /\.(csv|tsv|xlsx)$/i.test(file.name);
    const choice = isTable && make("label", {}, "Column ", column);
    fill(account, make("div", { className: "row" }, make("span", { className: "file" }, file.name), choice), said);
    const show = (/** @type {Listed<T>} */ { entries, notes }) => {
      take(entries, wasTaken);
      wasTaken = true;
      fill(said, ...notes.map((note) => message(note, "note")));
    };
    const ask = (/** @type {AbortSignal} */ signal) => readList(of, file, { column: column.value.trim(), signal });
    const read = () => latest.run(ask, show, (error) => fill(said, message(error, "error")));
    read();
  };
  acceptDrops(zone, load);
  const label = of === "words" ? "Load a word list…" : "Load a class list…";
  return { account, choose: button(label, () => chooseFile(".txt,.csv,.tsv,.xlsx", load)) };
}

/** @param {Word} word */
function line(word) {
  return typeof word === "string" ? word : `${word.word}: ${word.clue}`;
}

/**
 * @param {Scope} scope
 * @param {OptionSpec} option
 * @param {() => void} onFilled
 */
export function wordsField(scope, option, onFilled) {
  const given = /** @type {Word[] | string} */ (scope.entries[option.name] ?? []);
  const placeholder = "Type or paste a list, or drop a file here.\nA clue goes after a colon.";
  const area = make("textarea", { rows: 4, placeholder });
  const chips = make("ul", { className: "chips", ariaLabel: "The words as they were read" });
  const count = make("span", { className: "help" });
  const latest = new Latest();

  const chip = (/** @type {Word} */ word) =>
    typeof word === "string" ? make("li", {}, word) : make("li", {}, word.word, make("i", {}, ` ${word.clue}`));
  const show = (/** @type {Word[]} */ words) => {
    fill(chips, ...words.slice(0, MOST_CHIPS).map(chip), words.length > MOST_CHIPS && make("li", {}, "…"));
    count.textContent = words.length > 0 ? `Read as ${counted(words.length, "word")}:` : "";
  };
  // Errors and notes on a pasted list come with the preview.
  const showPasted = () => {
    const ask = async (/** @type {AbortSignal} */ signal) =>
      area.value.trim() ? (await readList("words", area.value, { signal })).entries : [];
    latest.run(ask, show, () => show([]));
  };
  const showListed = (/** @type {Word[]} */ words) => {
    latest.cancel();
    area.value = words.map(line).join("\n");
    show(words);
  };
  const change = (/** @type {Word[] | string} */ words) => {
    put(scope.entries, option.name, words);
    if (words.length > 0) onFilled();
    edited();
  };
  area.oninput = () => {
    change(area.value.trim() ? area.value : "");
    showPasted();
  };
  if (typeof given === "string") {
    area.value = given;
    showPasted();
  } else {
    showListed(given);
  }
  const { choose, account } = listFile("words", area, (/** @type {Word[]} */ words) => {
    showListed(words);
    change(words);
  });
  const parts = [area, make("div", { className: "row" }, count, choose), account, chips];
  return field(scope, { ...option, help: "" }, area, make("div", { className: "stack" }, ...parts));
}

/** @param {File} file */
async function inlinePng(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_PICTURE_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = make("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, width, height);
  return canvas.toDataURL("image/png");
}

/**
 * @param {Scope} scope
 * @param {OptionSpec} option
 */
export function pictureField(scope, option) {
  const given = String(scope.entries[option.name] ?? "");
  const account = make("div", { role: "status" });
  // A picture has the level and the size that it has.
  const use = (/** @type {string} */ picture) => {
    put(scope.entries, option.name, picture);
    for (const name of picture ? ["level", "score", "count", "size"] : []) put(scope.entries, name, undefined);
  };
  const load = (/** @type {File} */ file) =>
    (file.type.startsWith("image/") ? inlinePng(file) : file.text()).then(
      (picture) => rebuild(() => use(picture)),
      () => fill(account, message({ message: "this picture cannot be read", hint: "save it as a PNG" }, "error")),
    );
  const choose = button("Load a picture…", () => chooseFile("image/*,.txt", load));
  if (given.startsWith("data:image/png;")) {
    const remove = button("Remove", () => rebuild(() => use(""), "Removed the picture."));
    const thumbnail = make("img", { src: given, alt: "Your picture", className: "own-picture" });
    return field(scope, option, choose, make("div", { className: "row" }, thumbnail, choose, remove, account));
  }
  const area = make("textarea", { rows: 4, className: "art", spellcheck: false, value: given });
  // One row alone would be taken for a file's name.
  area.oninput = () => {
    use(area.value.trim().includes("\n") ? area.value : "");
    edited();
  };
  acceptDrops(area, load);
  const parts = [area, make("div", { className: "row" }, choose), account];
  return field(scope, option, area, make("div", { className: "stack" }, ...parts));
}
