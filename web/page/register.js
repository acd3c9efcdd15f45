// The pupils one by one, each with a group, a level and a size of print, and the groups that they make.

import { ageSelect } from "./age.js";
import { catalog } from "./api.js";
import { button, capitalised, counted, fill, find, make } from "./dom.js";
import { entryOf, followRemoval, followRenaming, groups, isKnown, isSame, pupils } from "./roll.js";
import { classEdited, edited, put, rebuild, state } from "./store.js";

const USUAL_PAGES = [1, 2, 3, 4, 5, 6, 8, 10];

/** @param {number} index */
function who(index) {
  return entryOf(pupils()[index]).name ?? `pupil ${index + 1}`;
}

/**
 * @param {number} index
 * @param {keyof PupilEntry} key
 * @param {string | number | boolean | undefined} value
 */
function change(index, key, value) {
  const pupil = { ...entryOf(pupils()[index]) };
  put(pupil, key, value);
  // A pupil without a name is counted.
  put(pupil, "pupils", pupil.name ? undefined : 1);
  pupils()[index] = pupil;
}

/**
 * @param {PupilEntry} pupil
 * @param {number} index
 */
function nameInput(pupil, index) {
  const input = make("input", {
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
function groupInput(index, showGroups) {
  const current = () => entryOf(pupils()[index]).group;
  const input = make("input", { value: current() ?? "", className: "group", id: `group-of-${index}` });
  input.setAttribute("list", "groups");
  input.onchange = () => {
    const [before, typed] = [current(), input.value.trim()];
    const isNew = typed !== "" && !isKnown(typed);
    change(index, "group", undefined);
    input.value = groups().find((group) => isSame(group, typed)) ?? typed;
    change(index, "group", input.value);
    // A group's last pupil renames it with a new name, and ends it by joining another.
    if (isNew) followRenaming(before, typed);
    else followRemoval(before);
    showGroups();
    classEdited();
  };
  return input;
}

/**
 * @param {PupilEntry} pupil
 * @param {number} index
 */
function levelSelect(pupil, index) {
  const usual = catalog.kinds[0].levels.map((level) => level.name);
  const levels = [...new Set([...usual, pupil.level ?? usual[0]])].map((own) => new Option(capitalised(own), own));
  const select = make("select", {}, new Option("Same", ""), ...levels);
  select.value = pupil.level ?? "";
  select.oninput = () => {
    change(index, "level", select.value);
    classEdited();
  };
  return select;
}

/**
 * @param {PupilEntry} pupil
 * @param {number} index
 */
function pagesSelect(pupil, index) {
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
function isLarge(pupil) {
  return pupil.large_print ?? Boolean(state.spec.large_print);
}

/**
 * @param {PupilEntry} pupil
 * @param {number} index
 */
function largePrintButton(pupil, index) {
  const toggle = () =>
    rebuild(() => {
      const wantsLarge = !isLarge(pupil);
      change(index, "large_print", wantsLarge === Boolean(state.spec.large_print) ? undefined : wantsLarge);
      if (!wantsLarge) change(index, "pages", undefined);
    });
  const look = { id: `large-${index}`, className: "icon", title: "Large print" };
  return button("Aa", toggle, { ...look, ariaPressed: String(isLarge(pupil)) });
}

/** @param {number} index */
function removeButton(index) {
  const remove = () => {
    rebuild(
      () => {
        const [{ name, group }] = pupils().splice(index, 1).map(entryOf);
        followRemoval(name);
        followRemoval(group);
        if (pupils().length === 0) put(state.spec, "pupils", undefined);
      },
      `Removed ${who(index)}.`,
    );
    document.getElementById(`drop-${Math.min(index, pupils().length - 1)}`)?.focus();
  };
  return button("×", remove, { id: `drop-${index}`, className: "icon" });
}

/**
 * @param {PupilEntry} pupil
 * @param {number} index
 * @param {() => void} showGroups
 */
function pupilRow(pupil, index, showGroups) {
  const name = nameInput(pupil, index);
  const group = groupInput(index, showGroups);
  const level = levelSelect(pupil, index);
  const large = largePrintButton(pupil, index);
  const pages = pagesSelect(pupil, index);
  const age = ageSelect(pupil.age, "The class's age", (years) => {
    change(index, "age", years);
    classEdited();
  });
  const remove = removeButton(index);
  const label = () => {
    group.ariaLabel = `Group of ${who(index)}`;
    level.ariaLabel = `Level for ${who(index)}`;
    large.ariaLabel = `Large print for ${who(index)}`;
    pages.ariaLabel = `Pages for ${who(index)}`;
    age.ariaLabel = `Age of ${who(index)}`;
    remove.ariaLabel = `Remove ${who(index)}`;
  };
  name.addEventListener("input", label);
  label();
  const hasOwnPages = Boolean(pupil.large_print || pupil.pages);
  const hasAge = Boolean(pupil.age ?? state.spec.age);
  const own = [hasAge && age, hasOwnPages && isLarge(pupil) && "Large print", hasOwnPages && pages];
  const ownRow = (hasAge || hasOwnPages) && make("div", { className: "own-pages help" }, ...own);
  return make("li", {}, name, group, level, large, remove, ownRow);
}

/**
 * A group's size, and its name to change for all its pupils at once.
 * @param {string} group
 * @param {() => void} showGroups
 */
function groupChip(group, showGroups) {
  const members = [...pupils().keys()].filter((index) => isSame(entryOf(pupils()[index]).group, group));
  const input = make("input", { value: group, ariaLabel: `Rename the group ${group}` });
  input.onchange = () => {
    const renamed = (input.value = input.value.trim() || group);
    const joinsAnother = groups().some((other) => other !== group && isSame(other, renamed));
    for (const index of members) {
      change(index, "group", renamed);
      find(`group-of-${index}`, HTMLInputElement).value = renamed;
    }
    followRenaming(group, renamed);
    group = renamed;
    input.ariaLabel = `Rename the group ${group}`;
    // Drawing the groups again takes the focus from them, so only a merger does.
    if (joinsAnother) showGroups();
    else offerGroups(find("groups", HTMLElement));
    classEdited();
  };
  return make("li", {}, input, make("span", { className: "help" }, counted(members.length, "pupil")));
}

/** @param {HTMLElement} list What a pupil's Group box suggests. */
function offerGroups(list) {
  fill(list, ...groups().map((group) => new Option(group)));
}

export function register() {
  const chips = make("ul", { className: "groups" });
  const offered = make("datalist", { id: "groups" });
  const showGroups = () => {
    fill(chips, ...groups().map((group) => groupChip(group, showGroups)));
    offerGroups(offered);
  };
  showGroups();
  const clear = () => rebuild(() => put(state.spec, "pupils", undefined), "Removed the class.");
  const count = make("span", { className: "label" }, counted(pupils().length, "pupil"));
  const columns = ["Name", "Group", "Level"].map((title) => make("span", {}, title));
  const rows = pupils().map((pupil, index) => pupilRow(entryOf(pupil), index, showGroups));
  return make(
    "div",
    { id: "at-top-pupils", className: "stack" },
    make("div", { className: "row" }, count, button("Remove all", clear, { className: "quiet" })),
    make("div", { className: "messages" }),
    make("ul", { className: "pupils" }, make("li", { className: "help", ariaHidden: "true" }, ...columns), ...rows),
    make("div", { className: "field named-groups" }, make("span", { className: "label" }, "Groups"), chips),
    offered,
  );
}
