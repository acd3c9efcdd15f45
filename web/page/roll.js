// The class as the spec holds it, and the names by which a section's `for` calls on it.

import { put, state } from "./store.js";

export function pupils() {
  return Array.isArray(state.spec.pupils) ? state.spec.pupils : [];
}

/**
 * @param {Pupil} pupil
 * @returns {PupilEntry}
 */
export function entryOf(pupil) {
  return typeof pupil === "string" ? { name: pupil } : pupil;
}

/**
 * As to the library, `red` and `Red ` are one name.
 * @param {string | undefined} first
 * @param {string | undefined} second
 */
export function isSame(first, second) {
  const fold = (/** @type {string} */ name) => name.toLowerCase().replace(/[\s_-]/g, "");
  return first !== undefined && second !== undefined && fold(first) === fold(second);
}

/**
 * Each once, as it is first spelt.
 * @param {(string | undefined)[]} names
 */
export function distinct(names) {
  /** @type {string[]} */
  const kept = [];
  for (const name of names) {
    if (name && !kept.some((earlier) => isSame(earlier, name))) kept.push(name);
  }
  return kept;
}

export function groups() {
  return distinct(pupils().map((pupil) => entryOf(pupil).group));
}

/**
 * @param {Pupil} pupil
 * @param {string} name
 */
function answersTo(pupil, name) {
  return isSame(entryOf(pupil).group, name) || isSame(entryOf(pupil).name, name);
}

/**
 * Whether a group or a pupil has the name.
 * @param {string} name
 */
export function isKnown(name) {
  return pupils().some((pupil) => answersTo(pupil, name));
}

/**
 * @param {Pupil} pupil
 * @param {Section} section
 */
export function gets(pupil, section) {
  return !section.for || section.for.some((name) => answersTo(pupil, name));
}

function groupsSaidOf() {
  return Object.keys(state.spec.groups ?? {});
}

/**
 * Gives a group's words and steps to another, in place of its own, or to none.
 * @param {string} from
 * @param {string} [to]
 */
export function moveProfile(from, to) {
  const all = Object.entries(state.spec.groups ?? {});
  const moved = all.find(([name]) => isSame(name, from));
  if (!moved) return;
  const left = all.filter(([name]) => !isSame(name, from) && !isSame(name, to));
  if (to) left.push([to, moved[1]]);
  put(state.spec, "groups", left.length > 0 ? Object.fromEntries(left) : undefined);
}

/**
 * The words and sections that were for a name that is gone go on under the new one.
 * @param {string | undefined} before
 * @param {string | undefined} after
 */
export function followRenaming(before, after) {
  if (!before || !after || isKnown(before)) return;
  if (!groupsSaidOf().some((name) => isSame(name, after))) moveProfile(before, after);
  for (const section of state.spec.puzzles) {
    if (section.for) section.for = distinct(section.for.map((name) => (isSame(name, before) ? after : name)));
  }
}

/**
 * Takes a name that is gone out of the sections. One that was for it alone keeps it, and asks to be mended:
 * it should neither vanish nor go to the whole class unasked.
 * @param {string | undefined} gone
 */
export function followRemoval(gone) {
  if (!gone || isKnown(gone)) return;
  for (const section of state.spec.puzzles) {
    const others = section.for?.filter((name) => !isSame(name, gone)) ?? [];
    if (others.length > 0) section.for = others;
  }
}

/**
 * @param {number} index
 * @param {keyof PupilEntry} key
 * @param {PupilEntry[keyof PupilEntry]} value
 */
export function change(index, key, value) {
  const pupil = { ...entryOf(pupils()[index]) };
  put(pupil, key, value);
  // A pupil without a name is counted.
  put(pupil, "pupils", pupil.name ? undefined : 1);
  pupils()[index] = pupil;
}

/**
 * A group's last pupils rename it with a new name, and end it by joining another. Tells how the group is spelt.
 * @param {number[]} indexes
 * @param {string} typed
 */
export function regroup(indexes, typed) {
  const left = distinct(indexes.map((index) => entryOf(pupils()[index]).group));
  const isNew = typed !== "" && !isKnown(typed);
  for (const index of indexes) change(index, "group", undefined);
  const group = groups().find((other) => isSame(other, typed)) ?? typed;
  for (const index of indexes) change(index, "group", group);
  for (const before of left) {
    if (isNew) followRenaming(before, group);
    else followRemoval(before);
  }
  return group;
}
