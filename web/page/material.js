// What the puzzles practise. It is typed once for the sheet or for a group, and a section may have its own.

import { catalog } from "./api.js";
import { button, fill, make } from "./dom.js";
import { choiceField, fold } from "./fields.js";
import { stepsInWords } from "./levels.js";
import { wordsField } from "./lists.js";
import { toast } from "./messages.js";
import { groups, isSame, moveProfile } from "./roll.js";
import { edited, put, rebuild, state } from "./store.js";

const USUAL_STEPS = [-3, -2, -1, 1, 2, 3];

/** @param {Entries} entries */
function hasMaterial(entries) {
  return catalog.material.some(({ name }) => name in entries);
}

/**
 * What a new section starts with: nothing, where it can take the sheet's or the groups'.
 * @param {Kind} kind
 */
export function sampleFor(kind) {
  const holders = [state.spec, ...Object.values(state.spec.groups ?? {})];
  return holders.some((holder) => kind.material.some((name) => name in holder)) ? {} : kind.sample;
}

/**
 * A box for words and a choice of themes. Each takes the other's place.
 * @param {Scope} scope
 * @param {OptionSpec[]} options
 * @param {string} [whose] Ends each label.
 */
export function materialFields(scope, options, whose = "") {
  const [words, theme] = ["words", "theme"].map((name) => options.find((option) => option.name === name));
  if (!words || !theme) return [];
  const themes = choiceField(scope, { ...theme, label: `Or a theme${whose}`, help: "" }, "None");
  const select = /** @type {HTMLSelectElement} */ (themes.querySelector("select"));
  select.oninput = () => {
    const replaces = select.value !== "" && "words" in scope.entries;
    rebuild(() => {
      put(scope.entries, "theme", select.value);
      if (replaces) put(scope.entries, "words", undefined);
    });
    if (replaces) toast("The theme took the place of your words. Undo brings them back.");
  };
  const dropTheme = () => put(scope.entries, "theme", (select.value = ""));
  return [wordsField(scope, { ...words, label: words.label + whose }, dropTheme), themes];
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
  const title = `${group}: ${hasMaterial(scope.entries) ? "its own words" : "as the whole sheet"}`;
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
  return [
    ...materialFields(scope, catalog.material, " for all puzzles"),
    make("div", { id: "at-top-groups", className: "stack" }, ofGroups, make("div", { className: "messages" })),
  ];
}
