// What the browser keeps for all tabs: the work with its history, and apart from it, how the page was left.

import { freshSeed } from "./seeds.js";

const WORK = "puzzlesheet-form-2";
const VIEW = "puzzlesheet-view";
/** Held one form and how the page was left, with no history. */
const FORMAT_1 = "puzzlesheet-form-1";

/** The work as this tab last read or wrote it. */
let lastSeen = "";

/** @param {string} key */
function textAt(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/**
 * Tells whether the browser took it.
 * @param {string} key
 * @param {string} text
 */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The work, if it was written since this tab last looked.
 * @returns {Versions | null}
 */
export function readNewWork() {
  const stored = textAt(WORK);
  if (stored === lastSeen) return null;
  lastSeen = stored;
  const { work, past = [], future = [] } = parsed(stored);
  return Array.isArray(work?.spec?.puzzles) ? { text: JSON.stringify(work), past, future } : null;
}

/** @returns {Partial<Work>} */
export function readFormat1() {
  const { spec, unaddedNames = "" } = parsed(textAt(FORMAT_1));
  return Array.isArray(spec?.puzzles)
    ? { spec: { ...spec, seed: String(spec.seed ?? "").trim() ? spec.seed : freshSeed() }, unaddedNames }
    : {};
}

/**
 * Where there is no room for all of the history, its far ends are left out. Tells whether the work itself was kept.
 * @param {Versions} versions
 */
export function writeWork({ text, past, future }) {
  for (let steps = past.length + future.length; ; steps >>= 1) {
    const nearest = (/** @type {Step[]} */ all) => JSON.stringify(steps > 0 ? all.slice(-steps) : []);
    const stored = `{"work":${text},"past":${nearest(past)},"future":${nearest(future)}}`;
    if (write(WORK, stored)) {
      lastSeen = stored;
      localStorage.removeItem(FORMAT_1);
      return true;
    }
    if (steps === 0) return false;
  }
}

/** So that nothing is left even where the next write fails. */
export function eraseWork() {
  for (const key of [WORK, FORMAT_1].filter(textAt)) localStorage.removeItem(key);
  lastSeen = "";
}

/** @returns {PageView} */
export function readView() {
  const { openSection = 0, showsGallery = true, downloads = {} } = parsed(textAt(VIEW) || textAt(FORMAT_1));
  return { openSection, showsGallery, downloads };
}

/** @param {PageView} view */
export function writeView({ openSection, showsGallery, downloads }) {
  write(VIEW, JSON.stringify({ openSection, showsGallery, downloads }));
}
