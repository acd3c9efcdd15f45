// Each run that was downloaded or printed, kept as its boards so that its key never changes.

import { namelessRun, typedFor } from "./nameless.js";
import { NameFinder } from "./names.js";
import { eraseRun, readBoards, readRuns, writeRun } from "./run-store.js";
import { freshSeed } from "./fresh.js";
import { sheetLabel } from "./shelf.js";
import { keeping, knownNames, stale, state } from "./store.js";

/** Four a day for a term of 15 weeks. */
export const MOST_RUNS = 300;
/** All together. A page each for a class takes about 30 KB. */
const MOST_BYTES = 200 << 20;
/** The engine reads no larger one. */
const MOST_BYTES_OF_ONE = 32 << 20;

const otherTabs = new BroadcastChannel("puzzlesheet-runs");

/** @type {Run[]} */
let stored = [];
/** @type {Map<string, WholeRun>} By id, those that the browser may not or cannot keep whole. They go with the tab. */
const inHand = new Map();
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/** The newest first. */
export function runs() {
  const held = [...inHand.values()].map(({ run }) => run);
  return [...held, ...stored.filter(({ id }) => !inHand.has(id))].sort((first, second) => second.at - first.at);
}

/** @param {Run} run */
export async function boardsOf({ id }) {
  return inHand.get(id)?.json ?? (await readBoards(id));
}

async function load() {
  stored = await readRuns().catch(() => []);
  stale.dispatchEvent(new Event("runs"));
}

/**
 * One change at a time, so that a name that was on its way in cannot land after forgetting.
 * @template T
 * @param {() => Promise<T>} change
 */
function inTurn(change) {
  const changed = lastChange.then(load).then(change);
  const done = changed.finally(() => load().then(() => otherTabs.postMessage(null)));
  lastChange = done.catch(() => {});
  return done;
}

/** @param {string} id */
async function drop(id) {
  inHand.delete(id);
  await eraseRun(id).catch(() => {});
}

/**
 * Stores as much of it as the teacher allows. Tells whether the browser took that.
 * @param {WholeRun} whole
 */
async function store(whole) {
  const { id, names } = whole.run;
  const isAllowed = keeping.keepsNames || names.length === 0;
  const allowed = isAllowed ? whole : namelessRun(whole, new NameFinder(names));
  inHand.set(id, whole);
  try {
    await (allowed ? writeRun(allowed) : eraseRun(id));
  } catch {
    // What stood there before may have names.
    if (!keeping.keepsNames) await eraseRun(id).catch(() => {});
    return false;
  }
  if (isAllowed) inHand.delete(id);
  return true;
}

/**
 * @param {WholeRun} whole
 * @param {string[]} names Beside its own.
 */
async function storeNameless(whole, names) {
  const left = namelessRun(whole, new NameFinder([...whole.run.names, ...names]));
  await (left ? store(left) : drop(whole.run.id));
}

/**
 * @param {Run[]} chosen
 * @param {(whole: WholeRun) => Promise<unknown>} act
 */
async function eachWhole(chosen, act) {
  for (const run of chosen) {
    const json = await boardsOf(run);
    if (json) await act({ run, json });
  }
}

/** Drops the oldest runs that are over the limits, and tells which. */
async function makeRoom() {
  await load();
  const gone = [];
  let bytes = 0;
  for (const [index, run] of runs().entries()) {
    bytes += run.bytes;
    if (index >= MOST_RUNS || bytes > MOST_BYTES) gone.push(run);
  }
  for (const { id } of gone) await drop(id);
  return gone;
}

/** @param {Run} run */
function likeness({ name, className, codes, names }) {
  return JSON.stringify([name, className, codes, names]);
}

/**
 * Notes what the form says now, since it may change while the puzzles are made. The result keeps the run once its boards
 * are there, and tells whether the browser took it and which runs made way.
 */
export function beginRun() {
  const { forgottenAt } = keeping;
  const about = {
    id: `${Date.now()}-${freshSeed()}`,
    at: Date.now(),
    name: sheetLabel(),
    className: state.className.trim(),
    seed: String(state.spec.seed),
    names: knownNames(),
    typed: state.spec.puzzles.map((section) => typedFor(section, state.spec)),
    lostPuzzles: 0,
  };
  return (/** @type {ArrayBuffer} */ bytes) =>
    inTurn(async () => {
      if (bytes.byteLength > MOST_BYTES_OF_ONE) return { isKept: false, gone: [] };
      const json = new TextDecoder().decode(bytes);
      const { sets } = /** @type {StoredBoards} */ (JSON.parse(json));
      const pupils = sets.filter(({ owner }) => owner).length;
      const run = { ...about, pupils, codes: sets.map(({ code }) => code), bytes: bytes.byteLength };
      // Printing what was just downloaded is no new run.
      run.id = runs().find((other) => likeness(other) === likeness(run) && other.lostPuzzles === 0)?.id ?? run.id;
      let isKept = true;
      if (forgottenAt === keeping.forgottenAt) isKept = await store({ run, json });
      else await storeNameless({ run, json }, []);
      return { isKept, gone: await makeRoom() };
    });
}

/** @param {Run} run */
export function deleteRun({ id }) {
  return inTurn(() => drop(id));
}

/** @param {WholeRun[]} saved */
export function restoreRuns(saved) {
  return inTurn(async () => {
    for (const whole of saved.filter(({ run }) => !runs().some(({ id }) => id === run.id))) await store(whole);
    await makeRoom();
  });
}

/** Waits for the changes that are under way. */
export function runsSettled() {
  return lastChange;
}

function withNames() {
  return runs().filter(({ names }) => names.length > 0);
}

export function startRuns() {
  otherTabs.onmessage = load;
  stale.addEventListener("keeping", () => {
    const names = knownNames();
    /** @type {(whole: WholeRun) => WholeRun} A run's title may name a pupil who joined later. */
    const informed = ({ run, json }) => ({ run: { ...run, names: [...new Set([...run.names, ...names])] }, json });
    const held = () => runs().filter(({ id }) => inHand.has(id));
    if (keeping.keepsNames) inTurn(() => eachWhole(held(), store));
    else inTurn(() => eachWhole(runs(), (whole) => store(informed(whole))));
  });
  stale.addEventListener("forgetting", () => {
    const names = knownNames();
    inTurn(() => eachWhole(runs(), (whole) => storeNameless(whole, names)));
  });
  // What is stored is the other tab's to clear.
  stale.addEventListener("forgotten", () => inTurn(async () => inHand.clear()));
  // A tab may have been closed before it had taken the names out.
  inTurn(() => eachWhole(keeping.keepsNames ? [] : withNames(), (whole) => storeNameless(whole, [])));
}
