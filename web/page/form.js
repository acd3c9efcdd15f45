// The whole form: who, what and which puzzles, and further down the class, the pages and the book.

import { ageField } from "./age.js";
import { catalog } from "./api.js";
import { bookPart } from "./book.js";
import { classFields } from "./class.js";
import { button, fill, find, make } from "./dom.js";
import { declared, orNone, textField } from "./fields.js";
import { keepingFocus } from "./focus.js";
import { keepingField } from "./keeping.js";
import { showLesson, tiles } from "./lesson.js";
import { pageFields } from "./look.js";
import { groupsHaveMaterial, sheetMaterial, showGroupMaterial } from "./material.js";
import { pickKindAndLevel } from "./picker.js";
import { sectionCard, showInCards } from "./section.js";
import { addSection } from "./sections.js";
import { stale, state } from "./store.js";

const form = find("form", HTMLFormElement);

/**
 * @param {string} title
 * @param {...Node} children
 */
function part(title, ...children) {
  return make("section", { className: "part" }, make("h2", {}, title), ...children);
}

function pickSection() {
  pickKindAndLevel((kind, level, own) =>
    addSection({ type: kind.name, level, ...(groupsHaveMaterial(kind) ? {} : own) }),
  );
}

function sections() {
  return make(
    "div",
    { id: "at-top-puzzles", className: "stack" },
    make("ol", {}, ...state.spec.puzzles.map(sectionCard)),
    button("+ Add puzzles", pickSection, { id: "f-top-puzzles", className: "add" }),
  );
}

function draw() {
  const scrolled = form.scrollTop;
  const scope = { id: "top", entries: state.spec };
  const title = textField(scope, declared(catalog.page, "title"), { placeholder: "Puzzles", className: "title" });
  const { names, register } = classFields();
  const said = make("div", { id: "at-top", className: "stack" }, make("div", { className: "messages" }));
  fill(
    form,
    part("1. Who is it for?", make("div", { className: "who" }, ageField(scope), names), keepingField()),
    part("2. What are they practising?", ...sheetMaterial(scope)),
    part("3. Which puzzles?", tiles, sections(), orNone(scope, "title", "", "No title", title), said),
    part("Class", ...register),
    part("Pages", ...pageFields(scope)),
    part("Book", ...bookPart(scope)),
  );
  showLesson();
  form.scrollTop = scrolled;
}

export function startForm() {
  form.onsubmit = (event) => event.preventDefault();
  stale.addEventListener("form", () => keepingFocus(form, draw));
  stale.addEventListener("class", () => {
    showInCards("class");
    keepingFocus(form, showGroupMaterial);
  });
  stale.addEventListener("resolved", () => showInCards("resolved"));
  draw();
}
