// The whole form: title, sections, words, class, pages and book.

import { ageField } from "./age.js";
import { catalog } from "./api.js";
import { bookPart } from "./book.js";
import { classFields } from "./class.js";
import { button, fill, find, make } from "./dom.js";
import { declared, orNone, textField } from "./fields.js";
import { keepingFocus } from "./focus.js";
import { pageFields } from "./look.js";
import { sampleFor, sheetMaterial, showGroupMaterial } from "./material.js";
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
  pickKindAndLevel((kind, level) => addSection({ type: kind.name, level, ...sampleFor(kind) }));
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
  fill(
    form,
    make(
      "div",
      { id: "at-top", className: "part" },
      ageField(scope),
      orNone(scope, "title", "", "No title", title),
      make("div", { className: "messages" }),
    ),
    part("Puzzles", sections()),
    part("Words and sums", ...sheetMaterial(scope)),
    part("Class", ...classFields()),
    part("Pages", ...pageFields(scope)),
    part("Book", ...bookPart(scope)),
  );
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
