// The class as a table, and the groups that its pupils make.

import { ageSelect } from "./age.js";
import { button, counted, fill, find, make, removeButton } from "./dom.js";
import { toast } from "./messages.js";
import {
  groupInput,
  isLarge,
  largePrintButton,
  typeSizeSelect,
  levelSelect,
  nameInput,
  pagesSelect,
} from "./pupil-fields.js";
import { change, entryOf, followRemoval, followRenaming, groups, isSame, pupils } from "./roll.js";
import { selection } from "./several.js";
import { classEdited, put, rebuild, state } from "./store.js";

/** @param {number} index */
function who(index) {
  return entryOf(pupils()[index]).name ?? `pupil ${index + 1}`;
}

/** @param {number} index */
function removePupil(index) {
  const removed = `Removed ${who(index)}.`;
  rebuild(() => {
    const [{ name, group }] = pupils().splice(index, 1).map(entryOf);
    followRemoval(name);
    followRemoval(group);
    if (pupils().length === 0) put(state.spec, "pupils", undefined);
  });
  document
    .getElementById(pupils().length > 0 ? `drop-${Math.min(index, pupils().length - 1)}` : "f-top-names")
    ?.focus();
  toast(removed);
}

function removeAll() {
  rebuild(() => {
    put(state.spec, "pupils", undefined);
    state.className = "";
  });
  document.getElementById("f-top-names")?.focus();
  toast("Removed the class.");
}

/**
 * @param {PupilEntry} pupil
 * @param {number} index
 * @param {HTMLInputElement} tick
 * @param {() => void} showGroups
 */
function pupilRow(pupil, index, tick, showGroups) {
  const setter = (/** @type {keyof PupilEntry} */ key) => (/** @type {string | number | undefined} */ value) => {
    change(index, key, value);
    classEdited();
  };
  const name = nameInput(pupil, index);
  const group = groupInput(index, showGroups);
  const level = levelSelect(pupil.level, setter("level"));
  const large = largePrintButton(pupil, index);
  const size = typeSizeSelect(pupil, index);
  const pages = pagesSelect(pupil, index);
  const age = ageSelect(pupil.age, "The class's age", setter("age"));
  const remove = removeButton(() => removePupil(index), { id: `drop-${index}` });
  const label = () => {
    tick.ariaLabel = `Tick ${who(index)}`;
    group.ariaLabel = `Group of ${who(index)}`;
    level.ariaLabel = `Level for ${who(index)}`;
    large.ariaLabel = `Large print for ${who(index)}`;
    size.ariaLabel = `Size of type for ${who(index)}`;
    pages.ariaLabel = `Pages for ${who(index)}`;
    age.ariaLabel = `Age of ${who(index)}`;
    remove.ariaLabel = `Remove ${who(index)}`;
  };
  name.addEventListener("input", label);
  label();
  const hasOwnPages = Boolean(pupil.large_print || pupil.pages);
  const hasAge = Boolean(pupil.age);
  const own = [hasAge && age, hasOwnPages && isLarge(pupil) && size, hasOwnPages && pages];
  const ownRow = (hasAge || hasOwnPages) && make("div", { className: "own-pages help" }, ...own);
  return make("li", {}, tick, name, group, level, large, remove, ownRow);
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
  const { boxes, all, bar } = selection();
  const count = make("span", { className: "label" }, counted(pupils().length, "pupil"));
  const columns = ["Name", "Group", "Level"].map((title) => make("span", { ariaHidden: "true" }, title));
  const rows = pupils().map((pupil, index) => pupilRow(entryOf(pupil), index, boxes[index], showGroups));
  return make(
    "div",
    { id: "at-top-pupils", className: "stack" },
    make("div", { className: "row" }, count, button("Remove all", removeAll, { className: "quiet" })),
    make("div", { className: "messages" }),
    make("ul", { className: "pupils" }, make("li", { className: "help" }, all, ...columns), ...rows),
    bar,
    make("div", { className: "field named-groups" }, make("span", { className: "label" }, "Groups"), chips),
    offered,
  );
}
