// The pupils' names: which ones the work holds, and where a text mentions one.

import { catalog } from "./api.js";

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const WORD_OR_POSSESSIVE = /([\p{L}\p{M}\p{N}]+)(?:['’]s\b)?/giu;
/** Scripts in which no space parts a name from what follows it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

const EXAMPLE_CLASSES = new Set(catalog.templates.map(({ spec }) => JSON.stringify(spec.pupils)));

/**
 * None for a template's pupils, or for a mere number of sheets.
 * @param {Spec["pupils"]} pupils
 */
export function ownNames(pupils) {
  if (!Array.isArray(pupils) || EXAMPLE_CLASSES.has(JSON.stringify(pupils))) return [];
  return pupils.flatMap((pupil) => (typeof pupil === "string" ? pupil : pupil.name) || []);
}

/** @param {Work} work */
export function specsIn(work) {
  return [work.spec, ...work.otherSheets.map((sheet) => sheet.spec)];
}

/**
 * The sheet, the groups and the pupils: all who may have words for the sections to inherit.
 * @param {Spec} spec
 * @returns {Entries[]}
 */
export function holdersIn(spec) {
  const pupils = Array.isArray(spec.pupils) ? spec.pupils.filter((pupil) => typeof pupil === "object") : [];
  return [spec, ...Object.values(spec.groups ?? {}), ...pupils];
}

/** @param {Work} work */
export function namesIn(work) {
  return [...specsIn(work), ...work.otherClasses].flatMap((own) => ownNames(own.pupils));
}

/**
 * Names that wait in their box count too.
 * @param {Work} work
 */
export function holdsClass(work) {
  return work.unaddedNames.trim() !== "" || namesIn(work).length > 0;
}

/** Every name that the work has held, since a title may still name a pupil who has left. */
export class MetNames {
  /** @type {Set<string>} */
  #names = new Set();
  /** @type {Set<string>} Those of the work that was met last. */
  #latest = new Set();
  /** Also where its names never left their box. */
  hasClass = false;

  /** @param {Work} work */
  meet(work) {
    const present = new Set(namesIn(work));
    const come = [...present].filter((name) => !this.#latest.has(name));
    const gone = [...this.#latest].filter((name) => !present.has(name));
    this.add([...present]);
    // A name that is typed or rubbed out passes through its own beginnings, and those name no one.
    if (come.length === 1 && gone.length === 1) {
      const [shorter, longer] = [...come, ...gone].sort();
      if (longer.startsWith(shorter)) this.#names.delete(shorter);
    }
    this.#latest = present;
    this.hasClass ||= holdsClass(work);
  }

  /** @param {string[]} names */
  add(names) {
    for (const name of names) this.#names.add(name);
  }

  all() {
    return [...this.#names];
  }
}

/**
 * Without case and accents, as a name stands in a grid.
 * @param {string} word
 */
function folded(word) {
  return word
    .normalize("NFD")
    .replace(/\p{Diacritic}/gu, "")
    .toUpperCase();
}

/** @param {string} word */
function isLowerCase(word) {
  return /^\p{Ll}/u.test(word);
}

/**
 * Finds names in texts. A first name counts however it is written. A later part counts with a capital or behind another
 * part, so that Tom Brown does not take `brown` from a list of colours.
 */
export class NameFinder {
  /** @type {Set<string>} */
  #firstParts = new Set();
  /** @type {Set<string>} */
  #laterParts = new Set();
  /** @type {string[]} */
  #unspaced = [];
  /** @type {Set<string>} The words that it has found so far, as they were written. */
  found = new Set();

  /** @param {Iterable<string>} names */
  constructor(names) {
    for (const name of names) {
      const parts = name.match(WORD) ?? [];
      // Neither an initial nor the number in `Child 12` names anyone.
      const telling = parts.filter((part) => part.length > 1 && /\p{L}/u.test(part));
      // A register may put the family name first, with a comma.
      const given = name.split(",")[1]?.match(WORD)?.[0];
      for (const part of telling) {
        const isFirst = part === telling[0] || part === given;
        (isFirst ? this.#firstParts : this.#laterParts).add(folded(part));
      }
      if (parts.length > 1) this.#firstParts.add(folded(parts.join("")));
      if (UNSPACED.test(name)) this.#unspaced.push(parts.join(""), ...telling);
    }
  }

  /**
   * @param {string} word
   * @param {boolean} followsName
   */
  #isName(word, followsName) {
    const plain = folded(word);
    if (this.#firstParts.has(plain)) return true;
    if (isLowerCase(word)) return followsName && this.#laterParts.has(plain);
    // `Adas Geburtstag`.
    return this.#laterParts.has(plain) || this.#firstParts.has(plain.replace(/S$/, ""));
  }

  /**
   * The text with a mark in the place of each name.
   * @param {string} text
   */
  blank(text, mark = "…") {
    let followsName = false;
    let left = text.replace(WORD_OR_POSSESSIVE, (whole, word) => {
      followsName = this.#isName(word, followsName);
      if (followsName) this.found.add(word);
      return followsName ? mark : whole;
    });
    for (const name of this.#unspaced) {
      if (!name || !left.includes(name)) continue;
      this.found.add(name);
      left = left.replaceAll(name, mark);
    }
    return left === text ? text : left.replace(/…([ -]…)+/g, "…");
  }

  /** @param {string} text */
  isIn(text) {
    return this.blank(text) !== text;
  }
}
