// The work and a run without their names: what is left after forgetting, and all that is stored without a yes.

import { catalog, kindNamed } from "./api.js";
import { holdersIn, ownNames, specsIn } from "./names.js";

/** @typedef {import("./names.js").NameFinder} NameFinder */

/** The keys that hold a teacher's own words. A pupil called Autumn must leave the theme `autumn` alone. */
const PAGE_TEXTS = ["title", "instructions", "date", "footer", "seed"];
const COVER_TEXTS = ["subtitle", "author"];
const SECTION_TEXTS = ["heading", "instructions", "seed"];

/** What parts a typed word from its clue. */
const BEFORE_CLUE = /:|\t|=|\s[-–—]\s/;

/**
 * Those whose words go into the boards.
 * @param {OptionSpec[]} options
 */
function typedOptions(options) {
  return options.filter(({ control }) => ["text", "words", "questions"].includes(control));
}

/**
 * @param {unknown} value
 * @returns {string[]}
 */
function textsIn(value) {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/**
 * All that the teacher typed for a section's boards, or that it may inherit.
 * @param {Section} section
 * @param {Spec} spec
 */
export function typedFor(section, spec) {
  const { options, material } = kindNamed(section.type);
  const holders = material.some((name) => name in section) ? [] : holdersIn(spec);
  const typed = (/** @type {OptionSpec} */ { name }) =>
    [section, ...(material.includes(name) ? holders : [])].map((holder) => holder[name]);
  return textsIn(typedOptions(options).map(typed)).join("\n");
}

/**
 * @param {Entries | false | null | undefined} entries
 * @param {string[] | null} keys All of them, if none are given.
 * @param {NameFinder} finder
 */
function blankTexts(entries, keys, finder) {
  if (!entries) return;
  for (const key of keys ?? Object.keys(entries)) {
    const value = entries[key];
    if (typeof value === "string") entries[key] = finder.blank(value);
    else if (Array.isArray(value))
      entries[key] = value.map((one) => (typeof one === "string" ? finder.blank(one) : one));
  }
}

/**
 * Nothing where it was only a name.
 * @param {string} word
 * @param {NameFinder} finder
 */
function clearedWord(word, finder) {
  if (!finder.isIn(word)) return [word];
  const left = finder.blank(word, "");
  return /\p{L}{2}/u.test(left) ? [left] : [];
}

/**
 * A word that goes takes its clue along.
 * @param {string} line
 * @param {NameFinder} finder
 */
function clearedLine(line, finder) {
  const [words] = line.split(BEFORE_CLUE);
  const left = words.split(/(?=[,;])/).flatMap((word) => clearedWord(word, finder));
  if (left.length === 0) return [];
  const joined = left.join("");
  return [(joined === words ? words : joined.replace(/^[,;\s]+/, "")) + finder.blank(line.slice(words.length))];
}

/**
 * @param {string | Word[]} list
 * @param {NameFinder} finder
 */
function clearedList(list, finder) {
  if (typeof list === "string") {
    const lines = list.split("\n");
    return lines.flatMap((line) => clearedLine(line, finder)).join("\n");
  }
  /** @type {(entry: Word) => Word[]} */
  const cleared = (entry) =>
    typeof entry === "string"
      ? clearedWord(entry, finder)
      : clearedWord(entry.word, finder).map((word) => ({
          ...entry,
          word,
          clue: entry.clue && finder.blank(entry.clue),
        }));
  return list.flatMap(cleared);
}

/**
 * A question stays, with a blank for the name.
 * @param {unknown} value
 * @param {NameFinder} finder
 * @returns {unknown}
 */
function blanked(value, finder) {
  return JSON.parse(JSON.stringify(value), (_, part) => (typeof part === "string" ? finder.blank(part) : part));
}

/**
 * A section that was for one pupil asks to be mended, and does not go to the whole class unasked.
 * @param {Section} section
 * @param {(name: string) => boolean} stays
 */
export function narrowAudience(section, stays) {
  const left = section.for?.filter(stays);
  if (left) section.for = left.length > 0 ? left : ["A pupil"];
}

/**
 * @param {Spec} spec
 * @param {NameFinder} finder
 * @param {string[]} groups
 */
function clearSpec(spec, finder, groups) {
  if (ownNames(spec.pupils).length > 0) delete spec.pupils;
  blankTexts(spec, PAGE_TEXTS, finder);
  blankTexts(spec.wording, null, finder);
  blankTexts(spec.book?.cover, COVER_TEXTS, finder);
  // The group Green is not Tom Green, but `Tom's table` names him.
  const stays = (/** @type {string} */ name) => (groups.includes(name) && !name.includes(" ")) || !finder.isIn(name);
  if (spec.groups) {
    const renamed = (/** @type {string} */ name, /** @type {number} */ at) => (stays(name) ? name : `Group ${at + 1}`);
    spec.groups = Object.fromEntries(Object.entries(spec.groups).map(([name, own], at) => [renamed(name, at), own]));
  }
  for (const holder of holdersIn(spec)) clearOptions(holder, catalog.material, finder);
  for (const section of spec.puzzles) {
    blankTexts(section, SECTION_TEXTS, finder);
    narrowAudience(section, stays);
    clearOptions(section, kindNamed(section.type).options, finder);
  }
}

/**
 * @param {Entries} entries
 * @param {OptionSpec[]} options
 * @param {NameFinder} finder
 */
function clearOptions(entries, options, finder) {
  for (const { name, control } of typedOptions(options)) {
    const list = /** @type {string | Word[] | undefined} */ (entries[name]);
    if (control === "text") blankTexts(entries, [name], finder);
    else if (list) entries[name] = control === "words" ? clearedList(list, finder) : blanked(list, finder);
  }
}

/**
 * @param {string} text The work as JSON.
 * @param {NameFinder} finder
 * @returns {Work}
 */
export function namelessWork(text, finder) {
  /** @type {Work} */
  const work = JSON.parse(text);
  const pupils = [...specsIn(work), ...work.otherClasses].flatMap((own) =>
    Array.isArray(own.pupils) ? own.pupils : [],
  );
  const groups = pupils.flatMap((pupil) => (typeof pupil === "object" && pupil.group) || []);
  for (const spec of specsIn(work)) clearSpec(spec, finder, groups);
  for (const sheet of work.otherSheets) sheet.name = finder.blank(sheet.name);
  return { ...work, sheetName: finder.blank(work.sheetName), className: "", unaddedNames: "", otherClasses: [] };
}

/**
 * Its pupils are only counted, and the codes on their sheets still find their answers. A name cannot be taken out of a
 * grid, so the puzzles that were made from one go. Nothing if no puzzle is left.
 * @param {WholeRun} whole
 * @param {NameFinder} finder
 * @returns {WholeRun | null}
 */
export function namelessRun({ run, json }, finder) {
  /** @type {StoredBoards} */
  const boards = JSON.parse(json);
  blankTexts(boards, ["seed"], finder);
  blankTexts(boards.look, PAGE_TEXTS, finder);
  blankTexts(boards.look.own_words, null, finder);
  blankTexts(boards.look.book?.cover, COVER_TEXTS, finder);
  for (const section of boards.sections) blankTexts(section, SECTION_TEXTS, finder);

  const isMadeOfNames = run.typed.map((text) => finder.isIn(text));
  let { lostPuzzles } = run;
  for (const set of boards.sets) {
    lostPuzzles += set.puzzles.filter(({ section }) => isMadeOfNames[section]).length;
    set.puzzles = set.puzzles.filter(({ section }) => !isMadeOfNames[section]);
  }
  for (const [index, { owner }] of boards.sets.entries()) {
    if (owner?.is_named) Object.assign(owner, { label: `Pupil ${index + 1}`, is_named: false });
    if (owner) owner.group = null;
  }
  boards.sets = boards.sets.filter((set) => set.puzzles.length > 0);
  if (boards.sets.length === 0) return null;

  const typed = run.typed.map((text, section) => (isMadeOfNames[section] ? "" : text));
  const [name, seed] = [finder.blank(run.name), finder.blank(run.seed)];
  return { run: { ...run, name, seed, className: "", names: [], typed, lostPuzzles }, json: JSON.stringify(boards) };
}
