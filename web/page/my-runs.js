// The runs under My sheets, and their keys.

import { post } from "./api.js";
import { button, counted, fill, find, make, removeButton } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { message } from "./messages.js";
import { Refusal, explained } from "./refusal.js";
import { MOST_RUNS, boardsOf, deleteRun, runs } from "./runs.js";
import { stale } from "./store.js";

const list = find("run-list", HTMLElement);
const trouble = find("run-trouble", HTMLElement);

/** @param {number} at */
export function dayOf(at) {
  return new Date(at).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
}

/** @param {Run} run */
export function whenMade({ at }) {
  return `${dayOf(at)}, ${new Date(at).toLocaleTimeString("en-GB", { timeStyle: "short" })}`;
}

/**
 * @param {Run} run
 * @param {Partial<HTMLButtonElement>} look
 * @param {(fault: unknown) => void} complain
 */
export function keyButton(run, look, complain) {
  const download = async () => {
    const boards = await boardsOf(run);
    if (!boards) throw new Refusal({ message: "these boards are no longer kept", hint: "use Reprint a key" });
    (await post("run-key", {}, boards)).save();
  };
  const press = async () => {
    if (key.ariaBusy) return;
    key.ariaBusy = "true";
    await download().catch(complain);
    key.ariaBusy = null;
  };
  const key = Object.assign(button("Key", press), look);
  return key;
}

/** @param {Run} run */
function row(run) {
  const { name, className, pupils, codes, lostPuzzles } = run;
  const sheets = `${codes.length > 1 ? "first sheet" : "sheet"} ${codes[0]}`;
  const facts = [whenMade(run), className, pupils > 0 && counted(pupils, "pupil"), sheets].filter(Boolean);
  const lost = lostPuzzles > 0 && `. The key lacks ${counted(lostPuzzles, "puzzle")} with a pupil's name inside.`;
  const which = `${name} of ${whenMade(run)}`;
  const complain = (/** @type {unknown} */ fault) => fill(trouble, message(explained(fault), "error"));
  const remove = () => confirmDeletion(line, run);
  const line = make(
    "li",
    {},
    make("div", {}, make("strong", {}, name), make("p", { className: "help" }, facts.join(" · "), lost)),
    keyButton(run, { ariaLabel: `Key to ${which}` }, complain),
    removeButton(remove, { ariaLabel: `Delete the key to ${which}` }),
  );
  return line;
}

/**
 * Undo does not bring a run back.
 * @param {HTMLElement} line
 * @param {Run} run
 */
function confirmDeletion(line, run) {
  const keep = button("Keep it", showRuns);
  const question = make("div", {}, `Delete the key to “${run.name}” for good?`);
  const remove = button("Delete it", () => deleteRun(run));
  fill(line, question, remove, keep);
  keep.focus();
}

function showRuns() {
  const all = runs();
  const oldest = all.at(-1);
  const limit =
    oldest && all.length >= MOST_RUNS
      ? `This list is full: the next download takes the place of “${oldest.name}” of ${dayOf(oldest.at)}.`
      : `The last ${MOST_RUNS} are kept, and then the oldest goes.`;
  fill(find("run-limit", HTMLElement), limit);
  fill(trouble);
  keepingFocus(list, () => fill(list, ...all.map(row)));
}

export function startMyRuns() {
  stale.addEventListener("runs", showRuns);
  showRuns();
}
