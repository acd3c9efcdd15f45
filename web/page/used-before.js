// A word on a sheet that was handed out before: whether the form still gives those boards, and where their key is.

import { countedCodes } from "./count.js";
import { fill, find, make } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { message, toast } from "./messages.js";
import { dayOf, keyButton, whenMade } from "./my-runs.js";
import { explained } from "./refusal.js";
import { runs } from "./runs.js";
import { keeping, leaveOlderVersion, rememberView, stale, state } from "./store.js";

/** A tab that was left open for so long counts as opened again. */
const VISIT_MS = 12 * 60 * 60 * 1000;
const MOST_DOWNLOADS = 200;

const note = find("used-before", HTMLElement);
const visitStart = Date.now();

/** @param {string} seed */
export function noteDownload(seed) {
  const latest = Object.entries(state.downloads).sort(([, first], [, second]) => first - second);
  // The first time stands, since that is when the pupils met these boards.
  state.downloads = { [seed]: Date.now(), ...Object.fromEntries(latest.slice(-MOST_DOWNLOADS)) };
  rememberView();
  leaveOlderVersion(seed);
}

/** @param {Run} run */
function otherBoards(run) {
  const cause = keeping.olderSeeds.includes(run.seed) ? " An earlier version of puzzlesheet made those." : "";
  const complain = (/** @type {unknown} */ fault) => toast(message(explained(fault), "error"));
  return [
    make("strong", {}, `The boards have changed since you downloaded this sheet on ${whenMade(run)}.`),
    `${cause} Download key is now for the new boards. `,
    keyButton(run, { textContent: "Key to the earlier boards" }, complain),
  ];
}

/**
 * Nothing where there is nothing to say, and `null` while that is not known yet.
 * @returns {(string | Node)[] | null}
 */
function words() {
  const seed = String(state.spec.seed);
  const ofSheet = runs().filter((run) => run.seed === seed);
  if (ofSheet.length > 0) {
    const codes = countedCodes()?.join();
    if (codes === undefined) return null;
    const hasNoKey = !ofSheet.some((run) => run.codes.join() === codes);
    if (hasNoKey) return otherBoards(ofSheet[0]);
  } else if (keeping.olderSeeds.includes(seed)) {
    return [
      make("strong", {}, "An earlier version of puzzlesheet kept this sheet, and this one may make other boards."),
      " For the key to sheets that you printed then, give their PDF to Reprint a key.",
    ];
  }
  const at = state.downloads[seed];
  // The seed alone does not tell whether these are the puzzles that were handed out.
  if (ofSheet.length === 0 || !(at < Math.max(visitStart, Date.now() - VISIT_MS))) return [];
  return [
    make("strong", {}, `You downloaded these puzzles on ${dayOf(at)}.`),
    " Next week makes a copy with new ones.",
  ];
}

export function startUsedBefore() {
  let shownFor = "";
  const show = () => {
    // What was said of this sheet stands until the count is in, so that the pages do not jump at each key.
    const sheet = `${state.spec.seed} ${runs().length}`;
    const said = words() ?? (sheet === shownFor ? null : []);
    shownFor = sheet;
    if (!said) return;
    note.hidden = said.length === 0;
    keepingFocus(note, () => fill(note, ...said));
  };
  for (const event of ["history", "runs", "count"]) stale.addEventListener(event, show);
  show();
}
