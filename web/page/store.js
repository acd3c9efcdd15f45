// The one state of the page. Every change to the work is a step of its history, which all tabs share.
// Until the teacher says that names may be kept, they stay in the tab where they were given.

import { catalog } from "./api.js";
import { everyText, goBack, goForward, record } from "./history.js";
import { namelessWork } from "./nameless.js";
import { MetNames, NameFinder, holdsClass, namesIn, ownNames, specsIn } from "./names.js";
import { fromTemplate } from "./fresh.js";
import { eraseWork, readNewWork, readOlderWork, readView, writeView, writeWork } from "./storage.js";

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
  ...readView(),
};

/**
 * `spec` fires when the preview is stale, `form` when the form is, and `class` when the sections' view of the class is.
 * `resolved` fires when a preview has told what the sections came to.
 * `fonts` fires when one is added or removed, and `other-class` when another comes into the form.
 * `section` fires when one is opened, `history` after every step, and `restored` when the work is taken from the history.
 * `keeping` fires when the teacher's answer changes, and `forgetting` while the names that go are still known.
 * `forgotten` fires when another tab has forgotten them.
 * `runs` fires when the kept runs change, and `count` when the whole class's puzzles are known.
 */
export const stale = new EventTarget();

/** @type {Keeping} */
export const keeping = { keepsNames: null, forgottenAt: 0, version: "", olderSeeds: [] };

let met = new MetNames();
/** The work as it stands in the browser's storage, as JSON. */
let storedText = "";
let isKept = true;
let versions = openWork();
rememberView();
keep();

/** @type {{box: Element | null, at: number}} */
let typing = { box: null, at: 0 };

function openWork() {
  const kept = readNewWork();
  const found = kept?.versions ?? readOlderWork();
  if (found) Object.assign(state, JSON.parse(found.text));
  Object.assign(keeping, kept?.keeping);
  if (found && !kept) {
    // A class that was kept before there was a question counts as a yes.
    if (holdsClass(state)) keeping.keepsNames = true;
    else meetHistory(found);
  }
  if (found && keeping.version !== catalog.version) keeping.olderSeeds = specsIn(state).map(({ seed }) => String(seed));
  keeping.version = catalog.version;
  return found ?? { text: workText(), past: [], future: [] };
}

export function workText() {
  const { spec, sheetName, className, unaddedNames, otherSheets, otherClasses } = state;
  return JSON.stringify({ spec, sheetName, className, unaddedNames, otherSheets, otherClasses });
}

/** @param {...string} events */
function announce(...events) {
  for (const event of events) stale.dispatchEvent(new Event(event));
}

/** @param {Versions} history */
function meetHistory(history) {
  for (const text of everyText(history)) met.meet(JSON.parse(text));
}

/**
 * Also those that only the history knows.
 * @param {string[]} others From outside the work.
 */
export function meetEveryName(others) {
  meetHistory(versions);
  met.add(others);
}

export function knownNames() {
  return [...new Set([...namesIn(state), ...met.all()])];
}

/** The words of the sheets that go with the names. */
export function namesInSheets() {
  const finder = new NameFinder(knownNames());
  namelessWork(versions.text, finder);
  return [...finder.found];
}

/** Whether this tab has names that it may not store. */
function withholdsNames() {
  return met.hasClass && !keeping.keepsNames;
}

/**
 * A seed can be any text, so also a name.
 * @param {NameFinder} finder
 */
function dropNamedSeeds(finder) {
  keeping.olderSeeds = keeping.olderSeeds.filter((seed) => !finder.isIn(seed));
  state.downloads = Object.fromEntries(Object.entries(state.downloads).filter(([seed]) => !finder.isIn(seed)));
}

/** No name can be taken out of the history's steps, so it is stored whole or not at all. */
function keep() {
  met.meet(JSON.parse(versions.text));
  let allowed = versions;
  if (withholdsNames()) {
    rememberView();
    allowed = { text: JSON.stringify(namelessWork(versions.text, new NameFinder(knownNames()))), past: [], future: [] };
  }
  storedText = allowed.text;
  isKept = writeWork({ versions: allowed, keeping });
  announce("history");
}

/**
 * The teacher's answer. After a no, the names stay in this tab.
 * @param {boolean} isYes
 */
export function keepNames(isYes) {
  catchUp();
  keeping.keepsNames = isYes;
  if (!isYes) {
    meetHistory(versions);
    eraseWork();
  }
  keep();
  announce("keeping");
}

/**
 * For a sheet that this version has now printed.
 * @param {string} seed
 */
export function leaveOlderVersion(seed) {
  catchUp();
  if (!keeping.olderSeeds.includes(seed)) return;
  keeping.olderSeeds = keeping.olderSeeds.filter((other) => other !== seed);
  keep();
}

/**
 * Another tab's work, with the class that only this tab has.
 * @param {string} text
 */
function withOwnClass(text) {
  /** @type {Work[]} */
  const [work, { spec, className, unaddedNames, otherClasses }] = [JSON.parse(text), JSON.parse(versions.text)];
  if (holdsClass(work)) return text;
  if (ownNames(spec.pupils).length > 0) work.spec.pupils = spec.pupils;
  return JSON.stringify({ ...work, className, unaddedNames, otherClasses });
}

/**
 * Takes what another tab has stored into the history. Tells whether that tab has forgotten every name.
 * @param {Kept} theirs
 */
function takeOver(theirs) {
  const hadOwnNames = withholdsNames();
  const hasForgotten = theirs.keeping.forgottenAt > keeping.forgottenAt;
  const hasAnswered = theirs.keeping.keepsNames !== keeping.keepsNames;
  Object.assign(keeping, theirs.keeping);
  const { text } = theirs.versions;
  if (hasForgotten) {
    met = new MetNames();
    state.downloads = readView().downloads;
  }
  if (hasForgotten || !hadOwnNames) versions = theirs.versions;
  else if (text !== storedText) record(versions, withOwnClass(text), false);
  storedText = text;
  met.meet(JSON.parse(versions.text));
  if (hasForgotten) announce("forgotten");
  else if (hasAnswered) announce("keeping");
  if (!hasForgotten && hadOwnNames && keeping.keepsNames) keep();
  return hasForgotten;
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
  if (theirs && takeOver(theirs)) return restore();
  const box = document.querySelector("textarea:focus, input:focus:not([type=checkbox], [type=radio])");
  const isSameRun = !theirs && box !== null && box === typing.box && Date.now() - typing.at < TYPING_MS;
  typing = { box, at: Date.now() };
  record(versions, text, isSameRun);
  keep();
}

export function rememberView() {
  if (withholdsNames()) dropNamedSeeds(new NameFinder(knownNames()));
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
  takeOver(theirs);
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
 * Leaves no trace of any name, in any tab. Whoever brings the next class is asked before it is kept.
 * @param {(work: Work) => void} change What else goes with them.
 */
export function forgetForGood(change) {
  catchUp();
  meetHistory(versions);
  const work = JSON.parse(workText());
  change(work);
  keeping.forgottenAt = Date.now();
  if (keeping.keepsNames) keeping.keepsNames = null;
  const finder = new NameFinder(knownNames());
  announce("forgetting");
  dropNamedSeeds(finder);
  writeView(state);
  met = new MetNames();
  versions = { text: JSON.stringify(namelessWork(JSON.stringify(work), finder)), past: [], future: [] };
  eraseWork();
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
