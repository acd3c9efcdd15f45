// Undo and Redo, as buttons and keys, and the warning that the browser keeps nothing.

import { find } from "./dom.js";
import { isAskingToKeep } from "./keeping.js";
import { catchUp, historyState, redo, stale, undo } from "./store.js";

const undoButton = find("undo", HTMLButtonElement);
const redoButton = find("redo", HTMLButtonElement);

function show() {
  const { canUndo, canRedo, isKept } = historyState();
  undoButton.ariaDisabled = String(!canUndo);
  redoButton.ariaDisabled = String(!canRedo);
  find("not-kept", HTMLElement).hidden = isKept;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
  // What is typed in a dialog, or in a box that counts only once it is left, is the browser's to undo.
  const { target } = event;
  const isUnsettled = target instanceof HTMLInputElement && target.onchange && !target.oninput;
  if (isUnsettled || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redoButton : undoButton).click();
}

export function startUndo() {
  undoButton.onclick = () => historyState().canUndo && undo();
  redoButton.onclick = () => historyState().canRedo && redo();
  // Leaving a box can be a change of its own, which Undo would then take back in place of the one that was meant.
  undoButton.onmousedown = redoButton.onmousedown = (event) => event.preventDefault();
  addEventListener("keydown", onKey);
  // A tab that was asleep has missed the others' events.
  for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, catchUp);
  addEventListener("beforeunload", (event) => {
    const { isKept, canUndo } = historyState();
    if ((!isKept && canUndo) || isAskingToKeep()) event.preventDefault();
  });
  stale.addEventListener("history", show);
  show();
}
