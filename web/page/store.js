// The spec that the form edits. It is kept in this browser alone, so that a reload loses nothing.

import { catalog, kindNamed } from "./api.js";
import { toast } from "./messages.js";

const KEY = "puzzlesheet-form-1";

/** @type {{spec: Spec, unaddedNames: string, openSection: number, showsGallery: boolean}} */
export const state = {
  spec: structuredClone(catalog.templates[0].spec),
  unaddedNames: "",
  openSection: 0,
  showsGallery: true,
  ...remembered(),
};

/**
 * `spec` fires when the preview is stale, `form` when the form is, and `class` when the sections' view of the class is.
 * `section` fires when one is opened.
 */
export const stale = new EventTarget();

function remembered() {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return Array.isArray(kept.spec?.puzzles) ? kept : {};
  } catch {
    return {};
  }
}

export function remember() {
  try {
    localStorage.setItem(KEY, JSON.stringify(state));
  } catch {
    toast("This browser will not keep the form. Use Save spec before you leave.");
  }
}

/** For a change that the form already shows. */
export function edited() {
  remember();
  stale.dispatchEvent(new Event("spec"));
}

/** For a change to the pupils that their own rows already show. */
export function classEdited() {
  stale.dispatchEvent(new Event("class"));
  edited();
}

/**
 * For a change that the form must be drawn again for.
 * @param {() => void} change
 * @param {string} [undoable] What was done, if it is worth an offer to undo it.
 */
export function rebuild(change, undoable) {
  const before = structuredClone(state.spec);
  change();
  stale.dispatchEvent(new Event("form"));
  edited();
  if (undoable) toast(undoable, { label: "Undo", run: () => rebuild(() => (state.spec = before)) });
}

/**
 * @param {Spec} spec
 * @param {string} done
 */
export function replaceSpec(spec, done) {
  rebuild(() => Object.assign(state, { spec: structuredClone(spec), openSection: 0 }), done);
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

export function freshSeed() {
  return String(100000 + Math.floor(Math.random() * 900000));
}

/**
 * The server parts a bare text such as `Tom (hard)` or `kite: it flies`, but the form shows it as one name or word.
 * @param {Spec} spec
 */
function withWholeEntries(spec) {
  const sent = structuredClone(spec);
  if (Array.isArray(sent.pupils)) {
    sent.pupils = sent.pupils.map((pupil) => (typeof pupil === "string" ? { name: pupil } : pupil));
  }
  for (const section of sent.puzzles) {
    for (const { name, control } of kindNamed(section.type).options) {
      const words = section[name];
      if (control !== "words" || !Array.isArray(words)) continue;
      section[name] = words.map((word) => (typeof word === "string" ? { word, clue: "" } : word));
    }
  }
  return sent;
}

/** The spec for the server. It always has a seed, so that preview, sheets and key hold the same puzzles. */
export function specText() {
  if (!String(state.spec.seed ?? "").trim()) {
    state.spec.seed = freshSeed();
    remember();
  }
  return JSON.stringify(withWholeEntries(state.spec));
}
