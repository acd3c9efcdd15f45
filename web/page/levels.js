// A section's level and its fine dial.

import { button, capitalised, counted, fill, make } from "./dom.js";
import { segments } from "./fields.js";
import { pickLevel } from "./picker.js";
import { dialOf, firstPuzzle, resolved } from "./resolved.js";
import { edited, put, rebuild } from "./store.js";

/** @param {Section} section */
export function levelsOf(section) {
  return [section.level ?? []].flat();
}

/** @param {PlacedPuzzle} puzzle */
function measures({ number, level, score, minutes, measured, shortfall }) {
  const headline = `Puzzle ${number} is ${level}: score ${score}, about ${minutes} min.`;
  return [
    make("strong", {}, headline),
    ` ${measured}`,
    shortfall && make("mark", {}, "Only the closest match: see the note under it."),
  ];
}

/**
 * @param {Section} section
 * @param {string | string[] | undefined} level
 */
function aim(section, level) {
  rebuild(() => {
    put(section, "level", level);
    put(section, "score", undefined);
    put(section, "step", undefined);
  });
}

/** @param {number} step */
export function stepsInWords(step) {
  return `${counted(Math.abs(step), "step")} ${step < 0 ? "easier" : "harder"}`;
}

/**
 * @param {Section} section
 * @param {number} index
 */
function dial(section, index) {
  const key = (/** @type {string} */ label, /** @type {"easier" | "harder"} */ way) => {
    const turn = () => {
      put(section, "step", (dialOf(section)[way] ?? section.step) || undefined);
      draw();
      edited();
    };
    return button(label, turn, { id: `dial-${index}-${way}` });
  };
  const [easier, harder] = [key("− Easier", "easier"), key("Harder +", "harder")];
  const reading = make("span", { className: "reading" });
  const draw = () => {
    const { step, ...ends } = dialOf(section);
    const parts = [section.score && `Score ${section.score}`, step && stepsInWords(step)];
    fill(reading, parts.filter(Boolean).join(", ") || "As usual");
    easier.ariaDisabled = String(ends.easier === null);
    harder.ariaDisabled = String(ends.harder === null);
  };
  return { element: make("div", { className: "dial" }, easier, reading, harder), draw };
}

/**
 * The field, and a way to show what the last preview told.
 * @param {Section} section
 * @param {number} index
 * @param {Kind} kind
 */
export function levelField(section, index, kind) {
  const [levels, areSeveral] = [levelsOf(section), Array.isArray(section.level)];
  /** @type {[string, string][]} */
  const choices = kind.levels.map(({ name }) => [name, capitalised(name)]);
  if (!areSeveral) choices.push(["", "Auto"]);
  const choose = (/** @type {string[]} */ chosen) => {
    const several = chosen.length > 0 ? chosen : levels;
    aim(section, areSeveral ? several : chosen[0]);
  };
  const group = /** @type {const} */ ({
    name: `level-${index}`,
    label: "Level",
    type: areSeveral ? "checkbox" : "radio",
  });
  const several = make("input", { type: "checkbox", id: `several-${index}`, checked: areSeveral });
  several.oninput = () => aim(section, areSeveral ? levels[0] : [levels[0] ?? kind.levels[0].name]);
  const compare = () => pickLevel(kind, (_, level) => aim(section, level));
  const steps = dial(section, index);
  const measured = make("p", { id: `measured-${index}`, className: "help measured" });
  const draw = () => {
    const puzzle = firstPuzzle(index);
    steps.draw();
    if (!puzzle) fill(measured, resolved(index) && "The pupil in the preview does not get this section.");
    else fill(measured, ...(puzzle.kind === kind.name ? measures(puzzle) : []));
  };
  const element = make(
    "div",
    { id: `at-${index}-level`, className: "field stack" },
    make(
      "div",
      { className: "row" },
      make("span", { className: "label" }, "Level"),
      make("label", { className: "inline" }, several, "Several"),
      button("Compare levels", compare, { className: "quiet", id: `compare-${index}` }),
    ),
    segments(group, choices, levels.length > 0 ? levels : [""], choose),
    make("div", { id: `at-${index}-score` }, steps.element, make("div", { className: "messages" })),
    measured,
    make("div", { className: "messages" }),
  );
  return { element, draw };
}
