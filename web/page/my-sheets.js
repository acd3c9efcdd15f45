// The teacher's sheets, in the dialog that lists them.

import { button, counted, fill, find, make, removeButton } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { toast } from "./messages.js";
import { emptySheet, openSheet, sheetLabel, startSheet } from "./shelf.js";
import { remember, stale, state } from "./store.js";

const dialog = find("sheets", HTMLDialogElement);
const list = find("sheet-list", HTMLElement);
const name = find("sheet-name", HTMLInputElement);

/** @param {string | null} kept The name of the sheet that made way. */
export function whereItWent(kept) {
  return kept ? ` “${kept}” is under My sheets.` : "";
}

/**
 * @param {KeptSheet} sheet
 * @param {number} index
 */
function row({ name, spec }, index) {
  const open = () => {
    dialog.close();
    openSheet(index);
  };
  const remove = () => {
    state.otherSheets.splice(index, 1);
    remember();
  };
  const about = make("span", { className: "help" }, counted(spec.puzzles.length, "section"));
  return make(
    "li",
    { className: "row" },
    button(name, open),
    about,
    removeButton(remove, { ariaLabel: `Delete ${name}` }),
  );
}

function showSheets() {
  if (name.value !== state.sheetName) name.value = state.sheetName;
  name.placeholder = sheetLabel();
  const none = make(
    "li",
    { className: "help" },
    "A sheet that you have worked on is kept here when you start another.",
  );
  keepingFocus(list, () => fill(list, ...state.otherSheets.map(row), state.otherSheets.length === 0 && none));
}

export function startMySheets() {
  find("show-sheets", HTMLElement).onclick = () => dialog.showModal();
  find("new-sheet", HTMLElement).onclick = () => {
    dialog.close();
    toast(`Started a new sheet.${whereItWent(startSheet(emptySheet()))}`);
  };
  name.oninput = () => {
    state.sheetName = name.value;
    remember();
  };
  stale.addEventListener("history", showSheets);
  showSheets();
}
