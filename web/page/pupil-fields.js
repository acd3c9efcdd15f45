// The controls for one pupil's name, group, level and pages.

import { catalog } from "./api.js";
import { button, capitalised, counted, make } from "./dom.js";
import { typeSizes } from "./fields.js";
import { change, entryOf, followRenaming, pupils, regroup } from "./roll.js";
import { classEdited, edited, rebuild, state } from "./store.js";

const USUAL_PAGES = [1, 2, 3, 4, 5, 6, 8, 10];

/**
 * @param {PupilEntry} pupil
 * @param {number} index
 */
export function nameInput(pupil, index) {
  const input = make("input", {
    id: `name-of-${index}`,
    value: pupil.name ?? "",
    ariaLabel: `Name of pupil ${index + 1}`,
    autocomplete: "off",
  });
  let settled = pupil.name;
  input.oninput = () => {
    change(index, "name", input.value.trim());
    edited();
  };
  // Sections follow only a finished name: on its way it may spell someone else's.
  input.onchange = () => {
    followRenaming(settled, input.value.trim());
    settled = input.value.trim() || settled;
    classEdited();
  };
  return input;
}

/**
 * @param {number} index
 * @param {() => void} showGroups
 */
export function groupInput(index, showGroups) {
  const input = make("input", {
    value: entryOf(pupils()[index]).group ?? "",
    className: "group",
    id: `group-of-${index}`,
  });
  input.setAttribute("list", "groups");
  input.onchange = () => {
    input.value = regroup([index], input.value.trim());
    showGroups();
    classEdited();
  };
  return input;
}

/**
 * @param {string | undefined} given
 * @param {(level: string) => void} choose
 */
export function levelSelect(given, choose) {
  const usual = catalog.kinds[0].levels.map((level) => level.name);
  const levels = [...new Set([...usual, given ?? usual[0]])].map((own) => new Option(capitalised(own), own));
  const select = make("select", {}, new Option("Same", ""), ...levels);
  select.value = given ?? "";
  select.oninput = () => choose(select.value);
  return select;
}

/**
 * @param {PupilEntry} pupil
 * @param {number} index
 */
export function pagesSelect(pupil, index) {
  const numbers = [...new Set([...USUAL_PAGES, pupil.pages ?? 1])].sort((low, high) => low - high);
  const options = numbers.map((pages) => new Option(`At most ${counted(pages, "page")}`, String(pages)));
  const select = make("select", {}, new Option("Pages as for the class", ""), ...options);
  select.value = String(pupil.pages ?? "");
  select.oninput = () => {
    change(index, "pages", select.value && Number(select.value));
    edited();
  };
  return select;
}

/** @param {PupilEntry} pupil */
export function isLarge(pupil) {
  return Boolean(pupil.large_print ?? state.spec.large_print);
}

/**
 * @param {PupilEntry} pupil
 * @param {number} index
 */
export function largePrintButton(pupil, index) {
  const toggle = () =>
    rebuild(() => {
      const wantsLarge = !isLarge(pupil);
      change(index, "large_print", wantsLarge === Boolean(state.spec.large_print) ? undefined : wantsLarge);
      if (!wantsLarge) change(index, "pages", undefined);
    });
  const look = { id: `large-${index}`, className: "icon", title: "Large print" };
  return button("Aa", toggle, { ...look, ariaPressed: String(isLarge(pupil)) });
}

/**
 * @param {PupilEntry} pupil
 * @param {number} index
 */
export function typeSizeSelect(pupil, index) {
  const select = typeSizes(pupil.large_print ?? state.spec.large_print, (size) => {
    change(index, "large_print", size);
    edited();
  });
  select.id = `type-size-${index}`;
  return select;
}
