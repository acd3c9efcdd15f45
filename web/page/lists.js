// A teacher's own lists, pasted or in files.

import { button, chooseFile, counted, fill, make } from "./dom.js";
import { acceptDrops } from "./drops.js";
import { field } from "./fields.js";
import { GivenList, showAccount } from "./reading.js";
import { edited, put, rebuild, state } from "./store.js";

const MOST_CHIPS = 60;

/**
 * The list that gave some words, by those words as JSON. So it follows a section that is moved, copied or restored.
 * @type {Map<string, GivenList<Entry>>}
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

/** What differs between a list of words and one of questions. */
const SORTS = {
  words: {
    noun: "word",
    placeholder: "Type or paste a list, or drop a file here.\nA clue goes after a colon.",
    before: ": ",
  },
  questions: {
    noun: "question",
    placeholder: "One on each line, such as\n7 x 8\nWhich planet is red? Mars",
    before: "\t",
  },
};

/**
 * A word and its clue, or a question and its answer.
 * @param {Entry} entry
 */
function parts(entry) {
  if (typeof entry === "string") return [entry];
  return ("word" in entry ? [entry.word, entry.clue] : [entry.question, entry.answer]).filter(Boolean);
}

/** @param {Entry} entry */
function chip(entry) {
  const [first, second] = parts(entry);
  return make("li", {}, first, second && make("i", {}, ` ${second}`));
}

/**
 * A word search prints its words, even where they came with clues.
 * @param {Entries} holder The sheet, or a section with words of its own.
 * @param {Entry[]} words
 */
function offerClues(holder, words) {
  const takesThem = (/** @type {Section} */ section) =>
    section === holder || (holder === state.spec && !("words" in section || "theme" in section));
  const searches = state.spec.puzzles.filter((own) => own.type === "word-search" && takesThem(own) && !("bank" in own));
  if (searches.length === 0 || !words.some((word) => parts(word).length > 1)) return [];
  const choice = (/** @type {string} */ label, /** @type {string} */ bank) =>
    button(label, () => rebuild(() => searches.forEach((section) => (section.bank = bank))));
  const help = make("p", { className: "help" }, "The Word bank shows only the words. It can show:");
  return [help, choice("The clues", "clues"), choice("Words and clues", "both")];
}

/**
 * The spec holds typed entries as their text, and those from a file or a chosen column as a list.
 * @param {Scope} scope
 * @param {OptionSpec} option
 * @param {() => void} onFilled
 */
export function listField(scope, option, onFilled) {
  const of = option.control === "questions" ? "questions" : "words";
  const { noun, placeholder, before } = SORTS[of];
  const line = (/** @type {Entry} */ entry) => parts(entry).join(before);
  const held = () => /** @type {Entry[] | string} */ (scope.entries[option.name] ?? []);
  const area = make("textarea", { rows: 3, placeholder });
  const chips = make("ul", { className: "chips", ariaLabel: `The ${of} as they were read` });
  const count = make("span", { className: "help" });
  const account = make("div", { id: `${of}-${scope.id}`, className: "account", role: "status" });
  const offer = make("div", { className: "choices" });
  let list = origins.get(JSON.stringify(held()));

  const show = () => {
    const value = held();
    const isTyped = typeof value === "string";
    const words = isTyped ? (origins.get(JSON.stringify(value))?.listed?.entries ?? []) : value;
    fill(chips, ...words.slice(0, MOST_CHIPS).map(chip), words.length > MOST_CHIPS && make("li", {}, "…"));
    count.textContent = words.length > 0 ? `Read as ${counted(words.length, noun)}:` : "";
    fill(offer, ...offerClues(scope.entries, words));
    // Errors and notes on the typed text come with the preview.
    const isToldByPreview = list?.source === value && !(list.listed && list.error);
    showAccount(account, list, readIntoSpec, !isToldByPreview);
  };
  const change = (/** @type {Entry[] | string} */ words) => {
    put(scope.entries, option.name, words);
    if (words.length > 0) onFilled();
    edited();
  };
  const readIntoSpec = (/** @type {ListChoice} */ choice) => {
    if (!list) return;
    // The earlier reading stays as it was, for any other section that has its words.
    const earlier = list;
    earlier.cancel();
    const again = (list = Object.assign(new GivenList(of, earlier.source), {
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
    list = area.value.trim() ? new GivenList(of, area.value) : undefined;
    if (!list) return show();
    origins.set(JSON.stringify(area.value), list);
    list.read({}, show);
  };
  const load = (/** @type {File} */ file) => {
    list?.cancel();
    list = new GivenList(of, file);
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
  const choose = listButton(`Load a ${noun} list…`, area, load);
  const shown = [area, make("div", { className: "row" }, count, choose), chips, offer, account];
  return field(scope, { ...option, help: "" }, area, make("div", { className: "stack" }, ...shown));
}
