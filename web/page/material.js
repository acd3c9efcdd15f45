// What the puzzles practise. It is typed once for the sheet or for a group, and a section may have its own.

import { catalog, kindNamed } from "./api.js";
import { button, fill, make } from "./dom.js";
import { choiceField, field, fold } from "./fields.js";
import { stepsInWords } from "./levels.js";
import { listField } from "./lists.js";
import { toast } from "./messages.js";
import { groups, isSame, moveProfile } from "./roll.js";
import { FIRST_SUMS, hasFirstPuzzles } from "./shelf.js";
import { edited, put, rebuild, state } from "./store.js";

const USUAL_STEPS = [-3, -2, -1, 1, 2, 3];

/** @param {Entries} entries */
function hasMaterial(entries) {
  return catalog.material.some(({ name }) => name in entries);
}

/** @param {Kind} kind */
export function groupsHaveMaterial(kind) {
  return Object.values(state.spec.groups ?? {}).some((group) => kind.material.some((name) => name in group));
}

/** Material of one sort takes the place of its partner. A section has only one of them all. */
const SORTS = [
  ["words", "theme"],
  ["questions", "sums"],
];

/**
 * Takes out the material that gives way to this one, and says whether a list of the teacher's own went.
 * @param {Scope} scope
 * @param {string} name
 */
function makeWayFor({ id, entries }, name) {
  const sorts = SORTS.filter((sort) => "type" in entries || sort.includes(name));
  const rivals = sorts.flat().filter((other) => other !== name && other in entries);
  for (const rival of rivals) put(entries, rival, undefined);
  const lists = rivals.filter((rival) => SORTS.some(([list]) => list === rival));
  for (const rival of rivals.filter((other) => !lists.includes(other))) {
    const box = document.getElementById(`f-${id}-${rival}`);
    if (box instanceof HTMLInputElement || box instanceof HTMLSelectElement) box.value = "";
  }
  if (lists.length > 0) toast(`That took the place of your ${lists[0]}. Undo brings them back.`);
  return (entries === state.spec && reachSections(name)) || lists.length > 0;
}

/**
 * What is given for the whole sheet counts for more than the samples that its sections came with. Tells whether any changed.
 * @param {string} name
 */
function reachSections(name) {
  const before = JSON.stringify(state.spec.puzzles);
  const isOfSums = SORTS[1].includes(name);
  if (isOfSums && hasFirstPuzzles() && isSample("words", state.spec.words)) {
    delete state.spec.words;
    state.spec.puzzles = structuredClone(FIRST_SUMS);
  }
  for (const section of state.spec.puzzles.filter(({ type }) => kindNamed(type).material.includes(name))) {
    for (const own of SORTS[Number(isOfSums)]) if (isSample(own, section[own])) put(section, own, undefined);
  }
  return JSON.stringify(state.spec.puzzles) !== before;
}

/**
 * Whether a template or a new section came with it.
 * @param {string} name
 * @param {unknown} value
 */
function isSample(name, value) {
  const ofTemplates = catalog.templates.flatMap(({ spec }) => [spec, ...spec.puzzles]);
  const holders = [...ofTemplates, ...catalog.kinds.map(({ sample }) => sample)];
  return value !== undefined && holders.some((holder) => JSON.stringify(holder[name]) === JSON.stringify(value));
}

/**
 * @param {Scope} scope
 * @param {string} name
 * @param {string} value
 */
function choose(scope, name, value) {
  rebuild(() => {
    put(scope.entries, name, value);
    if (value) makeWayFor(scope, name);
  });
}

/**
 * @param {Scope} scope
 * @param {OptionSpec} option
 */
function themeField(scope, option) {
  const themes = choiceField(scope, option, "None");
  const select = /** @type {HTMLSelectElement} */ (themes.querySelector("select"));
  select.oninput = () => choose(scope, option.name, select.value);
  return themes;
}

/**
 * A skill from a short list, or typed, as for other tables or a mix.
 * @param {Scope} scope
 * @param {OptionSpec} option
 */
function sumsField(scope, option) {
  const value = String(scope.entries.sums ?? "");
  const input = make("input", { value, autocomplete: "off", placeholder: "tables 6, 7" });
  input.oninput = () => {
    put(scope.entries, "sums", input.value);
    if (input.value && makeWayFor(scope, "sums")) rebuild(() => {});
    else edited();
  };
  const skills = catalog.skills.map(({ name, sample }) => new Option(`${name} (${sample})`, name));
  const properties = { id: `skill-${scope.id}`, ariaLabel: `Choose a skill: ${option.label}` };
  const select = make("select", properties, new Option("Skill…", ""), ...skills);
  select.oninput = () => select.value && choose(scope, "sums", select.value);
  return field(scope, option, input, make("div", { className: "pair" }, select, input));
}

