// Which puzzles: the kinds that suit the age and the material, each with a real board made from them.

import { catalog, post } from "./api.js";
import { fill, make, picture } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { idle } from "./idle.js";
import { toast } from "./messages.js";
import { appendSection } from "./sections.js";
import { lessonText } from "./sent.js";
import { hasFirstPuzzles } from "./shelf.js";
import { rebuild, stale, state } from "./store.js";

const MOST_TILES = 8;

export const tiles = make("ul", { id: "kinds", ariaLabel: "Puzzles that suit" });

/** @type {Map<string, HTMLImageElement | null>} By kind, for the lesson in the form. Null where it gives no board. */
const boards = new Map();
let drawnFor = "";
let listed = "";
let stopper = new AbortController();

/** @param {Kind} kind */
function isOnSheet({ name }) {
  return state.spec.puzzles.some((section) => section.type === name);
}

/** Those that take the teacher's material come first, and those made for it before the rest. */
function suitable() {
  const rank = (/** @type {Kind} */ kind) => {
    const place = kind.material.findIndex((name) => name in state.spec);
    if (place >= 0) return place < 2 ? 0 : 1;
    return Object.keys(kind.sample).length === 0 && kind.material.length === 0 ? 2 : 3;
  };
  const suits = (/** @type {Kind} */ kind) => kind.suits_from <= Number(state.spec.age ?? Infinity) && rank(kind) < 3;
  const kinds = catalog.kinds.filter((kind) => suits(kind) && boards.get(kind.name) !== null);
  return kinds.sort((one, other) => rank(one) - rank(other)).slice(0, MOST_TILES);
}

/**
 * The first sheet's puzzles are only there to be downloaded at once, so a first choice takes their place.
 * @param {Kind} kind
 */
function toggle(kind) {
  const wasOn = isOnSheet(kind);
  const replaces = hasFirstPuzzles() && !wasOn;
  rebuild(() => {
    state.spec.puzzles = state.spec.puzzles.filter((section) => !replaces && section.type !== kind.name);
    state.openSection = -1;
    if (!wasOn) appendSection({ type: kind.name });
  });
  if (wasOn) toast(`Removed ${kind.title}.`);
}

function showTiles() {
  const kinds = suitable();
  const facts = JSON.stringify(kinds.map((kind) => [kind.name, isOnSheet(kind)]));
  const tile = (/** @type {Kind} */ kind) => {
    const properties = { id: `tile-${kind.name}`, ariaPressed: String(isOnSheet(kind)), onclick: () => toggle(kind) };
    const frame = make("span", { className: "board" });
    return make("li", {}, make("button", { type: "button", ...properties }, frame, kind.title));
  };
  // Buttons that stay the same are left alone, so that no press is lost.
  if (facts !== listed) keepingFocus(tiles, () => fill(tiles, ...kinds.map(tile)));
  listed = facts;
  for (const { name } of kinds) tiles.querySelector(`#tile-${name} .board`)?.replaceChildren(boards.get(name) ?? "");
}

/**
 * One at a time, until the lesson changes.
 * @param {string} lesson
 * @param {AbortSignal} signal
 */
async function drawBoards(lesson, signal) {
  for (let kind; (kind = suitable().find(({ name }) => !boards.has(name)));) {
    await idle();
    if (signal.aborted) return;
    const asked = post("samples", { kind: kind.name, easiest: "true" }, lesson, signal);
    const board = await asked.then((answer) => picture(answer.json()[0].svg, "")).catch(() => null);
    if (signal.aborted) return;
    boards.set(kind.name, board);
    showTiles();
  }
}

export function showLesson() {
  const lesson = lessonText();
  if (lesson !== drawnFor) {
    drawnFor = lesson;
    boards.clear();
    stopper.abort();
    stopper = new AbortController();
    drawBoards(lesson, stopper.signal);
  }
  showTiles();
}

stale.addEventListener("fonts", () => (drawnFor = ""));
stale.addEventListener("spec", showLesson);
