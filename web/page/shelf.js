// The sheets and the classes that are not in the form. Each is kept by name, and apart from the other.

import { catalog } from "./api.js";
import { narrowAudience } from "./nameless.js";
import { ownNames, specsIn } from "./names.js";
import { change, distinct, entryOf, isSame, pupils } from "./roll.js";
import { freshSeed, fromTemplate, reseed } from "./fresh.js";
import { forgetForGood, put, rebuild, stale, state } from "./store.js";

/**
 * @param {unknown} first
 * @param {unknown} second
 */
function areEqual(first, second) {
  /** @type {(key: string, value: unknown) => unknown} The engine and the form put keys in different orders. */
  const inOrder = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  return JSON.stringify(first, inOrder) === JSON.stringify(second, inOrder);
}

/**
 * The name, or else the name with the lowest number that is free.
 * @param {string} name
 * @param {{name: string}[]} others
 */
function unused(name, others) {
  const stem = name.replace(/ \(\d+\)$/, "");
  let free = name;
  for (let number = 2; others.some((other) => other.name === free); number++) free = `${stem} (${number})`;
  return free;
}

/** Whether the form holds the teacher's own pupils, and not a template's or a mere number of sheets. */
export function hasOwnClass() {
  return ownNames(state.spec.pupils).length > 0;
}

export const FIRST_SUMS = [{ type: "sums", seed: "0" }];

/** Whether the sheet still has the puzzles that the page opens with, or those that it gives to sums. */
export function hasFirstPuzzles() {
  return [catalog.templates[0].spec.puzzles, FIRST_SUMS].some((first) => areEqual(state.spec.puzzles, first));
}

export function sheetLabel() {
  return state.sheetName.trim() || String(state.spec.title ?? "").trim() || "Untitled";
}

/** A template that was only looked at is not. */
function isSheetWorthKeeping() {
  const bare = (/** @type {Spec} */ spec) => ({ ...spec, seed: 0, pupils: 0, age: 0, paper: 0, language: 0 });
  const isTemplate = catalog.templates.some((template) => areEqual(bare(fromTemplate(template)), bare(state.spec)));
  const isEmpty = state.spec.puzzles.length === 0 && !state.spec.title;
  return state.sheetName !== "" || String(state.spec.seed) in state.downloads || !(isTemplate || isEmpty);
}

function shelveSheet() {
  const spec = structuredClone(state.spec);
  if (hasOwnClass()) delete spec.pupils;
  state.otherSheets.unshift({ name: unused(sheetLabel(), state.otherSheets), spec });
}

/**
 * Puts a sheet in the form. The class stays, and the sheet that was there is kept. Tells the name that it is kept under.
 * @param {Spec} spec
 * @param {string} name
 */
function takeSheet(spec, name) {
  const isKept = isSheetWorthKeeping() && !areEqual({ ...spec, pupils: 0 }, { ...state.spec, pupils: 0 });
  if (isKept) shelveSheet();
  if (hasOwnClass()) spec.pupils = state.spec.pupils;
  Object.assign(state, { spec, sheetName: name, openSection: 0 });
  return isKept ? state.otherSheets[0].name : null;
}

/**
 * @param {Pupil[] | undefined} newPupils
 * @param {string} name
 */
function takeClass(newPupils, name) {
  if (hasOwnClass()) {
    const kept = unused(state.className.trim() || "My class", state.otherClasses);
    state.otherClasses.unshift({ name: kept, pupils: pupils() });
  }
  put(state.spec, "pupils", newPupils);
  state.className = name;
  stale.dispatchEvent(new Event("other-class"));
}

/**
 * @param {Spec} spec
 * @returns {string | null} The name under which the earlier sheet is kept, if it is.
 */
export function startSheet(spec) {
  let kept = null;
  rebuild(() => (kept = takeSheet(spec, "")));
  return kept;
}

export function emptySheet() {
  const { age, paper, language } = state.spec;
  return JSON.parse(JSON.stringify({ seed: freshSeed(), age, paper, language, puzzles: [] }));
}

