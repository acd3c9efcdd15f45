// The class's name, the teacher's other classes, and forgetting them all.

import { button, counted, find, make } from "./dom.js";
import { field } from "./fields.js";
import { toast } from "./messages.js";
import { forgetNames, hasOwnClass, openClass } from "./shelf.js";
import { remember, state } from "./store.js";

/** Nothing until there is a class. */
export function classShelf() {
  if (!hasOwnClass() && state.otherClasses.length === 0) return null;
  const name = make("input", { value: state.className, placeholder: "My class", autocomplete: "off" });
  name.oninput = () => {
    state.className = name.value;
    remember();
  };
  const other = (/** @type {KeptClass} */ { name, pupils }, /** @type {number} */ index) =>
    button(name, () => openClass(index), { title: counted(pupils.length, "pupil"), ariaLabel: `Switch to ${name}` });
  const start = button("+ New class", () => openClass(), { className: "quiet" });
  const others = make("div", { className: "choices" }, ...state.otherClasses.map(other), start);
  const about = { name: "class-name", label: "This class is called", help: "" };
  return field({ id: "top", entries: {} }, about, name, make("div", { className: "stack" }, name, others));
}

export function forgetButton() {
  const dialog = find("forget", HTMLDialogElement);
  find("forget-now", HTMLElement).onclick = () => {
    dialog.close();
    forgetNames();
    toast("This browser has forgotten every name.");
  };
  return button("Forget every name", () => dialog.showModal(), { id: "forget-names", className: "quiet copy" });
}
