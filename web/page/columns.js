// A list's first rows as a table, with what each column is for above it.

import { button, capitalised, counted, make } from "./dom.js";

/** The first of each is the one that every list needs. */
const ROLES = {
  words: ["word", "clue"],
  questions: ["question", "answer"],
  pupils: ["name", "surname", "level", "group"],
};

/**
 * Each column's role once a role was pressed above one of them. Two columns that had the first two roles swap.
 * @param {string[][]} before Each column's roles.
 * @param {number} place
 * @param {string} role
 * @param {string[]} all
 */
function afterPressing(before, place, role, [lead, second]) {
  const leads = before.filter((roles) => roles.includes(lead)).length;
  const isLastLead = leads === 1 && before[place].includes(lead);
  if (before[place].includes(role)) {
    return before.map((roles, index) => (index === place && !isLastLead ? roles.filter((own) => own !== role) : roles));
  }
  const inReturn = isLastLead || (role === lead && before[place].includes(second)) ? before[place] : [];
  return before.map((roles, index) => (index === place ? [role] : roles.includes(role) ? inReturn : roles));
}

/**
 * @param {Reading} reading
 * @param {keyof ROLES} of
 * @param {string} id
 * @param {boolean} isRefused
 * @param {(columns: string) => void} choose Takes a line such as `word: B, clue: none`.
 */
export function columnTable({ columns, rows, more_rows }, of, id, isRefused, choose) {
  const [all, now] = [ROLES[of], columns.map((column) => column.roles)];
  const give = (/** @type {string[][]} */ given) => {
    const letters = (/** @type {string} */ role) => columns.filter((_, place) => given[place].includes(role));
    const pairs = all.flatMap((role) => {
      const own = letters(role).map(({ letter }) => `${role}: ${letter}`);
      return own.length > 0 || role === all[0] ? own : [`${role}: none`];
    });
    choose(pairs.join(", "));
  };
  const head = (/** @type {ListColumn} */ { letter, header, roles }, /** @type {number} */ place) => {
    const title = header || `Column ${letter}`;
    const choice = (/** @type {string} */ role) =>
      button(capitalised(role), () => give(afterPressing(now, place, role, all)), {
        id: `${id}-${letter}-${role}`,
        ariaLabel: `${title}: ${capitalised(role)}`,
        ariaPressed: String(roles.includes(role)),
      });
    return make("th", { scope: "col" }, make("div", { className: "choices" }, ...all.map(choice)), title);
  };
  const row = (/** @type {ListRow} */ { cells, left_out }) => {
    const cell = (/** @type {string} */ text, /** @type {number} */ place) =>
      make("td", { className: now[place].length > 0 ? "" : "unused" }, text);
    const why = make("td", { colSpan: columns.length }, make("s", {}, cells[0]), ` Left out: it ${left_out}.`);
    return left_out ? make("tr", { className: "unused" }, why) : make("tr", {}, ...cells.map(cell));
  };
  const table = make(
    "table",
    { ariaLabel: "The list's columns" },
    make("thead", {}, make("tr", {}, ...columns.map(head))),
    make("tbody", {}, ...rows.map(row)),
  );
  const hasHeader = columns.some(({ header }) => header);
  const areAll = now.every((roles) => roles.includes(all[0]));
  return make(
    "div",
    { className: "columns" },
    make("div", {}, table),
    make(
      "div",
      { className: "choices" },
      more_rows > 0 && make("span", { className: "help" }, `And ${counted(more_rows, "more row")}.`),
      isRefused && button("Read it this way", () => give(now)),
      !hasHeader && !areAll && button(`Every cell is a ${all[0]}`, () => give(now.map(() => [all[0]]))),
    ),
  );
}
