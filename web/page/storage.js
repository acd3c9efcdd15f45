// What the browser keeps for all tabs: the work with its history, and apart from it, how the page was left.

import { freshSeed } from "./fresh.js";

const WORK = "puzzlesheet-form-3";
const VIEW = "puzzlesheet-view";
/** Held the work and its history, with every name and unasked. */
const FORMAT_2 = "puzzlesheet-form-2";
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
 * @param {{work?: Work, past?: Step[], future?: Step[]}} stored
 * @returns {Versions | null}
 */
function versionsIn({ work, past = [], future = [] }) {
  return Array.isArray(work?.spec?.puzzles) ? { text: JSON.stringify(work), past, future } : null;
}

/**
 * The work, if it was written since this tab last looked.
 * @returns {Kept | null}
 */
export function readNewWork() {
  const text = textAt(WORK);
  if (text === lastSeen) return null;
  lastSeen = text;
  const stored = parsed(text);
  const versions = versionsIn(stored);
  return versions && { versions, keeping: stored.keeping ?? {} };
}

/** The work as a version before format 3 left it. */
export function readOlderWork() {
  const { spec, unaddedNames = "" } = parsed(textAt(FORMAT_1));
  const seeded = { ...spec, seed: String(spec?.seed ?? "").trim() ? spec.seed : freshSeed() };
  const work = { spec: seeded, sheetName: "", className: "", unaddedNames, otherSheets: [], otherClasses: [] };
  return versionsIn(parsed(textAt(FORMAT_2))) ?? versionsIn({ work });
}

/**
 * Where there is no room for all of the history, its far ends are left out. Tells whether the work itself was kept.
 * @param {Kept} kept
 */
export function writeWork({ versions: { text, past, future }, keeping }) {
  // There may be no room for the work in two formats.
  const older = [FORMAT_2, FORMAT_1].filter(textAt).map((key) => [key, textAt(key)]);
  for (const [key] of older) localStorage.removeItem(key);
  for (let steps = past.length + future.length; ; steps >>= 1) {
    const nearest = (/** @type {Step[]} */ all) => JSON.stringify(steps > 0 ? all.slice(-steps) : []);
    const history = `"past":${nearest(past)},"future":${nearest(future)}`;
    const stored = `{"keeping":${JSON.stringify(keeping)},"work":${text},${history}}`;
    if (write(WORK, stored)) {
      lastSeen = stored;
      return true;
    }
    if (steps === 0) break;
  }
  for (const [key, stored] of older) write(key, stored);
  return false;
}

/** So that nothing is left even where the next write fails. */
export function eraseWork() {
  for (const key of [WORK, FORMAT_2, FORMAT_1].filter(textAt)) localStorage.removeItem(key);
  lastSeen = "";
}

/** @returns {PageView} */
export function readView() {
  const { openSection = -1, habits = {}, downloads = {} } = parsed(textAt(VIEW) || textAt(FORMAT_1));
  return { openSection, habits, downloads };
}

/** @param {PageView} view */
export function writeView({ openSection, habits, downloads }) {
  write(VIEW, JSON.stringify({ openSection, habits, downloads }));
}
