// Picking by level: a real board of each level, side by side.

import { Latest, catalog, kindNamed, post } from "./api.js";
import { capitalised, fill, find, make, picture } from "./dom.js";
import { segments } from "./fields.js";
import { message } from "./messages.js";
import { withLabels } from "./labels.js";
import { lessonText } from "./sent.js";

/** @typedef {(kind: Kind, level: string, own: Entries) => void} Pick */

const dialog = find("picker", HTMLDialogElement);
const list = find("samples", HTMLElement);
const latest = new Latest();

/**
 * @param {Kind} kind
 * @param {Pick} pick
 */
function showSamples(kind, pick) {
  const card = async (/** @type {Sample} */ { level, svg, minutes, own }, /** @type {number} */ index) => {
    const { name, promise } = kind.levels[index];
    const onclick = () => {
      dialog.close();
      pick(kind, name, own);
    };
    const title = make("span", { className: "row" }, make("strong", {}, capitalised(name)), ` about ${minutes} min `);
    const about = level === name ? promise : `With your material it comes out ${level}, as shown.`;
    const parts = [await picture(svg, ""), title, make("span", { className: "help" }, about)];
    return make("li", {}, make("button", { type: "button", onclick }, ...parts));
  };
  const ask = async (/** @type {AbortSignal} */ signal) => {
    /** @type {Sample[]} */
    const samples = (await post("samples", { kind: kind.name }, lessonText(), signal)).json();
    return Promise.all(samples.map(card));
  };
  const show = (/** @type {HTMLElement[]} */ cards) => {
    fill(list, ...cards);
    fill(find("remarks", HTMLElement), ...withLabels(`${kind.remarks} Minutes are estimates.`, { type: kind.name }));
    list.ariaBusy = null;
    list.inert = false;
  };
  list.ariaBusy = "true";
  list.inert = true;
  latest.run(ask, show, (error) => show([make("li", {}, message(error, "error"))]));
}

/**
 * @param {string} title
 * @param {Kind} kind
 * @param {Pick} pick
 * @param {Node | null} kinds
 */
function open(title, kind, pick, kinds) {
  fill(find("picker-title", HTMLElement), title);
  fill(find("picker-kinds", HTMLElement), kinds);
  fill(list);
  showSamples(kind, pick);
  dialog.showModal();
}

/**
 * @param {Kind} kind
 * @param {Pick} pick
 */
export function pickLevel(kind, pick) {
  open(`${kind.title}: pick a level`, kind, pick, null);
}

/** @param {Pick} pick */
export function pickKindAndLevel(pick) {
  const [first] = catalog.kinds;
  /** @type {[string, string][]} */
  const choices = catalog.kinds.map((kind) => [kind.name, kind.title]);
  const kinds = segments({ name: "kind", label: "Kind of puzzle" }, choices, [first.name], ([name]) =>
    showSamples(kindNamed(name), pick),
  );
  open("Add puzzles: pick a kind, then a level", first, pick, kinds);
  document.getElementById(`kind-${first.name}`)?.focus();
}
