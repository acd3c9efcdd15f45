// The question whether to keep classes on this computer, and forgetting every name.

import { button, fill, find, make } from "./dom.js";
import { switchField } from "./fields.js";
import { keepingFocus } from "./focus.js";
import { toast } from "./messages.js";
import { namesIn } from "./names.js";
import { distinct } from "./roll.js";
import { runs, runsSettled } from "./runs.js";
import { forgetNames } from "./shelf.js";
import { keepNames, keeping, meetEveryName, namesInSheets, stale, state } from "./store.js";

const MOST_WORDS = 12;

let place = make("div");
/** It is drawn again only when it has something else to say, so that no press is lost. */
let drawnFor = "";

export function isAskingToKeep() {
  return keeping.keepsNames === null && namesIn(state).length > 0;
}

/** @param {string[]} words */
function listed(words) {
  const each = distinct(words);
  return each.slice(0, MOST_WORDS).join(", ") + (each.length > MOST_WORDS ? " and more" : "");
}

function question() {
  return make(
    "div",
    { className: "message note choices", role: "group", ariaLabel: "Keep this class?" },
    make(
      "p",
      {},
      make("strong", {}, "Keep this class on this computer?"),
      " Others who use this browser could then read the names. Until you say yes, they go when you close or reload this tab.",
    ),
    button("Yes, keep it", () => keepNames(true)),
    button("No, it is shared", () => keepNames(false)),
  );
}

/** @param {string[]} words Those of the sheets that are also names. */
function answer(words) {
  const also =
    words.length > 0
      ? ` So do these words in your sheets, and the keys to puzzles that hold them: ${listed(words)}.`
      : "";
  const help = keeping.keepsNames
    ? "Untick on a shared computer."
    : `The names go when you close or reload this tab.${also}`;
  const about = { name: "keeps-names", label: "Keep my classes on this computer", help };
  return switchField({ id: "top", entries: {} }, about, Boolean(keeping.keepsNames), keepNames);
}

function draw() {
  const words = keeping.keepsNames === false ? namesInSheets() : [];
  const facts = JSON.stringify([keeping.keepsNames, isAskingToKeep(), words]);
  if (facts === drawnFor) return;
  drawnFor = facts;
  keepingFocus(place, () => fill(place, isAskingToKeep() && question(), keeping.keepsNames !== null && answer(words)));
}

export function keepingField() {
  place = make("div", { id: "keeping", className: "stack" });
  drawnFor = "";
  draw();
  return place;
}

export function forgetButton() {
  const ask = () => {
    meetEveryName(runs().flatMap((run) => run.names));
    const words = namesInSheets();
    fill(find("forget-words", HTMLElement), words.length > 0 && `These go from your sheets: ${listed(words)}.`);
    find("forget", HTMLDialogElement).showModal();
  };
  return button("Forget every name", ask, { id: "forget-names", className: "quiet copy" });
}

export function startKeeping() {
  const dialog = find("forget", HTMLDialogElement);
  dialog.onclose = () => fill(find("forget-words", HTMLElement));
  find("forget-now", HTMLElement).onclick = async () => {
    dialog.close();
    forgetNames();
    await runsSettled();
    toast("This browser has forgotten every name.");
  };
  stale.addEventListener("history", draw);
}
