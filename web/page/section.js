// One section of the worksheet, as a card that opens.

import { catalog, kindNamed } from "./api.js";
import { audienceField, keepLevelField } from "./audience.js";
import { button, fill, make, removeButton } from "./dom.js";
import { choiceField, declared, fold, linesField, optionField, orNone, switchField, textField } from "./fields.js";
import { levelField, levelsOf } from "./levels.js";
import { materialFields } from "./material.js";
import { toast } from "./messages.js";
import { pictureField } from "./own-picture.js";
import { iconField, iconsField } from "./pictures.js";
import { resolved } from "./resolved.js";
import { showOpenSection } from "./sections.js";
import { edited, put, rebuild, rememberView, state } from "./store.js";

/**
 * For each card, what draws the parts of it that depend on the class, and those that depend on the preview.
 * @type {Record<"class" | "resolved", () => void>[]}
 */
const drawers = [];

/** @param {"class" | "resolved"} what */
export function showInCards(what) {
  for (const draw of drawers.slice(0, state.spec.puzzles.length)) draw[what]();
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
  const hasMaterial = kind.material.length > 0;
  const material = kind.options.filter((option) => catalog.material.some(({ name }) => name === option.name));
  /** @type {Record<"first" | "more", HTMLElement[]>} */
  const fields = { first: [], more: [] };
  fields[hasMaterial ? "first" : "more"].push(...materialFields(scope, material, " for this puzzle"));
  for (const option of kind.options) {
    if (material.includes(option)) continue;
    if (option.control === "picture") fields.first.push(pictureField(scope, option));
    else if (option.control === "icon") fields.first.push(iconField(scope, option));
    else if (option.name === "symbols") fields.first.push(iconsField(scope, option));
    else if (option.name in kind.sample) fields.first.push(linesField(scope, option));
    else fields[option.control === "number" && !hasMaterial ? "first" : "more"].push(optionField(scope, option));
  }
  return fields;
}

/**
 * An empty box shows what the age, the steps or the sheet's words put there.
 * @param {HTMLElement} card
 * @param {number} index
 */
function showChosen(card, index) {
  const chosen = resolved(index)?.options ?? {};
  for (const box of card.querySelectorAll("textarea, input")) {
    if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement)) continue;
    const value = chosen[box.id.replace(`f-${index}-`, "")];
    const usual = (box.dataset.usual ??= box.placeholder);
    const parts = [value ?? []].flat().map((part) => (typeof part === "object" ? Object.values(part)[0] : part));
    box.placeholder = parts.length > 0 ? `Now: ${parts.join(", ")}` : usual;
  }
}

/**
 * @param {number} index
 * @param {string} title
 */
function moves(index, title) {
  const { puzzles } = state.spec;
  const mover = (/** @type {string} */ sign, /** @type {string} */ way, /** @type {number} */ to) => {
    const move = () => {
      rebuild(() => {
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
    rebuild(() => {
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
  const [audience, keepLevel] = [audienceField(section, index), keepLevelField(section, index)];
  const level = levelField(section, index, kind);
  const heading = textField(scope, common("heading"), { placeholder: kind.title });
  const rules = linesField(scope, common("instructions", "Your own words, in place of the printed rules."));
  const setExample = (/** @type {boolean} */ isOn) => {
    put(section, "example", isOn);
    edited();
  };
  const example = switchField(scope, common("example"), false, setExample);
  const card = make(
    "details",
    { name: "section", open: state.openSection === index, oninput: () => fill(summary, gist(section)) },
    make("summary", { id: `section-${index}` }, make("strong", {}, kind.title), " ", summary),
    audience.element,
    level.element,
    keepLevel.element,
    make(
      "div",
      { className: "pair" },
      textField(scope, common("count"), { inputMode: "numeric", placeholder: "1" }),
      choiceField(scope, common("per_page"), "Auto"),
    ),
    ...first,
    fold(
      `more-${index}`,
      "More options",
      ...more,
      example,
      orNone(scope, "heading", "", "No heading", heading),
      orNone(scope, "instructions", "", "No rules", rules),
    ),
  );
  drawers[index] = {
    class() {
      audience.draw();
      fill(summary, gist(section));
    },
    resolved() {
      level.draw();
      keepLevel.draw();
      const box = /** @type {HTMLInputElement} */ (example.querySelector("input"));
      box.checked = Boolean(section.example ?? resolved(index)?.example);
      showChosen(card, index);
    },
  };
  drawers[index].class();
  drawers[index].resolved();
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
