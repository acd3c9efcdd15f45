// The class's name, and the teacher's other classes.

import { button, counted, make } from "./dom.js";
import { field } from "./fields.js";
import { hasOwnClass, openClass } from "./shelf.js";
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
