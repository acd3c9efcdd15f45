// Who gets a sheet, and how names are added.

import { catalog } from "./api.js";
import { button, counted, fill, find, make } from "./dom.js";
import { declared, field, flagField, textField, threeWayField } from "./fields.js";
import { keepingFocus } from "./focus.js";
import { forgetButton } from "./keeping.js";
import { listButton } from "./lists.js";
import { toast } from "./messages.js";
import { classShelf } from "./my-classes.js";
import { GivenList, showAccount } from "./reading.js";
import { register } from "./register.js";
import { entryOf, pupils } from "./roll.js";
import { hasOwnClass } from "./shelf.js";
import { classEdited, put, remember, stale, state } from "./store.js";

let adding = Promise.resolve();
/** @type {GivenList<Pupil> | undefined} The list that was given last. */
let list;
/** @type {Pupil[]} Its pupils as they were read, once they have joined the class. */
let joined = [];
/** Draws the class in the form as it now stands, which may be another than the one that asked for a list. */
let draw = () => {};

/** The other classes when the list joined. Undo may bring one of them into the form. */
let othersThen = "";

function dropList() {
  list?.cancel();
  [list, joined] = [undefined, []];
}

// Another class may have pupils of the same names, so a list does not outlast its own.
stale.addEventListener("other-class", dropList);
stale.addEventListener("restored", () => {
  list?.cancel();
  if (!listInClass() || othersThen !== otherClasses()) dropList();
});

function otherClasses() {
  return JSON.stringify(state.otherClasses);
}

/**
 * Why some names would get no sheets, if any would. A tap on a download can come before they have been read.
 * @returns {Promise<Diagnostic | null>}
 */
