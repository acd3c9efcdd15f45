// The live preview: the real pages, with a switch between sheet, key and hints.

import { Latest, kindNamed, post } from "./api.js";
import { countPaper, dropCount } from "./count.js";
import { button, counted, fill, find, make, picture } from "./dom.js";
import { segments } from "./fields.js";
import { message, report, toast } from "./messages.js";
import { withProgress } from "./progress.js";
import { explained } from "./refusal.js";
import { takeResolved } from "./resolved.js";
import { gets, pupils } from "./roll.js";
import { reseed } from "./fresh.js";
import { specText } from "./sent.js";
import { edited, rebuild, stale, state } from "./store.js";

/** Keystrokes that come this close together share a preview. */
const GATHER_MS = 30;

/** So many pages are shown at once. */
const MOST_PAGES = 12;

const pages = find("pages", HTMLElement);
const pupilList = find("pupil", HTMLSelectElement);
const latest = new Latest();
/** With no pointer to call them up, buttons on the page would always cover its words. */
const isTouched = matchMedia("(hover: none)");

/**
 * `from` is the first page in view. Without it, the pages are those that hold the open section.
 * @type {{face: Face, pupil: number, from?: number}}
 */
export const view = { face: "sheets", pupil: 0 };
/** Whether the next preview scrolls to the open section. */
let seeksSection = false;

/** @param {PlacedPuzzle} puzzle */
function shuffleButton({ section, place, number }) {
  const shuffle = () => {
    (state.spec.puzzles[section].shuffle ??= []).push(place);
    edited();
    if (pupilList.length > 1) toast(`Every pupil with this section has a new puzzle ${number}.`);
  };
  const name = `Shuffle puzzle ${number}`;
  return button(isTouched.matches ? name : "Shuffle", shuffle, { id: `shuffle-${number}`, ariaLabel: name });
}

/**
 * A browser that keeps pages from its clipboard saves the picture instead.
 * @param {PlacedPuzzle} puzzle
 */
function copyButton({ number }) {
  const copy = async () => {
    const answer = post("puzzle", { pupil: String(view.pupil), number: String(number) }, specText());
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": answer.then((picture) => picture.blob()) })]);
      toast("Copied. Paste it into a slide or a document.");
    } catch {
      await answer.then(
        (picture) => picture.save(),
        (fault) => toast(message(explained(fault), "error")),
      );
    }
  };
  const name = `Copy as picture: puzzle ${number}`;
  return button(isTouched.matches ? name : "Copy as picture", copy, { id: `copy-${number}`, ariaLabel: name });
}

/** @param {PlacedPuzzle} puzzle */
function buttonsFor(puzzle) {
  return [shuffleButton(puzzle), copyButton(puzzle)];
}

/**
 * What lies over a puzzle: its buttons, and its shortfall if it has one.
 * @param {PlacedPuzzle} puzzle
 * @param {Preview} preview
 */
function overlay(puzzle, { width, height }) {
  const { section, box, shortfall } = puzzle;
  const frame = make(
    "div",
    { className: "puzzle" },
    view.face === "sheets" && !isTouched.matches && make("div", { className: "actions" }, ...buttonsFor(puzzle)),
    view.face === "sheets" && shortfall && message({ message: "closest match", hint: shortfall, section }, "note"),
  );
  frame.dataset.section = String(section);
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
  const image = await picture(
    preview.pages[page - preview.first_page],
    [`Page ${page + 1} of the ${view.face}`, ...contents].join(". "),
  );
  const className = preview.width > preview.height ? "page wide" : "page";
  const paper = make("div", { className: "paper" }, image, ...puzzles.map((puzzle) => overlay(puzzle, preview)));
  const buttons = view.face === "sheets" && isTouched.matches ? puzzles.flatMap(buttonsFor) : [];
  return make("div", { className }, paper, make("div", { className: "choices" }, ...buttons));
}

