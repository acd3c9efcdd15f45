// A section's level and its fine dial.

import { button, capitalised, fill, make } from "./dom.js";
import { segments } from "./fields.js";
import { pickLevel } from "./picker.js";
import { put, rebuild, state } from "./store.js";

/** A score reaches 2 either way, so a step of 5 never gives the same board twice. */
const STEP = 5;

/**
 * The last preview's first puzzle of each section.
 * @type {Map<number, PlacedPuzzle>}
 */
let measured = new Map();

/**
 * The lowest and the highest score that a section's other options allow, as the last preview told.
 * @type {WeakMap<Section, [number, number]>}
 */
const reaches = new WeakMap();

/**
 * @param {Section} section
 * @param {[number, number]} scores
 */
export function setReach(section, scores) {
  reaches.set(section, scores);
}

/** @param {Section} section */
export function levelsOf(section) {
  return [section.level ?? []].flat();
}

/** @param {PlacedPuzzle[]} puzzles */
export function showMeasures(puzzles) {
  measured = new Map(puzzles.toReversed().map((puzzle) => [puzzle.section, puzzle]));
  for (const index of state.spec.puzzles.keys()) {
    const [line, puzzle] = [document.getElementById(`measured-${index}`), measured.get(index)];
    if (line) fill(line, ...(puzzle ? measures(puzzle) : ["The pupil in the preview does not get this section."]));
  }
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
 * @param {number} [score]
 */
function aim(section, level, score) {
  rebuild(() => {
    put(section, "level", level);
    put(section, "score", score);
  });
}

/**
 * @param {Section} section
 * @param {number} index
 * @param {Kind} kind
 */
function dial(section, index, kind) {
  const reach = () => reaches.get(section) ?? [kind.levels[0].low, kind.levels[kind.levels.length - 1].high];
  const asked = String(section.score ?? "")
    .match(/\d+/g)
    ?.map(Number);
  const turn = (/** @type {number} */ step) => {
    const [lowest, highest] = reach();
    const band = kind.levels.find((level) => level.name === section.level);
    const shown = measured.get(index);
    // The preview may show a pupil who has a level of their own.
    const actual = shown && (!band || shown.level === band.name) ? shown.score : (band?.low ?? lowest) + 2 * STEP;
    const from = asked ? (asked[0] + asked[asked.length - 1]) / 2 : actual;
    const score = Math.min(highest, Math.max(lowest, Math.round(from + step)));
    aim(section, kind.levels.find((level) => score <= level.high)?.name, score);
  };
  const key = (/** @type {string} */ label, /** @type {number} */ step, /** @type {number} */ end) => {
    const isAtEnd = Number(section.score) === end;
    return button(label, () => turn(step), { id: `dial-${index}-${step}`, ariaDisabled: String(isAtEnd) });
  };
  const reading = make("span", { className: "reading" }, asked ? `Score ${asked.join("–")}` : "Any score");
  return make(
    "div",
    { className: "dial" },
    key("− Easier", -STEP, reach()[0]),
    reading,
    key("Harder +", STEP, reach()[1]),
  );
}

/**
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
  const shown = measured.get(index);
  return make(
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
    make(
      "div",
      { id: `at-${index}-score` },
      !areSeveral && dial(section, index, kind),
      make("div", { className: "messages" }),
    ),
    make(
      "p",
      { id: `measured-${index}`, className: "help measured" },
      ...(shown?.kind === kind.name ? measures(shown) : []),
    ),
    make("div", { className: "messages" }),
  );
}