export async function namesLeftOut() {
  await addInTurn();
  if (!isAsking() && !state.unaddedNames.trim()) return null;
  (find("class-question", HTMLElement).querySelector("button") ?? find("f-top-names", HTMLElement)).focus();
  find("class-list", HTMLElement).scrollIntoView({ block: "center" });
  if (isAsking()) return { message: "a list of names is waiting", hint: "add it to the class, or replace the class" };
  const cause = list?.error ? `: ${list.error.message}` : "";
  return { message: `the names in the Names box were not added${cause}`, hint: "mend them, or empty the box" };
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
 * Another reading of a list, with the levels, groups and the like that the teacher has given its pupils since.
 * @param {Pupil[]} read
 */
function withChangesKept(read) {
  const parts = (/** @type {Pupil} */ pupil) => entryOf(pupil).name?.split(" ") ?? [];
  return read.map((pupil, row) => {
    const sharesName = (/** @type {Pupil} */ other) => parts(other).some((part) => parts(pupil).includes(part));
    const earlier = read.length === joined.length ? joined[row] : joined.find(sharesName);
    const now = earlier && pupils().findLast((own) => entryOf(own).name === entryOf(earlier).name);
    if (!earlier || !now) return pupil;
    const kept = { ...entryOf(pupil) };
    for (const key of /** @type {const} */ (["level", "group", "large_print", "pages", "age", "step", "marks"])) {
      if (entryOf(now)[key] !== entryOf(earlier)[key]) put(kept, key, entryOf(now)[key]);
    }
    return kept;
  });
}

/**
 * The list's pupils join the class, in place of those that it gave when it was read before.
 * @param {Pupil[]} others Who stays.
 */
function join(others) {
  if (!list?.listed) return;
  const { source, listed } = list;
  state.spec.pupils = [...others, ...withChangesKept(listed.entries)];
  if (pupils().length === 0) put(state.spec, "pupils", undefined);
  // More may have been typed while the list was read.
  if (joined.length === 0 && typeof source === "string") state.unaddedNames = state.unaddedNames.replace(source, "");
  joined = listed.entries;
  othersThen = otherClasses();
  classEdited();
}

/** Whether a second list waits to be told if it is more of the class or a new one. */
function isAsking() {
  return Boolean(list?.listed?.entries.length) && joined.length === 0;
}

/** @param {ListChoice} choice */
function read(choice) {
  return list?.read(choice, (entries) => {
    const hadExamples = pupils().length > 0 && !hasOwnClass();
    if (entries && joined.length > 0) join(without(joined));
    else if (entries && !hasOwnClass()) join([]);
    else if (entries && entries.length < 2) join(pupils());
    draw();
    if (hadExamples && hasOwnClass()) toast("Your pupils took the place of the example ones.");
  });
}

/** @param {File | string} source */
function give(source) {
  list?.cancel();
  list = new GivenList("pupils", source);
  joined = [];
  return read({});
}

/** Names that are refused stay in their box. */
async function addNames() {
  const isRead = list?.source === state.unaddedNames && joined.length === 0 && (list.listed || list.error);
  if (state.unaddedNames.trim() && !isRead) await give(state.unaddedNames);
}

function addInTurn() {
  return (adding = adding.then(addNames));
}

function listInClass() {
  return without(joined).length < pupils().length;
}

function question() {
  const answer = (/** @type {string} */ label, /** @type {() => void} */ act) =>
    button(label, () => {
      act();
      draw();
      find("f-top-names", HTMLElement).focus();
    });
  const dismiss = () => {
    if (list?.source === state.unaddedNames) state.unaddedNames = "";
    list = undefined;
    remember();
  };
  const sizes = `${counted(list?.listed?.entries.length ?? 0, "name")}, and the class has ${pupils().length} already`;
  return make(
    "div",
    { className: "message note choices", role: "group", ariaLabel: "Add or replace" },
    make("p", {}, `This list has ${sizes}.`),
    answer("Add to the class", () => join(pupils())),
    answer("Replace the class", () => join([])),
    answer("Cancel", dismiss),
  );
}

export function classFields() {
  const scope = { id: "top", entries: state.spec };
  const [shelf, asked] = [make("div", { id: "class-shelf" }), make("div", { id: "class-question", role: "status" })];
  const listed = make("div", { id: "class-table", className: "stack" });
  const placeholder = "Paste your class, or drop a file here";
  const names = make("textarea", { rows: 2, placeholder });
  const account = make("div", { id: "class-list", className: "account", role: "status" });
  const drawList = () => {
    keepingFocus(asked, () => fill(asked, isAsking() && question()));
    showAccount(account, joined.length === 0 || listInClass() ? list : undefined, read);
  };
  draw = () => {
    const unnamed = { ...declared(catalog.class, "pupils"), label: "Or a number of different sheets, without names" };
    const asNumber = { inputMode: "numeric", placeholder: "1" };
    keepingFocus(shelf, () => fill(shelf, classShelf()));
    keepingFocus(listed, () => fill(listed, pupils().length > 0 ? register() : textField(scope, unnamed, asNumber)));
    if (names.value !== state.unaddedNames) names.value = state.unaddedNames;
    drawList();
  };
  names.oninput = () => {
    state.unaddedNames = names.value;
    remember();
    // What was said of the box's earlier text no longer holds.
    if (joined.length === 0 && typeof list?.source === "string") list = undefined;
    drawList();
  };
  // Names that are left in the box would otherwise get no sheets. Drawing the form again is no way of leaving it.
  names.onblur = () => queueMicrotask(() => names.isConnected && document.hasFocus() && addInTurn());
  draw();

  const choose = listButton("Load a class list…", names, give);
  const buttons = make("div", { className: "row" }, button("Add names", addInTurn), choose);
  const about = { name: "names", label: "Names", help: "" };
  const further = [
    make(
      "p",
      { className: "help" },
      "Each pupil gets a named sheet with their own puzzles. Names never leave this computer.",
    ),
    shelf,
    listed,
    flagField(scope, declared(catalog.class, "same_puzzles", "Pupils of one level get the same boards.")),
    threeWayField(scope, declared(catalog.page, "show_level", "The key always shows it."), {
      unset: "Unless named pupils' levels differ",
      yes: "On every sheet",
      no: "On no sheet",
    }),
    forgetButton(),
  ];
  const box = field(scope, about, names, make("div", { className: "stack" }, names, buttons, asked, account));
  return { names: box, register: further };
}
