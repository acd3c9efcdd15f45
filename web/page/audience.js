// Who gets a section, and whether their own levels count in it.

import { button, counted, fill, make } from "./dom.js";
import { segments } from "./fields.js";
import { resolved } from "./resolved.js";
import { distinct, entryOf, groups, isKnown, isSame, pupils } from "./roll.js";
import { addSection } from "./sections.js";
import { put, rebuild, state } from "./store.js";

/**
 * @param {Section} section
 * @param {string[]} names
 */
function giveTo(section, names) {
  rebuild(() => put(section, "for", names.length > 0 ? names : undefined));
}

/**
 * Everyone, the groups, and whomever else the section names, even if they have left the class.
 * @param {Section} section
 * @param {number} index
 */
function ticks(section, index) {
  const chosen = section.for ?? [];
  const names = distinct([...groups(), ...chosen]);
  /** @type {[string, string][]} */
  const choices = [["all", "Everyone"]];
  const ticked = chosen.length === 0 ? ["all"] : [];
  // A place in the list stands for each name, which may hold any letters.
  for (const [place, name] of names.entries()) {
    choices.push([String(place), isKnown(name) ? name : `${name} (not in the class)`]);
    if (chosen.some((own) => isSame(own, name))) ticked.push(String(place));
  }
  const choose = (/** @type {string[]} */ values) => {
    const wantsEveryone = chosen.length > 0 && values.includes("all");
    giveTo(section, wantsEveryone ? [] : names.filter((_, place) => values.includes(String(place))));
  };
  return segments({ name: `for-${index}`, label: "Who it is for", type: "checkbox" }, choices, ticked, choose);
}

/**
 * @param {Section} section
 * @param {number} index
 */
function onePupil(section, index) {
  const names = distinct(pupils().map((pupil) => entryOf(pupil).name));
  const options = [new Option("A pupil…", ""), ...names.map((name) => new Option(name, name))];
  const select = make("select", { id: `for-pupil-${index}`, ariaLabel: "Give it to a pupil" }, ...options);
  select.onchange = () => giveTo(section, distinct([...(section.for ?? []), select.value]));
  return names.length > 0 && select;
}

/**
 * Offers the same section to the next group that has none of its kind, ready for that group's own words.
 * @param {Section} section
 * @param {number} index
 */
function copyForNextGroup(section, index) {
  const alike = state.spec.puzzles.filter((other) => other.type === section.type);
  const served = alike.flatMap((other) => other.for ?? []);
  const next = groups().find((group) => !served.some((name) => isSame(name, group)));
  if (!section.for || !next) return null;
  const copy = () => addSection({ ...structuredClone(section), for: [next] }, index + 1);
  return button(`+ Copy for ${next}`, copy, { className: "quiet copy" });
}

/**
 * @param {Section} section
 * @param {number} index
 */
function forField(section, index) {
  if (pupils().length < 2 && !section.for) return null;
  return make(
    "div",
    { id: `at-${index}-for`, className: "field stack audience" },
    make("div", { className: "row" }, make("span", { className: "label" }, "For"), onePupil(section, index)),
    (groups().length > 0 || section.for) && ticks(section, index),
    groups().length === 0 && !section.for && make("p", { className: "help" }, "Everyone. Groups are set under Class."),
    copyForNextGroup(section, index),
    make("div", { className: "messages" }),
  );
}

/**
 * The field, and a way to draw it again when the class has changed.
 * @param {Section} section
 * @param {number} index
 */
export function audienceField(section, index) {
  const element = make("div");
  return { element, draw: () => fill(element, forField(section, index)) };
}

/**
 * The field, and a way to show what the last preview told.
 * @param {Section} section
 * @param {number} index
 */
export function keepLevelField(section, index) {
  const box = make("input", { type: "checkbox", id: `f-${index}-pupil_levels` });
  box.oninput = () => rebuild(() => put(section, "pupil_levels", !box.checked));
  const warning = make("p", { className: "help" });
  const label = make("label", { className: "inline" }, box, "Keep this level for everyone");
  const said = make("div", { className: "messages" });
  const element = make("div", { id: `at-${index}-pupil_levels`, className: "field" }, warning, label, said);
  const draw = () => {
    const { pupil_levels = true, own_levels = 0, own_steps = 0 } = resolved(index) ?? {};
    element.hidden = own_levels + own_steps === 0 && section.pupil_levels === undefined;
    box.checked = !(section.pupil_levels ?? pupil_levels);
    warning.hidden = box.checked || own_levels === 0;
    fill(warning, make("mark", {}, `The pupils' own levels win over this one, for ${counted(own_levels, "pupil")}.`));
  };
  return { element, draw };
}
