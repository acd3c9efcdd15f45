// How each pupil found each kind, and next week's sheet from that.

import { kindNamed, post } from "./api.js";
import { fill, find, make } from "./dom.js";
import { onPress } from "./downloads.js";
import { segments } from "./fields.js";
import { toast } from "./messages.js";
import { whereItWent } from "./my-sheets.js";
import { change, entryOf, gets, pupils } from "./roll.js";
import { specText } from "./sent.js";
import { copyForNextWeek } from "./shelf.js";
import { remember, stale, state } from "./store.js";

const dialog = find("marks", HTMLDialogElement);

/** @type {[string, string][]} */
const MARKS = [
  ["easy", "Too easy"],
  ["ok", "Right"],
  ["hard", "Too hard"],
];

function kindsToMark() {
  return [...new Set(state.spec.puzzles.map((section) => section.type))].filter((kind) => !kindNamed(kind).is_game);
}

/**
 * @param {number} index
 * @param {string} kind
 */
function markCell(index, kind) {
  const pupil = entryOf(pupils()[index]);
  if (!state.spec.puzzles.some((section) => section.type === kind && gets(pupil, section))) return make("td");
  const choose = (/** @type {string[]} */ [mark]) => {
    change(index, "marks", { ...entryOf(pupils()[index]).marks, [kind]: mark });
    remember();
  };
  const group = { name: `mark-${index}-${kind}`, label: `${kindNamed(kind).title} for ${pupil.name}` };
  return make("td", {}, segments(group, MARKS, [pupil.marks?.[kind] ?? ""], choose));
}

function showMarks() {
  const kinds = kindsToMark();
  const header = (/** @type {string} */ text, /** @type {string} */ scope) => make("th", { scope }, text);
  const rows = pupils().flatMap((pupil, index) => {
    const { name } = entryOf(pupil);
    return name ? [make("tr", {}, header(name, "row"), ...kinds.map((kind) => markCell(index, kind)))] : [];
  });
  const headers = make("tr", {}, header("Name", "col"), ...kinds.map((kind) => header(kindNamed(kind).title, "col")));
  const table = make("table", {}, make("thead", {}, headers), make("tbody", {}, ...rows));
  fill(find("mark-grid", HTMLElement), rows.length > 0 ? table : make("p", {}, "Add the names of your class first."));
}

async function nextWeek() {
  const kinds = kindsToMark();
  const marks = pupils().flatMap((own, pupil) =>
    Object.entries(entryOf(own).marks ?? {}).flatMap(([kind, mark]) =>
      kinds.includes(kind) ? { pupil, kind, mark } : [],
    ),
  );
  const asked = specText();
  const answer = await post("next", {}, JSON.stringify({ spec: JSON.parse(asked), marks, name: state.sheetName }));
  // The steps are by the pupils' places, which must not have moved meanwhile.
  if (specText() !== asked) return nextWeek();
  /** @type {NextWeek} */
  const week = answer.json();
  const made = `Made a copy with new puzzles.${whereItWent(copyForNextWeek(week, kinds))}`;
  const told = week.told.map((line) => make("li", {}, line.replaceAll("`", "")));
  toast(told.length === 0 ? made : make("div", {}, made, make("ul", { className: "told", tabIndex: 0 }, ...told)));
}

export function startMarks() {
  find("show-marks", HTMLElement).onclick = () => {
    showMarks();
    dialog.showModal();
  };
  onPress("next-week", nextWeek);
  onPress("next-from-marks", () => (dialog.close(), nextWeek()));
  onPress("mark-sheet", async () => (dialog.close(), (await post("marks", {}, specText())).save()));
  dialog.addEventListener("close", () => fill(find("mark-grid", HTMLElement)));
  for (const event of ["restored", "forgotten"]) stale.addEventListener(event, () => dialog.open && showMarks());
}
