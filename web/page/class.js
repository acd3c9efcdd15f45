// Who gets a sheet, and how names are added.

import { catalog } from "./api.js";
import { button, fill, make } from "./dom.js";
import { declared, field, flagField, textField } from "./fields.js";
import { listButton } from "./lists.js";
import { GivenList, showAccount } from "./reading.js";
import { register } from "./register.js";
import { entryOf, pupils } from "./roll.js";
import { classEdited, put, remember, state } from "./store.js";

let adding = Promise.resolve();
/** @type {GivenList<Pupil> | undefined} The list that was given last. */
let list;
/** Draws the class in the form as it now stands, which may be another than the one that asked for a list. */
let draw = () => {};

/** A tap on a download can come before the names that were just typed have been read. */
export function namesAdded() {
  return adding;
}

/**
 * The class without the pupils that a list added. Of two with one name, the later came from the list.
 * @param {Pupil[]} added
 */
function without(added) {
  const kept = [...pupils()];
  for (const pupil of added) {
    const index = kept.map((own) => entryOf(own).name).lastIndexOf(entryOf(pupil).name);
    if (index >= 0) kept.splice(index, 1);
  }
  return kept;
}

/**
 * Adds a list's pupils, in place of those that it gave when it was read before.
 * @param {GivenList<Pupil>} given
 * @param {ListChoice} choice
 */
function add(given, choice) {
  list = given;
  const earlier = given.listed?.entries ?? [];
  return given.read(choice, (added) => {
    if (added) {
      state.spec.pupils = [...without(earlier), ...added];
      if (pupils().length === 0) put(state.spec, "pupils", undefined);
      // More may have been typed while the list was read.
      const { source } = given;
      if (earlier.length === 0 && typeof source === "string")
        state.unaddedNames = state.unaddedNames.replace(source, "");
      classEdited();
    }
    draw();
  });
}

/** Names that are refused stay in their box. */
async function addNames() {
  if (state.unaddedNames.trim()) await add(new GivenList("pupils", state.unaddedNames), {});
}

/** The last list, unless all of its pupils have left the class. */
function listInView() {
  const added = list?.listed?.entries;
  return added && without(added).length === pupils().length ? undefined : list;
}

export function classFields() {
  const scope = { id: "top", entries: state.spec };
  const listed = make("div", { className: "stack" });
  const placeholder = "Type or paste names, or drop a file here.\nColumns for Group and Level are read too.";
  const names = make("textarea", { rows: 3, placeholder });
  const account = make("div", { id: "class-list", className: "account", role: "status" });
  draw = () => {
    const unnamed = { ...declared(catalog.class, "pupils"), label: "Or a number of different sheets, without names" };
    const asNumber = { type: "number", min: "1", placeholder: "1" };
    fill(listed, pupils().length > 0 ? register() : textField(scope, unnamed, asNumber));
    if (names.value !== state.unaddedNames) names.value = state.unaddedNames;
    showAccount(account, listInView(), (choice) => list && add(list, choice));
  };
  const addInTurn = () => (adding = adding.then(addNames));
  names.oninput = () => {
    state.unaddedNames = names.value;
    remember();
  };
  // Names that are left in the box would otherwise get no sheets.
  names.onblur = () => document.hasFocus() && addInTurn();
  draw();

  const choose = listButton("Load a class list…", names, (file) => add(new GivenList("pupils", file), {}));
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
