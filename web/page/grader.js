// Grading a board that was made anywhere.

import { Latest, catalog, post } from "./api.js";
import { capitalised, counted, fill, find, make } from "./dom.js";
import { message } from "./messages.js";

const [kind, board] = [find("grader-kind", HTMLSelectElement), find("grader-board", HTMLTextAreaElement)];
const verdicts = find("verdicts", HTMLElement);
const latest = new Latest();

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

export function startGrader() {
  fill(kind, ...catalog.kinds.map(({ name, title }) => new Option(title, name)));
  kind.oninput = board.oninput = () =>
    latest.run(
      ask,
      (all) => fill(verdicts, ...all.map(told)),
      (error) => fill(verdicts, message(error, "error")),
    );
  find("show-grader", HTMLElement).onclick = () => find("grader", HTMLDialogElement).showModal();
}
