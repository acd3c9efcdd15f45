// Giving several pupils a level, a group or an age at once.

import { ageSelect } from "./age.js";
import { button, counted, fill, make } from "./dom.js";
import { toast } from "./messages.js";
import { levelSelect } from "./pupil-fields.js";
import { change, pupils, regroup } from "./roll.js";
import { rebuild } from "./store.js";

/**
 * A list that waits for a choice, of which the first clears what the pupils have.
 * @param {HTMLSelectElement} select
 * @param {string} label
 */
function prompting(select, label) {
  select.prepend(Object.assign(new Option(`${label}…`, "-"), { disabled: true }));
  return Object.assign(select, { selectedIndex: 0, ariaLabel: `${label} for the ticked pupils` });
}

/** A tick box for each pupil, one for them all, and the bar that acts on those that are ticked. */
export function selection() {
  const boxes = pupils().map((_, index) => make("input", { type: "checkbox", id: `tick-${index}` }));
  const all = make("input", { type: "checkbox", id: "tick-all", ariaLabel: "Tick every pupil" });
  const count = make("span", { className: "label" });
  const ticked = () => [...boxes.keys()].filter((index) => boxes[index].checked);
  /**
   * @param {string} what
   * @param {(indexes: number[]) => void} give
   */
  const apply = (what, give) => {
    const indexes = ticked();
    rebuild(() => give(indexes));
    document.getElementById(`tick-${indexes.at(-1)}`)?.focus();
    toast(`Set the ${what} of ${counted(indexes.length, "pupil")}.`);
  };
  const set = (/** @type {"level" | "age"} */ key) => (/** @type {string | number | undefined} */ value) =>
    apply(key, (indexes) => indexes.forEach((index) => change(index, key, value)));
  const group = make("input", { placeholder: "Group", ariaLabel: "Group for the ticked pupils" });
  const setGroup = () => apply("group", (indexes) => regroup(indexes, group.value.trim()));
  group.setAttribute("list", "groups");
  group.onkeydown = (event) => {
    if (event.key === "Enter") setGroup();
  };
  const level = prompting(levelSelect(undefined, set("level")), "Level");
  const age = prompting(ageSelect(undefined, "The class's age", set("age")), "Age");
  const bar = make(
    "div",
    { className: "several", hidden: true },
    count,
    level,
    age,
    group,
    button("Set group", setGroup),
  );

  const show = () => {
    const { length } = ticked();
    bar.hidden = length === 0;
    all.checked = length === boxes.length;
    all.indeterminate = length > 0 && !all.checked;
    fill(count, `${counted(length, "pupil")} ticked`);
  };
  let last = 0;
  for (const [index, box] of boxes.entries()) {
    box.onclick = ({ shiftKey }) => {
      const range = shiftKey ? boxes.slice(Math.min(last, index), Math.max(last, index) + 1) : [];
      for (const other of range) other.checked = box.checked;
      last = index;
      show();
    };
  }
  all.onclick = () => {
    for (const box of boxes) box.checked = all.checked;
    show();
  };
  return { boxes, all, bar };
}
