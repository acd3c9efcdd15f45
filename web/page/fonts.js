// Fonts for letters that the built-in ones lack: which are in use, and adding one where the door allows it.

import { button, chooseFile, fill, make, removeButton } from "./dom.js";
import { addedFonts } from "./door.js";
import { message, offerFonts, toast } from "./messages.js";
import { Refusal, explained } from "./refusal.js";
import { stale } from "./store.js";

const list = make("ul", { className: "stack", ariaLabel: "Added fonts" });

/** @param {File} file */
export async function addFont(file) {
  try {
    const hint = "install it, start puzzlesheet again, and it is used for any letters that the built-in fonts lack";
    if (!addedFonts) throw new Refusal({ message: "this page takes its fonts from the computer", hint });
    const isKept = await addedFonts.add(file);
    const unkept = { message: "this browser will not keep it", hint: "add it again next time" };
    const added = `Added the font ${file.name}.`;
    toast(isKept ? added : make("div", {}, added, message(unkept, "note")));
  } catch (fault) {
    toast(make("div", {}, file.name, message(explained(fault), "error", "file")));
  }
}

function addFontButton() {
  return addedFonts && button("Add a font…", () => chooseFile(".ttf,.otf,.ttc,.otc,.zip", addFont));
}

function drawList() {
  const row = (/** @type {string} */ name) => {
    const remove = removeButton(() => addedFonts?.remove(name), { ariaLabel: `Remove the font ${name}` });
    return make("li", { className: "row" }, name, remove);
  };
  fill(list, ...(addedFonts?.names() ?? []).map(row));
  list.hidden = list.childElementCount === 0;
}

/** What is said of fonts stands here, through either door. */
export function fontsField() {
  drawList();
  const help = "For names and words in Arabic, Hebrew, Hindi, Chinese and other scripts. It is kept in this browser.";
  return make(
    "div",
    { id: "at-top-font", className: "stack" },
    addedFonts && make("div", { className: "row" }, make("p", { className: "help" }, help), addFontButton()),
    list,
    make("div", { className: "messages" }),
  );
}

export function startFonts() {
  offerFonts(addFontButton);
  addedFonts?.events.addEventListener("change", () => {
    drawList();
    stale.dispatchEvent(new Event("fonts"));
    stale.dispatchEvent(new Event("spec"));
  });
}