/**
 * A file gives the sheets that it was saved from, so its pupils come with it.
 * @param {Spec} spec
 */
export function openFile(spec) {
  rebuild(() => {
    const namesOf = (/** @type {Spec["pupils"]} */ own) => ownNames(own).toSorted();
    const isInFile = (/** @type {Spec["pupils"]} */ own) => areEqual(namesOf(own), namesOf(spec.pupils));
    const isJustAsInFile = (/** @type {Pupil[]} */ own) =>
      areEqual(own.map(entryOf), Array.isArray(spec.pupils) && spec.pupils.map(entryOf));
    // A class that the teacher has changed since stays beside the file's, and one that they have not is the file's.
    const shelved = state.otherClasses.findIndex((other) => isJustAsInFile(other.pupils));
    const [same] = shelved < 0 ? [] : state.otherClasses.splice(shelved, 1);
    if (!isJustAsInFile(pupils())) takeClass(undefined, same?.name ?? (isInFile(pupils()) ? state.className : ""));
    state.otherSheets = state.otherSheets.filter(
      (other) => !areEqual(other.spec, { ...spec, pupils: other.spec.pupils }),
    );
    takeSheet(spec, "");
  });
}

/** @param {number} index */
export function openSheet(index) {
  rebuild(() => {
    const [{ spec, name }] = state.otherSheets.splice(index, 1);
    takeSheet(spec, name);
  });
}

/**
 * A copy with other boards, and with the marks turned into steps. Tells the name that the original is kept under.
 * @param {NextWeek} week
 * @param {string[]} kinds Those whose marks it has used.
 */
export function copyForNextWeek(week, kinds) {
  rebuild(() => {
    shelveSheet();
    reseed(state.spec);
    state.spec.seed = week.seed;
    if (week.title) state.spec.title = week.title;
    state.sheetName = week.name;
    for (const [index, pupil] of pupils().entries()) {
      if (!entryOf(pupil).marks) continue;
      const left = Object.entries(entryOf(pupil).marks ?? {}).filter(([kind]) => !kinds.includes(kind));
      change(index, "step", week.steps[index] ?? undefined);
      change(index, "marks", left.length > 0 ? Object.fromEntries(left) : undefined);
    }
    const name = unused(sheetLabel(), state.otherSheets);
    if (name !== sheetLabel()) state.sheetName = name;
  });
  return state.otherSheets[0].name;
}

/**
 * Adds what was saved to what is there, and loses neither.
 * @param {Work} work
 */
export function restoreWork(work) {
  /** @type {<T>(list: T[], more: T[]) => T[]} */
  const joined = (list, more) => [...list, ...more.filter((item) => !list.some((own) => areEqual(own, item)))];
  state.otherSheets = joined(state.otherSheets, work.otherSheets);
  state.otherClasses = joined(state.otherClasses, work.otherClasses);
  openFile(work.spec);
  rebuild(() => Object.assign(state, { sheetName: work.sheetName, className: work.className }));
}

/** @param {number} [index] Among the other classes. Without one, the class starts empty. */
export function openClass(index) {
  rebuild(() => {
    const [chosen] = index === undefined ? [] : state.otherClasses.splice(index, 1);
    takeClass(chosen?.pupils, chosen?.name ?? "");
  });
}

/** From the form, the other sheets and classes, the history and the runs. */
export function forgetNames() {
  forgetForGood((work) => {
    const lists = [...specsIn(work), ...work.otherClasses].map((own) => (Array.isArray(own.pupils) ? own.pupils : []));
    const groups = distinct(lists.flat().map((pupil) => entryOf(pupil).group));
    for (const spec of specsIn(work)) {
      // A template's pupils go too.
      if (Array.isArray(spec.pupils) && ownNames(spec.pupils).length === 0) delete spec.pupils;
      // What is no group is a pupil, even one who left too long ago to be known.
      for (const section of spec.puzzles)
        narrowAudience(section, (name) => groups.some((group) => isSame(group, name)));
    }
  });
}
