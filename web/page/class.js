// Who gets a sheet, and at which level.

import { catalog, explained } from "./api.js";
import { button, capitalised, counted, fill, make } from "./dom.js";
import { declared, field, flagField, textField } from "./fields.js";
import { listFile, readList } from "./lists.js";
import { message } from "./messages.js";
import { edited, put, remember, state, rebuild } from "./store.js";

let adding = Promise.resolve();

/** A tap on a download can come before the names that were just typed have been read. */
export function namesAdded() {
  return adding;
}

function pupils() {
  return Array.isArray(state.spec.pupils) ? state.spec.pupils : [];
}

/**
 * @param {Pupil} given
 * @param {number} index
 * @param {() => void} redraw
 */
function pupilRow(given, index, redraw) {
  const pupil = typeof given === "string" ? { name: given } : { ...given };
  const change = (/** @type {"name" | "level"} */ key, /** @type {string} */ value) => {
    put(pupil, key, value.trim() ? value : "");
    // A pupil without a name is counted.
    put(pupil, "pupils", pupil.name ? undefined : 1);
    pupils()[index] = pupil;
    edited();
  };
  const who = pupil.name ?? `pupil ${index + 1}`;
  const name = make("input", { value: pupil.name ?? "", ariaLabel: `Name of pupil ${index + 1}`, autocomplete: "off" });
  name.oninput = () => change("name", name.value);
  const usual = catalog.kinds[0].levels.map((level) => level.name);
  const levels = [...new Set([...usual, pupil.level ?? usual[0]])].map((own) => new Option(capitalised(own), own));
  const level = make("select", { ariaLabel: `Level for ${who}` }, new Option("Same level", ""), ...levels);
  level.value = pupil.level ?? "";
  level.oninput = () => change("level", level.value);
  const remove = () => {
    pupils().splice(index, 1);
    redraw();
    document.getElementById(`drop-${Math.min(index, pupils().length - 1)}`)?.focus();
  };
  const cross = button("×", remove, { id: `drop-${index}`, className: "icon", ariaLabel: `Remove ${who}` });
  return make("li", {}, name, pupil.group && make("span", { className: "help" }, pupil.group), level, cross);
}

export function classFields() {
  const scope = { id: "top", entries: state.spec };
  const register = make("div", { className: "stack" });
  const draw = () => {
    if (pupils().length === 0) {
      const unnamed = { ...declared(catalog.class, "pupils"), label: "Or a number of different sheets, without names" };
      return fill(register, textField(scope, unnamed, { type: "number", min: "1", placeholder: "1" }));
    }
    const clear = () => rebuild(() => put(state.spec, "pupils", undefined), "Removed the class.");
    const count = make("span", { className: "label" }, counted(pupils().length, "pupil"));
    const rows = make("ul", { className: "pupils" }, ...pupils().map((pupil, index) => pupilRow(pupil, index, redraw)));
    const head = make("div", { className: "row" }, count, button("Remove all", clear, { className: "quiet" }));
    const said = make("div", { className: "messages" });
    fill(register, make("div", { id: "at-top-pupils", className: "stack" }, head, said, rows));
  };
  const redraw = () => {
    if (pupils().length === 0) put(state.spec, "pupils", undefined);
    draw();
    edited();
  };
  let beforeLastList = 0;
  const add = (/** @type {Pupil[]} */ added, isReadAgain = false) => {
    if (!isReadAgain) beforeLastList = pupils().length;
    state.spec.pupils = [...pupils().slice(0, beforeLastList), ...added];
    redraw();
  };

  const placeholder = "Type or paste names, or drop a file here.";
  const names = make("textarea", { rows: 3, value: state.unaddedNames, placeholder });
  const { choose, account } = listFile("pupils", names, add);
  const keepNames = () => {
    state.unaddedNames = names.value;
    remember();
  };
  const addNames = async () => {
    const typed = names.value;
    if (!typed.trim()) return;
    names.value = "";
    try {
      const { entries, notes } = await readList("pupils", typed);
      add(entries);
      fill(account, ...notes.map((note) => message(note, "note")));
    } catch (fault) {
      names.value = typed;
      fill(account, message(explained(fault), "error"));
    }
    keepNames();
  };
  const addInTurn = () => (adding = adding.then(addNames));
  names.oninput = keepNames;
  // Names that are left in the box would otherwise get no sheets.
  names.onblur = () => document.hasFocus() && addInTurn();
  draw();

  const buttons = make("div", { className: "row" }, button("Add names", addInTurn), choose);
  const about = { name: "names", label: "Names", help: "" };
  return [
    make(
      "p",
      { className: "help" },
      "Each pupil gets a named sheet with their own puzzles. Names stay on this computer.",
    ),
    field(scope, about, names, make("div", { className: "stack" }, names, buttons, account)),
    register,
    flagField(scope, declared(catalog.class, "same_puzzles", "Pupils of one level get the same boards.")),
    flagField(scope, declared(catalog.page, "show_level", "Untick to keep levels on the key alone."), true),
  ];
}