/**
 * A box for words with a choice of themes, and one for sums with the teacher's own questions.
 * @param {Scope} scope
 * @param {OptionSpec[]} options
 * @param {string} [whose] Ends each label.
 */
export function materialFields(scope, options, whose = "") {
  const fieldFor = (/** @type {string} */ name, /** @type {string} */ label) => {
    const declared = options.find((option) => option.name === name);
    if (!declared) return [];
    const option = { ...declared, label: label + whose, help: "" };
    if (name === "theme") return [themeField(scope, option)];
    if (name === "sums") return [sumsField(scope, option)];
    return [listField(scope, option, () => makeWayFor(scope, name) && rebuild(() => {}))];
  };
  return [
    ...fieldFor("words", "Words"),
    ...fieldFor("theme", "Or a topic"),
    ...fieldFor("sums", "Sums"),
    ...fieldFor("questions", "Questions"),
  ];
}

/**
 * @param {Scope} scope
 * @param {string} group
 */
function stepSelect({ id, entries }, group) {
  const isByKind = typeof entries.step === "object";
  const steps = [...new Set([...USUAL_STEPS, Number(entries.step) || 1, 0])].sort((low, high) => low - high);
  const options = steps.map((step) => new Option(step ? stepsInWords(step) : "As the class", String(step)));
  const select = make("select", { id: `f-${id}-step` }, isByKind && new Option("By kind of puzzle", ""), ...options);
  select.value = isByKind ? "" : String(entries.step ?? 0);
  const byKind = entries.step;
  select.oninput = () => {
    put(entries, "step", select.value ? Number(select.value) || undefined : byKind);
    edited();
  };
  return make("div", { className: "field" }, make("label", { htmlFor: select.id }, `Puzzles for ${group}`), select);
}

/**
 * A group's entries stand in the spec only while they say something.
 * @param {string} group
 * @returns {Entries}
 */
function profileOf(group) {
  const { spec } = state;
  const [name, entries] = Object.entries(spec.groups ?? {}).find(([own]) => isSame(own, group)) ?? [group, {}];
  const settle = () => {
    const all = { ...spec.groups };
    put(all, name, Object.keys(entries).length > 0 ? entries : undefined);
    put(spec, "groups", Object.keys(all).length > 0 ? all : undefined);
    return true;
  };
  return new Proxy(entries, {
    set: (_, key, value) => Reflect.set(entries, key, value) && settle(),
    deleteProperty: (_, key) => Reflect.deleteProperty(entries, key) && settle(),
  });
}

/**
 * @param {string} group
 * @param {number} place
 */
function groupFold(group, place) {
  const scope = { id: `group-${place}`, entries: profileOf(group) };
  const title = `${group}: ${hasMaterial(scope.entries) ? "its own work" : "as the whole sheet"}`;
  return fold(scope.id, title, ...materialFields(scope, catalog.material, ` for ${group}`), stepSelect(scope, group));
}

/** @param {string} name Of a group that has words or steps, and no pupils. */
function strayGroup(name) {
  const options = groups().map((group) => new Option(group, group));
  const select = make("select", { ariaLabel: `Give what ${name} has to` }, new Option("Give it to…", ""), ...options);
  select.oninput = () => rebuild(() => moveProfile(name, select.value));
  const remove = button("Remove", () => rebuild(() => moveProfile(name)), { ariaLabel: `Remove the group ${name}` });
  return make("div", { className: "row" }, `${name} (not in the class)`, options.length > 0 && select, remove);
}

const ofGroups = make("div", { className: "stack" });

export function showGroupMaterial() {
  const strays = Object.keys(state.spec.groups ?? {}).filter((name) => !groups().some((own) => isSame(own, name)));
  fill(ofGroups, ...groups().map(groupFold), ...strays.map(strayGroup));
}

/** @param {Scope} scope */
export function sheetMaterial(scope) {
  showGroupMaterial();
  const [words, theme, sums, questions] = materialFields(scope, catalog.material);
  const own = fold("own-questions", "Your own questions", questions);
  own.open ||= "questions" in scope.entries;
  return [
    words,
    make("div", { className: "or" }, theme, sums),
    own,
    make("div", { id: "at-top-groups", className: "stack" }, ofGroups, make("div", { className: "messages" })),
  ];
}