/** @param {Preview} preview */
function showExtent({ pupils: names, pupil, pages, first_page, page_count, minutes }) {
  const isPerPupil = view.face === "sheets" && names.length > 1;
  find("pager", HTMLElement).hidden = find("print-advice", HTMLElement).hidden = !isPerPupil;
  fill(pupilList, ...names.map((name) => new Option(name)));
  pupilList.selectedIndex = view.pupil = pupil;
  const shown = pages.length < page_count ? `${first_page + 1} to ${first_page + pages.length} of ` : "";
  const turner = (/** @type {string} */ id, /** @type {number} */ from, /** @type {boolean} */ isAtEnd) =>
    Object.assign(find(id, HTMLElement), {
      hidden: !shown,
      ariaDisabled: String(isAtEnd),
      onclick: () => isAtEnd || look({ from }),
    });
  turner("earlier-pages", Math.max(0, first_page - MOST_PAGES), first_page === 0);
  turner("later-pages", first_page + MOST_PAGES, first_page + pages.length === page_count);
  const whose = isPerPupil ? `, for pupil ${pupil + 1} of ${names.length}` : "";
  const unit = view.face === "sheets" && (state.spec.book?.fold || state.spec.two_up) ? "side" : "page";
  const time = view.face === "sheets" ? `, about ${minutes.toLocaleString("en")} min` : "";
  fill(find("extent", HTMLElement), `${shown}${counted(page_count, unit)}${whose}${time}`);
}

/** @param {AbortSignal} signal */
async function ask(signal) {
  /** @type {Record<string, string>} */
  const query = { face: view.face, pupil: String(view.pupil), pages: String(MOST_PAGES) };
  const open = state.spec.puzzles[state.openSection];
  if (open) query.section = String(state.openSection);
  if (view.from !== undefined) query.from = String(view.from);
  const answer = await withProgress((onProgress) => post("preview", query, specText(), signal, onProgress));
  /** @type {Preview} */
  const preview = answer.json();
  const drawn = preview.pages.map((_, index) => drawPage(preview, preview.first_page + index));
  return { preview, open, drawn: await Promise.all(drawn) };
}

/** Only the desk scrolls, so that on a phone the form stays in view. */
function scrollToOpenSection() {
  const desk = find("desk", HTMLElement);
  const board = pages.querySelector(`[data-section="${state.openSection}"]`)?.getBoundingClientRect();
  const { top, bottom } = desk.getBoundingClientRect();
  if (board && (board.top < top || board.bottom > bottom))
    desk.scrollBy(0, (board.top + board.bottom - top - bottom) / 2);
}

/** @param {Awaited<ReturnType<typeof ask>>} answer */
function show({ preview, open, drawn }) {
  const focused = pages.querySelector(":focus")?.id;
  settle(false);
  fill(pages, ...drawn);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (seeksSection) scrollToOpenSection();
  seeksSection = false;
  showExtent(preview);
  takeResolved(preview, open);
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
  fill(pages, make("p", { className: "empty" }, "Pick some puzzles under Which puzzles."));
}

/** @param {Partial<typeof view>} change */
function look(change) {
  Object.assign(view, { from: undefined }, change);
  if ("from" in change) find("desk", HTMLElement).scrollTop = 0;
  find("download-hints", HTMLElement).hidden = view.face !== "hints";
  find("print", HTMLElement).textContent = `Print ${view.face}`;
  refresh();
}

/** Turns to a pupil who gets the open section, if the one in view does not. */
function turnToOpenSection() {
  const [section, shown] = [state.spec.puzzles[state.openSection], pupils()[view.pupil]];
  if (!section || (shown && gets(shown, section))) return;
  const first = pupils().findIndex((pupil) => gets(pupil, section));
  if (first >= 0) view.pupil = first;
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
  find("reseed", HTMLElement).onclick = () => rebuild(() => reseed(state.spec));

  // While the form has a fault the last pages stay in view, but not with names that it no longer holds.
  const clear = () => {
    fill(pages);
    fill(pupilList);
    report(null, []);
  };
  stale.addEventListener("restored", () => pupils().length === 0 && pupilList.length > 0 && clear());
  for (const event of ["forgetting", "forgotten"]) stale.addEventListener(event, clear);
  stale.addEventListener("section", () => {
    turnToOpenSection();
    seeksSection = true;
    look({});
  });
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
