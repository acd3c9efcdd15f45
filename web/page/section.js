// One section of the worksheet, as a card that opens.

import { catalog, kindNamed } from "./api.js";
import { audienceFields } from "./audience.js";
import { button, fill, make, removeButton } from "./dom.js";
import { choiceField, declared, fold, linesField, optionField, orNone, switchField, textField } from "./fields.js";
import { levelField, levelsOf } from "./levels.js";
import { wordsField } from "./lists.js";
import { toast } from "./messages.js";
import { pictureField } from "./own-picture.js";
import { iconField, iconsField } from "./pictures.js";
import { changeSections, showOpenSection } from "./sections.js";
import { edited, put, rememberView, state } from "./store.js";

/**
 * For each card, what draws the parts of it that depend on the class.
 * @type {(() => void)[]}
 */
const audienceDrawers = [];

export function showAudiences() {
  for (const draw of audienceDrawers.slice(0, state.spec.puzzles.length)) draw();
}

/** Whether a section that does not say has a worked example. */
function hasExamples() {
  return Boolean(state.spec.example ?? (state.spec.style === "playful" || Number(state.spec.age) <= 8));
}

/** @param {Section} section */
function gist(section) {
  const count = Number(section.count ?? 1);
  const what = [levelsOf(section).join(", "), count > 1 && `× ${count}`].filter(Boolean).join(" ");
  return [section.for && `for ${section.for.join(", ")}`, what].filter(Boolean).join(" · ");
}

/**
 * A kind's own options: those that say what is in the puzzle, its sliders, and the rest.
 * @param {Scope} scope
 * @param {Kind} kind
 */
function ownFields(scope, kind) {
  const words = kind.options.find((option) => option.control === "words");
  // What makes a sample, such as a theme, stands in for the teacher's own words.
  const standIns = Object.keys(kind.sample);
  const dropStandIns = () => {
    for (const name of standIns) {
      put(scope.entries, name, undefined);
      const control = document.getElementById(`f-${scope.id}-${name}`);
      if (control instanceof HTMLSelectElement) control.value = "";
    }
  };
  const standIn = (/** @type {OptionSpec} */ option) => {
    const field = choiceField(scope, { ...option, label: `Or a ${option.label.toLowerCase()}`, help: "" }, "None");
    const select = /** @type {HTMLSelectElement} */ (field.querySelector("select"));
    select.oninput = () => {
      const replaced = select.value && words && words.name in scope.entries ? words.name : null;
      changeSections(() => {
        put(scope.entries, option.name, select.value);
        if (replaced) put(scope.entries, replaced, undefined);
      });
      if (replaced) toast(`The ${option.label.toLowerCase()} took the place of your words. Undo brings them back.`);
    };
    return field;
  };
  /** @type {Record<"first" | "more", HTMLElement[]>} */
  const fields = { first: [], more: [] };
  for (const option of kind.options) {
    if (option.control === "words") fields.first.push(wordsField(scope, option, dropStandIns));
    else if (option.control === "picture") fields.first.push(pictureField(scope, option));
    else if (option.control === "icon") fields.first.push(iconField(scope, option));
    else if (option.name === "symbols") fields.first.push(iconsField(scope, option));
    else if (!words && standIns.includes(option.name)) fields.first.push(linesField(scope, option));
    else if (standIns.includes(option.name)) fields.first.push(standIn(option));
    else fields[option.control === "number" && !words ? "first" : "more"].push(optionField(scope, option));
  }
  return fields;
}

/**
 * @param {number} index
 * @param {string} title
 */
function moves(index, title) {
  const { puzzles } = state.spec;
  const mover = (/** @type {string} */ sign, /** @type {string} */ way, /** @type {number} */ to) => {
    const move = () => {
      changeSections(() => {
        [puzzles[index], puzzles[to]] = [puzzles[to], puzzles[index]];
        if ([index, to].includes(state.openSection)) state.openSection = index + to - state.openSection;
      });
      document.getElementById(`${way}-${to}`)?.focus();
    };
    const isStuck = to < 0 || to >= puzzles.length;
    const properties = { id: `${way}-${index}`, ariaLabel: `Move ${title} ${way}`, ariaDisabled: String(isStuck) };
    return button(sign, () => isStuck || move(), { className: "icon", title: `Move ${way}`, ...properties });
  };
  const remove = () => {
    changeSections(() => {
      puzzles.splice(index, 1);
      if (state.openSection >= index) state.openSection = state.openSection === index ? -1 : state.openSection - 1;
    });
    toast(`Removed ${title}.`);
    (document.getElementById(`section-${index}`) ?? document.getElementById("f-top-puzzles"))?.focus();
  };
  return make(
    "div",
    { className: "moves" },
    mover("↑", "up", index - 1),
    mover("↓", "down", index + 1),
    removeButton(remove, { ariaLabel: `Remove ${title}` }),
  );
}

/**
 * @param {Section} section
 * @param {number} index
 */
export function sectionCard(section, index) {
  const [kind, scope] = [kindNamed(section.type), { id: String(index), entries: section }];
  const common = (/** @type {string} */ name, help = "") => declared(catalog.section, name, help);
  const { first, more } = ownFields(scope, kind);
  const summary = make("span", { className: "gist" }, gist(section));
  const { audience, keepLevel, draw } = audienceFields(section, index);
  audienceDrawers[index] = () => {
    draw();
    fill(summary, gist(section));
  };
  const heading = textField(scope, common("heading"), { placeholder: kind.title });
  const rules = linesField(scope, common("instructions", "Your own words, in place of the printed rules."));
  const setExample = (/** @type {boolean} */ isOn) => {
    put(section, "example", isOn === hasExamples() ? undefined : isOn);
    edited();
  };
  const card = make(
    "details",
    { name: "section", open: state.openSection === index, oninput: () => fill(summary, gist(section)) },
    make("summary", { id: `section-${index}` }, make("strong", {}, kind.title), " ", summary),
    audience,
    levelField(section, index, kind),
    keepLevel,
    make(
      "div",
      { className: "pair" },
      textField(scope, common("count"), { type: "number", min: "1", placeholder: "1" }),
      choiceField(scope, common("per_page"), "Auto"),
    ),
    ...first,
    fold(
      `more-${index}`,
      "More options",
      ...more,
      switchField(scope, common("example"), Boolean(section.example ?? hasExamples()), setExample),
      orNone(scope, "heading", "", "No heading", heading),
      orNone(scope, "instructions", "", "No rules", rules),
    ),
  );
  card.ontoggle = () => {
    if (!card.isConnected) return;
    // A card that is drawn open toggles too, and should not turn the preview from a pupil who was picked.
    const wasOpened = card.open && state.openSection !== index;
    if (card.open || state.openSection === index) state.openSection = card.open ? index : -1;
    rememberView();
    if (wasOpened) showOpenSection();
  };
  const said = make("div", { className: "messages" });
  return make("li", { id: `at-${index}`, className: "section" }, card, moves(index, kind.title), said);
}
