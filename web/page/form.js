// The whole form: title, sections, class and pages.

import { catalog } from "./api.js";
import { classFields } from "./class.js";
import { button, fill, find, make } from "./dom.js";
import { choiceField, declared, flagField, linesField, textField } from "./fields.js";
import { pickKindAndLevel } from "./picker.js";
import { sectionCard } from "./section.js";
import { rebuild, stale, state } from "./store.js";

const form = find("form", HTMLFormElement);

/**
 * @param {string} title
 * @param {...Node} children
 */
function part(title, ...children) {
  return make("section", { className: "part" }, make("h2", {}, title), ...children);
}

function addSection() {
  pickKindAndLevel((kind, level) => {
    rebuild(() => (state.openSection = state.spec.puzzles.push({ type: kind.name, level, ...kind.sample }) - 1));
    document.getElementById(`section-${state.openSection}`)?.focus();
  });
}

function sections() {
  return make(
    "div",
    { id: "at-top-puzzles", className: "stack" },
    make("ol", {}, ...state.spec.puzzles.map(sectionCard)),
    button("+ Add puzzles", addSection, { id: "f-top-puzzles", className: "add" }),
  );
}

/** @param {Scope} scope */
function pageFields(scope) {
  const having = (/** @type {string} */ control) => catalog.page.filter((option) => option.control === control);
  const choices = having("choice").map((option) => choiceField(scope, { ...option, help: "" }, null));
  const flags = having("flag").filter((option) => option.name !== "show_level");
  return [
    make("div", { className: "pair" }, ...choices),
    ...flags.map((option) => flagField(scope, option)),
    linesField(scope, declared(catalog.page, "instructions", "A line of your own under the name and date.")),
    textField(scope, declared(catalog.page, "seed", "The same seed gives the same puzzles again.")),
  ];
}

function draw() {
  const [focused, scrolled] = [document.activeElement?.id, form.scrollTop];
  const scope = { id: "top", entries: state.spec };
  const title = textField(scope, declared(catalog.page, "title"), { placeholder: "Puzzles", className: "title" });
  fill(
    form,
    make("div", { id: "at-top", className: "part" }, title, make("div", { className: "messages" })),
    part("Puzzles", sections()),
    part("Class", ...classFields()),
    part("Pages", ...pageFields(scope)),
  );
  form.scrollTop = scrolled;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export function startForm() {
  form.onsubmit = (event) => event.preventDefault();
  stale.addEventListener("form", draw);
  draw();
}
