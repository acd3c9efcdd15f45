// A list that a teacher gave, how it was read, and the way to have it read otherwise.

import { Latest, post } from "./api.js";
import { columnTable } from "./columns.js";
import { button, capitalised, fill, make } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { message } from "./messages.js";

/** Those in which spreadsheets save text. */
const ENCODINGS = {
  "windows-1252": "Western",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1254": "Turkish",
  "windows-1253": "Greek",
  "windows-1251": "Cyrillic",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-874": "Thai",
  Shift_JIS: "Japanese",
  GBK: "Simplified Chinese",
  Big5: "Traditional Chinese",
  "EUC-KR": "Korean",
  macintosh: "Western, from an old Mac",
};

/** With the country that its language is likeliest to be spoken in, if it names none. */
export function locale() {
  return new Intl.Locale(navigator.language).maximize().baseName;
}

/**
 * It outlives the form's elements, so that its account can be drawn again.
 * @template T
 */
export class GivenList {
  /** @type {Listed<T> | null} The last reading that worked. */
  listed = null;
  /** @type {Reading | null} The last, also if it was refused. */
  reading = null;
  /** @type {Diagnostic | null} */
  error = null;
  /** @type {ListChoice} */
  choice = {};
  #latest = new Latest();

  /**
   * @param {"words" | "questions" | "pupils"} of
   * @param {File | string} source
   */
  constructor(of, source) {
    this.of = of;
    this.source = source;
  }

  /**
   * @param {ListChoice} choice
   * @param {(entries: T[] | null) => void} done Gets nothing if the list is refused.
   */
  read(choice, done) {
    const { of, source } = this;
    const ending = source instanceof File ? (source.name.split(".").pop() ?? "") : "txt";
    /** @type {(signal: AbortSignal) => Promise<Listed<T>>} */
    const ask = async (signal) =>
      (await post("list", { of, ending, locale: locale(), ...choice }, source, signal)).json();
    const take = (/** @type {Listed<T>} */ listed) => {
      Object.assign(this, { listed, reading: listed.reading, choice, error: null });
      done(listed.entries);
    };
    // What was read before stays in the form.
    const complain = (/** @type {Diagnostic} */ error) => {
      Object.assign(this, { error }, error.reading && { reading: error.reading, choice });
      done(null);
    };
    return this.#latest.run(ask, take, complain);
  }

  cancel() {
    this.#latest.cancel();
  }
}

/**
 * @param {Reading} reading
 * @param {string} id
 * @param {(choice: ListChoice) => void} choose
 */
function sheetChoices({ sheets, sheet }, id, choose) {
  const choice = (/** @type {string} */ name, /** @type {number} */ index) =>
    button(name, () => choose({ sheet: name }), { id: `${id}-sheet-${index}`, ariaPressed: String(name === sheet) });
  const title = make("span", { className: "help", ariaHidden: "true" }, "Sheet");
  const group = { className: "choices", role: "group", ariaLabel: "Sheet" };
  return sheets.length > 1 && make("div", group, title, ...sheets.map(choice));
}

/**
 * @param {string} encoding
 * @param {string} id
 * @param {(encoding: string) => void} choose
 */
function encodingChoice(encoding, id, choose) {
  const options = Object.entries({ [encoding]: encoding, ...ENCODINGS }).map(
    ([name, label]) => new Option(label, name),
  );
  const select = make("select", { id: `${id}-encoding`, onchange: () => choose(select.value) }, ...options);
  select.value = encoding;
  return make("label", {}, "Its letters are", select);
}

/**
 * Fills an element with the account of a list, or empties it.
 * @param {HTMLElement} account Its id leads those of its controls, by which they keep the focus.
 * @param {GivenList<unknown> | undefined} list
 * @param {(choice: ListChoice) => void} choose
 * @param {boolean} [withMessages]
 */
export function showAccount(account, list, choose, withMessages = true) {
  if (!list) return fill(account);
  const { source, listed, reading, choice, error } = list;
  /** @type {import("./dom.js").Child[]} */
  const parts = [];
  if (source instanceof File) parts.push(make("p", { className: "file" }, source.name));
  if (reading) {
    const { summary, encoding, columns } = reading;
    const setColumns = (/** @type {string} */ columns) => choose({ ...choice, columns });
    parts.push(summary && make("p", {}, `${capitalised(summary.replace(/`(.*?)`/g, "“$1”"))}.`));
    parts.push(sheetChoices(reading, account.id, choose));
    parts.push(encoding && encodingChoice(encoding, account.id, (encoding) => choose({ ...choice, encoding })));
    parts.push(columns.length > 0 && columnTable(reading, list.of, account.id, Boolean(error), setColumns));
  }
  if (withMessages && error) parts.push(message(error, "error"));
  if (withMessages && listed && !error) parts.push(...listed.notes.map((note) => message(note, "note")));
  keepingFocus(account, () => fill(account, ...parts));
}
