// What makes the pages a book: cover, contents, gutter and fold.

import { catalog } from "./api.js";
import { artworkField } from "./artwork.js";
import { make } from "./dom.js";
import { choiceField, declared, flagField, setAside, switchField, textField } from "./fields.js";
import { put, rebuild, state } from "./store.js";

/**
 * @param {string} name
 * @param {string} [help]
 */
function option(name, help) {
  return declared(catalog.book, name, help);
}

/**
 * @param {Entries} entries
 * @param {string} name
 * @param {boolean} isOn
 * @param {false | undefined} off What the spec says when it is off.
 */
function turn(entries, name, isOn, off) {
  const aside = setAside(entries);
  if (!isOn) aside[name] = entries[name];
  rebuild(() => put(entries, name, isOn ? (aside[name] ?? {}) : off));
}

/** @param {Entries} cover */
function coverFields(cover) {
  const scope = { id: "top", entries: cover };
  return make(
    "div",
    { className: "stack within" },
    textField(scope, option("subtitle")),
    textField(scope, option("author")),
    artworkField(scope, option("picture"), "cover"),
  );
}

/** @param {Binding} book */
function bookFields(book) {
  const scope = { id: "top", entries: book };
  const cover = (book.cover ??= {});
  const setCover = (/** @type {boolean} */ isOn) => turn(book, "cover", isOn, false);
  const folding = "Two pages a side. Print on both sides and flip on the short edge, then fold the pile and staple it.";
  return [
    switchField(scope, option("cover"), cover !== false, setCover),
    ...(cover ? [coverFields(cover)] : []),
    flagField(scope, option("contents", "Lists the puzzles with their pages.")),
    flagField(scope, option("fold", folding)),
    textField(scope, option("gutter", "Extra room at the spine, such as 12mm or 0.5in."), { placeholder: "None" }),
    choiceField(scope, option("binding", "The side of the spine."), "As the words are read"),
  ];
}

/** @param {Scope} scope */
export function bookPart(scope) {
  const { book } = state.spec;
  const about = {
    name: "book",
    label: "Make a book",
    help: "With a cover and page numbers. The answers are at the back. With several pupils, only your key has them.",
  };
  const setBook = (/** @type {boolean} */ isOn) => turn(state.spec, "book", isOn, undefined);
  return [switchField(scope, about, Boolean(book), setBook), ...(book ? bookFields(book) : [])];
}
