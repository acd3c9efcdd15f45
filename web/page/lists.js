// A teacher's own lists, pasted or in files.

import { button, chooseFile, counted, fill, make } from "./dom.js";
import { acceptDrops } from "./drops.js";
import { field } from "./fields.js";
import { GivenList, showAccount } from "./reading.js";
import { edited, put, rebuild } from "./store.js";

const MOST_CHIPS = 60;

/**
 * The list that gave some words, by those words as JSON. So it follows a section that is moved, copied or restored.
 * @type {Map<string, GivenList<Word>>}
 */
const origins = new Map();

/**
 * A button that asks for a list's file, which may also be dropped on the zone.
 * @param {string} label
 * @param {HTMLElement} zone
 * @param {(file: File) => void} load
 */
export function listButton(label, zone, load) {
  acceptDrops(zone, ["list"], load);
  return button(label, () => chooseFile(".txt,.csv,.tsv,.xlsx", load));
}

/** @param {Word} word */
function line(word) {
  if (typeof word === "string") return word;
  return word.clue ? `${word.word}: ${word.clue}` : word.word;
}

/** @param {Word} word */
function chip(word) {
  return typeof word === "string" ? make("li", {}, word) : make("li", {}, word.word, make("i", {}, ` ${word.clue}`));
}

/**
 * A word search prints its words, even where they came with clues.
 * @param {Entries} section
 * @param {Word[]} words
 */
function offerClues(section, words) {
  const hasClues = words.some((word) => typeof word !== "string" && word.clue);
  if (section.type !== "word-search" || "bank" in section || !hasClues) return [];
  const choice = (/** @type {string} */ label, /** @type {string} */ bank) =>
    button(label, () => rebuild(() => (section.bank = bank)));
  const help = make("p", { className: "help" }, "The Word bank shows only the words. It can show:");
  return [help, choice("The clues", "clues"), choice("Words and clues", "both")];
}

/**
 * The spec holds typed words as their text, and those from a file or a chosen column as a list.
 * @param {Scope} scope
 * @param {OptionSpec} option
 * @param {() => void} onFilled
 */
export function wordsField(scope, option, onFilled) {
  const held = () => /** @type {Word[] | string} */ (scope.entries[option.name] ?? []);
  const placeholder = "Type or paste a list, or drop a file here.\nA clue goes after a colon.";
  const area = make("textarea", { rows: 4, placeholder });
  const chips = make("ul", { className: "chips", ariaLabel: "The words as they were read" });
  const count = make("span", { className: "help" });
  const account = make("div", { id: `words-${scope.id}`, className: "account", role: "status" });
  const offer = make("div", { className: "choices" });
  let list = origins.get(JSON.stringify(held()));

  const show = () => {
    const value = held();
    const isTyped = typeof value === "string";
    const words = isTyped ? (origins.get(JSON.stringify(value))?.listed?.entries ?? []) : value;
    fill(chips, ...words.slice(0, MOST_CHIPS).map(chip), words.length > MOST_CHIPS && make("li", {}, "…"));
    count.textContent = words.length > 0 ? `Read as ${counted(words.length, "word")}:` : "";
    fill(offer, ...offerClues(scope.entries, words));
    // Errors and notes on the typed text come with the preview.
    const isToldByPreview = list?.source === value && !(list.listed && list.error);
    showAccount(account, list, readIntoSpec, !isToldByPreview);
  };
  const change = (/** @type {Word[] | string} */ words) => {
    put(scope.entries, option.name, words);
    if (words.length > 0) onFilled();
    edited();
  };
  const readIntoSpec = (/** @type {ListChoice} */ choice) => {
    if (!list) return;
    // The earlier reading stays as it was, for any other section that has its words.
    const earlier = list;
    earlier.cancel();
    const again = (list = Object.assign(new GivenList("words", earlier.source), {
      listed: earlier.listed,
      reading: earlier.reading,
      choice: earlier.choice,
    }));
    again.read(choice, (words) => {
      if (words) {
        area.value = words.map(line).join("\n");
        change(words);
        origins.set(JSON.stringify(words), again);
      }
      if (area.isConnected) show();
      else rebuild(() => {});
    });
  };
  const readTyped = () => {
    list?.cancel();
    list = area.value.trim() ? new GivenList("words", area.value) : undefined;
    if (!list) return show();
    origins.set(JSON.stringify(area.value), list);
    list.read({}, show);
  };
  const load = (/** @type {File} */ file) => {
    list?.cancel();
    list = new GivenList("words", file);
    readIntoSpec({});
  };
  area.oninput = () => {
    change(area.value.trim() ? area.value : "");
    readTyped();
  };

  const given = held();
  area.value = typeof given === "string" ? given : given.map(line).join("\n");
  show();
  if (typeof given === "string" && !list?.listed) readTyped();
  const choose = listButton("Load a word list…", area, load);
  const parts = [area, make("div", { className: "row" }, count, choose), chips, offer, account];
  return field(scope, { ...option, help: "" }, area, make("div", { className: "stack" }, ...parts));
}
