// The one state of the page. Every change to the work is a step of its history, which all tabs share.

import { catalog } from "./api.js";
import { goBack, goForward, record } from "./history.js";
import { fromTemplate } from "./seeds.js";
import { eraseWork, readFormat1, readNewWork, readView, writeView, writeWork } from "./storage.js";

/** Keystrokes in one box that come this close together are undone together. */
const TYPING_MS = 1500;

/** @type {Work & PageView} */
export const state = {
  spec: fromTemplate(catalog.templates[0]),
  sheetName: "",
  className: "",
  unaddedNames: "",
  otherSheets: [],
  otherClasses: [],
  ...readFormat1(),
  ...readView(),
};

/**
 * `spec` fires when the preview is stale, `form` when the form is, and `class` when the sections' view of the class is.
 * `fonts` fires when one is added or removed.
 * `section` fires when one is opened, `history` after every step, and `restored` when the work is taken from the history.
 */
export const stale = new EventTarget();

let versions = readNewWork() ?? { text: workText(), past: [], future: [] };
Object.assign(state, JSON.parse(versions.text));
writeView(state);
let isKept = writeWork(versions);

/** @type {{box: Element | null, at: number}} */
let typing = { box: null, at: 0 };

function workText() {
  const { spec, sheetName, className, unaddedNames, otherSheets, otherClasses } = state;
  return JSON.stringify({ spec, sheetName, className, unaddedNames, otherSheets, otherClasses });
}

/** @param {...string} events */
function announce(...events) {
  for (const event of events) stale.dispatchEvent(new Event(event));
}

function keep() {
  isKept = writeWork(versions);
  announce("history");
}

export function historyState() {
  return { canUndo: versions.past.length > 0, canRedo: versions.future.length > 0, isKept };
}

/** For a change to the work that leaves the sheets as they are. */
export function remember() {
  const text = workText();
  if (text === versions.text) return;
  // If another tab's change has not reached this one yet, it is one Undo away.
  const theirs = readNewWork();
  const box = document.querySelector("textarea:focus, input:focus:not([type=checkbox], [type=radio])");
  const isSameRun = !theirs && box !== null && box === typing.box && Date.now() - typing.at < TYPING_MS;
  typing = { box, at: Date.now() };
  versions = theirs ?? versions;
  record(versions, text, isSameRun);
  keep();
}

export function rememberView() {
  writeView(state);
}

/** For a change that the form already shows. */
export function edited() {
  remember();
  announce("spec");
}

/** For a change to the pupils that their own rows already show. */
export function classEdited() {
  announce("class");
  edited();
}

/**
 * For a change that the form must be drawn again for.
 * @param {() => void} change
 */
export function rebuild(change) {
  change();
  typing.box = null;
  announce("form");
  rememberView();
  edited();
}

function restore() {
  typing.box = null;
  Object.assign(state, JSON.parse(versions.text));
  announce("restored", "form", "spec", "history");
}

/** Takes over what another tab has done. */
export function catchUp() {
  const theirs = readNewWork();
  state.downloads = { ...state.downloads, ...readView().downloads };
  if (!theirs) return;
  versions = theirs;
  restore();
}

/** @param {(versions: Versions) => void} step */
function travel(step) {
  catchUp();
  step(versions);
  keep();
  restore();
}

export function undo() {
  travel(goBack);
}

export function redo() {
  travel(goForward);
}

/**
 * For a change that must leave no trace of what was there before.
 * @param {() => void} change
 */
export function changeForGood(change) {
  catchUp();
  change();
  eraseWork();
  versions = { text: workText(), past: [], future: [] };
  keep();
  restore();
}

/**
 * An empty value leaves the key out, which asks for its default.
 * @param {Entries} entries
 * @param {string} name
 * @param {unknown} value
 */
export function put(entries, name, value) {
  if (value === undefined || value === "") Reflect.deleteProperty(entries, name);
  else entries[name] = value;
}
