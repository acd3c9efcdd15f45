// The live preview: the real pages, with a switch between sheet, key and hints.

import { Latest, kindNamed, post } from "./api.js";
import { countPaper, dropCount } from "./count.js";
import { button, counted, fill, find, make, picture } from "./dom.js";
import { segments } from "./fields.js";
import { showMeasures } from "./levels.js";
import { message, report } from "./messages.js";
import { gets, pupils } from "./roll.js";
import { edited, freshSeed, rebuild, specText, stale, state } from "./store.js";

/** Keystrokes that come this close together share a preview. */
const GATHER_MS = 30;

const pages = find("pages", HTMLElement);
const pupilList = find("pupil", HTMLSelectElement);
const latest = new Latest();

/** @type {{face: Face, pupil: number}} */
export const view = { face: "sheets", pupil: 0 };

/**
 * What lies over a puzzle: its shuffle button, and its shortfall if it has one.
 * @param {PlacedPuzzle} puzzle
 * @param {Preview} preview
 */
function overlay({ section, place, number, box, shortfall }, { width, height }) {
  const shuffle = () => {
    (state.spec.puzzles[section].shuffle ??= []).push(place);
    edited();
  };
  const key = { id: `shuffle-${number}`, ariaLabel: `Shuffle puzzle ${number}` };
  const frame = make(
    "div",
    { className: "puzzle" },
    view.face === "sheets" && button("Shuffle", shuffle, key),
    view.face === "sheets" && shortfall && message({ message: "closest match", hint: shortfall }, "note"),
  );
  const [left, top, across, down] = box.map((length, index) => `${(100 * length) / (index % 2 ? height : width)}%`);
  Object.assign(frame.style, { left, top, width: across, height: down });
  return frame;
}

/**
 * @param {Preview} preview
 * @param {number} page
 */
async function drawPage(preview, page) {
  const puzzles = preview.puzzles.filter((puzzle) => puzzle.page === page);
  const contents = puzzles.map((puzzle) => `${kindNamed(puzzle.kind).title} ${puzzle.number}, ${puzzle.level}`);
  const image = await picture(preview.pages[page], [`Page ${page + 1} of the ${view.face}`, ...contents].join(". "));
  const className = preview.width > preview.height ? "page wide" : "page";
  return make("div", { className }, image, ...puzzles.map((puzzle) => overlay(puzzle, preview)));
}

/** @param {Preview} preview */
function showExtent({ pupils: names, pupil, pages, page_count, minutes }) {
  const isPerPupil = view.face === "sheets" && names.length > 1;
  find("pager", HTMLElement).hidden = !isPerPupil;
  fill(pupilList, ...names.map((name) => new Option(name)));
  pupilList.selectedIndex = view.pupil = pupil;
  const shown = pages.length < page_count ? `The first ${pages.length} of ` : "";
  const whose = isPerPupil ? `, for pupil ${pupil + 1} of ${names.length}` : "";
  const unit = view.face === "sheets" && state.spec.book?.fold ? "side" : "page";
  const time = view.face === "sheets" ? `, about ${minutes.toLocaleString("en")} min` : "";
  fill(find("extent", HTMLElement), `${shown}${counted(page_count, unit)}${whose}${time}`);
}

/** @param {AbortSignal} signal */
async function ask(signal) {
  const response = await post("preview", { face: view.face, pupil: String(view.pupil) }, specText(), signal);
  /** @type {Preview} */
  const preview = await response.json();
  return { preview, drawn: await Promise.all(preview.pages.map((_, page) => drawPage(preview, page))) };
}

/** @param {Awaited<ReturnType<typeof ask>>} answer */
function show({ preview, drawn }) {
  const focused = pages.querySelector(":focus")?.id;
  settle(false);
  fill(pages, ...drawn);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  showExtent(preview);
  showMeasures(preview.puzzles);
  countPaper(preview.notes);
}

/** @param {Diagnostic} error */
function complain(error) {
  settle(true);
  dropCount();
  report(error, []);
}

/** @param {boolean} isOutdated */
function settle(isOutdated) {
  pages.ariaBusy = null;
  pages.inert = isOutdated;
}

function refresh() {
  dropCount();
  pages.ariaBusy = "true";
  if (state.spec.puzzles.length > 0) return latest.run(ask, show, complain);
  latest.cancel();
  settle(false);
  report(null, []);
  fill(find("extent", HTMLElement));
  fill(pages, make("p", { className: "empty" }, "Add some puzzles, or pick a template."));
}

/** @param {Partial<typeof view>} change */
function look(change) {
  Object.assign(view, change);
  find("download-hints", HTMLElement).hidden = view.face !== "hints";
  find("print", HTMLElement).textContent = `Print ${view.face}`;
  refresh();
}

/** Turns to a pupil who gets the open section, if the one in view does not. Tells whether it did. */
function turnToOpenSection() {
  const [section, shown] = [state.spec.puzzles[state.openSection], pupils()[view.pupil]];
  if (!section || (shown && gets(shown, section))) return false;
  const first = pupils().findIndex((pupil) => gets(pupil, section));
  if (first >= 0) view.pupil = first;
  return first >= 0;
}

export function startPreview() {
  /** @type {[Face, string][]} */
  const faces = [
    ["sheets", "Sheet"],
    ["key", "Key"],
    ["hints", "Hints"],
  ];
  const choose = (/** @type {string[]} */ [face]) => look({ face: /** @type {Face} */ (face) });
  fill(find("faces", HTMLElement), segments({ name: "face", label: "What to show" }, faces, [view.face], choose));
  const step = (/** @type {number} */ by) => look({ pupil: (view.pupil + by + pupilList.length) % pupilList.length });
  find("previous-pupil", HTMLElement).onclick = () => step(-1);
  find("next-pupil", HTMLElement).onclick = () => step(1);
  pupilList.oninput = () => look({ pupil: pupilList.selectedIndex });
  find("reseed", HTMLElement).onclick = () =>
    rebuild(() => {
      state.spec.seed = freshSeed();
      for (const section of state.spec.puzzles) delete section.shuffle;
    });

  stale.addEventListener("section", () => turnToOpenSection() && refresh());
  // A section that was copied, or given to others, is followed too. Other changes leave the pupil in view.
  let followed = "";
  stale.addEventListener("form", () => {
    const audience = JSON.stringify([state.openSection, state.spec.puzzles[state.openSection]?.for]);
    if (audience !== followed) turnToOpenSection();
    followed = audience;
  });

  let timer = 0;
  stale.addEventListener("spec", () => {
    latest.cancel();
    dropCount();
    pages.ariaBusy = "true";
    timer ||= setTimeout(() => {
      timer = 0;
      refresh();
    }, GATHER_MS);
  });
  turnToOpenSection();
  look({});
}
