// Grading a board that was made anywhere.

import { Latest, catalog, post } from "./api.js";
import { capitalised, counted, fill, find, make } from "./dom.js";
import { message } from "./messages.js";

const [kind, board] = [find("grader-kind", HTMLSelectElement), find("grader-board", HTMLTextAreaElement)];
const verdicts = find("verdicts", HTMLElement);
const [latest, latestExample] = [new Latest(), new Latest()];

const TAKE_LINKS = ["sudoku", "nonogram"];

/**
 * @param {Verdict} verdict
 * @param {number} _
 * @param {Verdict[]} all
 */
function told(verdict, _, all) {
  if ("error" in verdict) return message({ ...verdict.error, hint: null }, "error");
  const { line, sentence, grid, steps } = verdict;
  const summary = make("summary", {}, `The solve, in ${counted(steps.length, "step")}`);
  return make(
    "div",
    { className: "verdict" },
    make("p", {}, all.length > 1 ? `Line ${line}: ${sentence}` : capitalised(sentence)),
    make(
      "figure",
      {},
      make("figcaption", { className: "help" }, "As it was read:"),
      make("pre", { tabIndex: 0 }, grid),
    ),
    steps.length > 0 &&
      make("details", { className: "fold" }, summary, make("ol", {}, ...steps.map((step) => make("li", {}, step)))),
  );
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict[]>}
 */
async function ask(signal) {
  return board.value.trim() ? (await post("grade", { kind: kind.value }, board.value, signal)).json() : [];
}

function grade() {
  latest.run(
    ask,
    (all) => fill(verdicts, ...all.map(told)),
    (error) => fill(verdicts, message(error, "error")),
  );
}

/** A real board of the kind shows how one is typed. */
function showExample() {
  /** @type {(signal: AbortSignal) => Promise<Sample[]>} */
  const ask = async (signal) => (await post("samples", { kind: kind.value }, "", signal)).json();
  const show = (/** @type {string} */ text) => (board.placeholder = text);
  const links = TAKE_LINKS.includes(kind.value) ? " A link or a saved file's text may do too." : "";
  const title = kind.selectedOptions[0].text.toLowerCase();
  fill(find("grader-help", HTMLElement), `Type the ${title} as the grey example is typed.${links}`);
  show("");
  latestExample.run(
    ask,
    ([easiest]) => show(easiest.text),
    () => {},
  );
}

export function startGrader() {
  fill(kind, ...catalog.kinds.map(({ name, title }) => new Option(title, name)));
  board.oninput = grade;
  kind.oninput = () => {
    showExample();
    grade();
  };
  find("show-grader", HTMLElement).onclick = () => {
    find("grader", HTMLDialogElement).showModal();
    showExample();
  };
  find("grader-example", HTMLElement).onclick = () => {
    board.value = board.placeholder;
    grade();
  };
}
