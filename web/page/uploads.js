// Files that come to the page as a whole: specs, sheets whose key was lost, and whatever missed its box.

import { post } from "./api.js";
import { chooseFile, counted, find, make } from "./dom.js";
import { orComplain } from "./downloads.js";
import { sortOf, startDrops } from "./drops.js";
import { addFont } from "./fonts.js";
import { message, toast } from "./messages.js";
import { locale } from "./reading.js";
import { readSquares } from "./squares.js";
import { addSection } from "./sections.js";
import { openFile } from "./shelf.js";
import { rebuild, state } from "./store.js";

/**
 * What a reprinted key lacks.
 * @param {Headers} headers
 */
function gapsIn(headers) {
  /** @type {Diagnostic[]} */
  const gaps = [];
  const bare = Number(headers.get("puzzlesheet-pages-without-boards"));
  const fact = bare === 1 ? "holds no boards and is" : "hold no boards and are";
  if (bare > 0) gaps.push({ message: `${counted(bare, "page")} of the PDF ${fact} not on the key` });
  const missing = Number(headers.get("puzzlesheet-missing-answers"));
  if (missing > 0) {
    gaps.push({
      message: `this key lacks the answers to ${counted(missing, "puzzle")}, since the pupils' PDF does not carry them`,
      hint: "the whole key is under My sheets, in the browser that made the sheets; or open their saved sheet and download it",
    });
  }
  return gaps;
}

/** @param {File} file */
async function reprintKey(file) {
  const response = await post("key", {}, file);
  response.save();
  const saved = `Saved the key to ${file.name}.`;
  const gaps = gapsIn(response.headers);
  toast(gaps.length > 0 ? make("div", {}, saved, ...gaps.map((gap) => message(gap, "note"))) : saved);
}

/** @param {File} file */
async function openSpec(file) {
  /** @type {{spec: Spec, notes: Diagnostic[]}} */
  const { spec, notes } = (await post("open", { locale: locale() }, file)).json();
  openFile(spec);
  const opened = `Opened ${file.name}.`;
  toast(notes.length > 0 ? make("div", {}, opened, ...notes.map((note) => message(note, "note", "file"))) : opened);
}

/** @param {File} file */
async function offerUses(file) {
  if (!/\.(png|jpe?g)$/i.test(file.name)) {
    const fault = { message: "only PNG and JPEG pictures can be used", hint: "save it as one of those, and drop that" };
    return toast(make("div", {}, file.name, message(fault, "error")));
  }
  const asLogo = async () => {
    const { picture } = (await post("picture", { of: "logo" }, file)).json();
    rebuild(() => (state.spec.logo = picture));
  };
  const asNonogram = async () => addSection({ type: "nonogram", picture: (await readSquares(file)).picture });
  toast(
    make("span", {}, `Use ${file.name} as`),
    { label: "The logo", run: () => orComplain(asLogo(), file) },
    { label: "A nonogram", run: () => orComplain(asNonogram(), file) },
  );
}

/** @param {File} file */
async function pointToBoxes(file) {
  toast(make("span", {}, `${file.name} was not read. Drop one list at a time on the Words box or the Names box.`));
}

/** @param {File} file */
function take(file) {
  const use = { pdf: reprintKey, spec: openSpec, picture: offerUses, font: addFont, list: pointToBoxes }[sortOf(file)];
  return orComplain(use(file), file);
}

export function startUploads() {
  find("open-spec", HTMLElement).onclick = () =>
    chooseFile(".yaml,.yml,.txt", (file) => orComplain(openSpec(file), file));
  find("lost-key", HTMLElement).onclick = () => chooseFile(".pdf", take);
  startDrops(take);
}
