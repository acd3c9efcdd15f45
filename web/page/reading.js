// A list that a teacher gave, how it was read, and the way to have another sheet or column read.

import { Latest, post } from "./api.js";
import { button, capitalised, fill, make } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { message } from "./messages.js";

/**
 * It outlives the form's elements, so that its account can be drawn again.
 * @template T
 */
export class GivenList {
  /** @type {Listed<T> | null} The last reading that worked. */
  listed = null;
  /** @type {Diagnostic | null} */
  error = null;
  /** @type {ListChoice} */
  choice = {};
  #latest = new Latest();

  /**
   * @param {"words" | "pupils"} of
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
    /** @type {Record<string, string>} */
    const query = { of, ending };
    if (choice.sheet) query.sheet = choice.sheet;
    if (choice.column) query.column = choice.column;
    /** @type {(signal: AbortSignal) => Promise<Listed<T>>} */
    const ask = async (signal) => (await post("list", query, source, signal)).json();
    const take = (/** @type {Listed<T>} */ listed) => {
      Object.assign(this, { listed, choice, error: null });
      done(listed.entries);
    };
    const complain = (/** @type {Diagnostic} */ error) => {
      this.error = error;
      // What was read before stays in the form, and so does the choice that gave it.
      if (!this.listed) this.choice = choice;
      done(null);
    };
    return this.#latest.run(ask, take, complain);
  }

  cancel() {
    this.#latest.cancel();
  }
}

/**
 * @param {string} label
 * @param {HTMLButtonElement[]} buttons
 */
function choices(label, buttons) {
  const title = make("span", { className: "help", ariaHidden: "true" }, label);
  return (
    buttons.length > 1 && make("div", { className: "choices", role: "group", ariaLabel: label }, title, ...buttons)
  );
}

/**
 * @param {Reading} reading
 * @param {string} id
 * @param {(choice: ListChoice) => void} choose
 */
function sheetChoices({ sheets, sheet }, id, choose) {
  const choice = (/** @type {string} */ name, /** @type {number} */ index) =>
    button(name, () => choose({ sheet: name }), { id: `${id}-sheet-${index}`, ariaPressed: String(name === sheet) });
  return choices("Sheet", sheets.map(choice));
}

/**
 * @param {Reading} reading
 * @param {string} id
 * @param {(choice: ListChoice) => void} choose
 */
function columnChoices({ columns, sheet }, id, choose) {
  const choice = (/** @type {ListColumn} */ { letter, header, sample, chosen }) => {
    const properties = { id: `${id}-column-${letter}`, ariaPressed: String(chosen) };
    const made = button(header || `Column ${letter}`, () => choose({ sheet, column: letter }), properties);
    if (sample) made.append(" ", make("i", {}, sample));
    return made;
  };
  return choices("Column", columns.map(choice));
}

/**
 * A table that was refused has shown no columns or sheets to pick from, so they are typed.
 * @param {GivenList<unknown>} list
 * @param {string} id
 * @param {(choice: ListChoice) => void} choose
 */
function typedChoices({ source, choice }, id, choose) {
  const box = (/** @type {keyof ListChoice} */ name) => {
    const input = make("input", { id: `${id}-${name}`, placeholder: "Auto", value: choice[name] ?? "" });
    input.onchange = () => choose({ ...choice, [name]: input.value.trim() });
    return make("label", {}, capitalised(name), input);
  };
  const isWorkbook = source instanceof File && /\.xlsx$/i.test(source.name);
  const isTable = source instanceof File || /[\t;]/.test(source);
  return isTable && make("div", { className: "row" }, isWorkbook && box("sheet"), box("column"));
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
  const { source, listed, error } = list;
  /** @type {import("./dom.js").Child[]} */
  const parts = [];
  if (source instanceof File) parts.push(make("p", { className: "file" }, source.name));
  if (listed) {
    parts.push(make("p", {}, capitalised(listed.reading.summary.replace(/`(.*?)`/g, "“$1”"))));
    parts.push(sheetChoices(listed.reading, account.id, choose), columnChoices(listed.reading, account.id, choose));
  }
  if (withMessages && error) parts.push(message(error, "error"));
  if (withMessages && listed) parts.push(...listed.notes.map((note) => message(note, "note")));
  if (error && !listed) parts.push(typedChoices(list, account.id, choose));
  keepingFocus(account, () => fill(account, ...parts));
}
