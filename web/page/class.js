// Who gets a sheet, and how names are added.

import { catalog, explained } from "./api.js";
import { button, fill, make } from "./dom.js";
import { declared, field, flagField, textField } from "./fields.js";
import { listFile, readList } from "./lists.js";
import { message } from "./messages.js";
import { register } from "./register.js";
import { pupils } from "./roll.js";
import { classEdited, put, remember, state } from "./store.js";

let adding = Promise.resolve();

/** A tap on a download can come before the names that were just typed have been read. */
export function namesAdded() {
  return adding;
}

export function classFields() {
  const scope = { id: "top", entries: state.spec };
  const listed = make("div", { className: "stack" });
  const draw = () => {
    const unnamed = { ...declared(catalog.class, "pupils"), label: "Or a number of different sheets, without names" };
    const asNumber = { type: "number", min: "1", placeholder: "1" };
    fill(listed, pupils().length > 0 ? register() : textField(scope, unnamed, asNumber));
  };
  let beforeLastList = 0;
  const add = (/** @type {Pupil[]} */ added, isReadAgain = false) => {
    if (!isReadAgain) beforeLastList = pupils().length;
    state.spec.pupils = [...pupils().slice(0, beforeLastList), ...added];
    if (pupils().length === 0) put(state.spec, "pupils", undefined);
    draw();
    classEdited();
  };

  const placeholder = "Type or paste names, or drop a file here.\nColumns for Group and Level are read too.";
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
    listed,
    flagField(scope, declared(catalog.class, "same_puzzles", "Pupils of one level get the same boards.")),
    flagField(scope, declared(catalog.page, "show_level", "Untick to keep levels on the key alone."), true),
  ];
}
