// The workers that the engine runs in, each on one job at a time.
//
// A worker cannot hear a message while it works, and a page on a disk may share no memory with it. So the only way to
// cancel a job is to end its worker.

import { Refusal } from "../page/refusal.js";

/** Enough that a long download does not hold up the previews. */
const MOST_RUNNING = 3;
/** Most jobs end this soon by themselves, and their worker is worth keeping. */
const GRACE_MS = 100;
/** WebAssembly never gives memory back, so a worker that has grown past this is not kept. */
const MOST_KEPT_BYTES = 256 << 20;

const OUT_OF_MEMORY = {
  message: "the browser ran out of memory",
  hint: "ask for fewer puzzles or pupils at a time, or use a smaller picture; your form is kept",
};

const script = URL.createObjectURL(
  new Blob([document.getElementById("worker")?.textContent ?? ""], { type: "text/javascript" }),
);

/** @type {Worker[]} */
const idle = [];
/** @type {(() => void)[]} Each starts a job that waits its turn. */
const waiting = [];
let running = 0;
/** @type {WeakMap<Worker, Job["fonts"]>} Fonts go as bytes, since in WebKit a worker cannot read a blob from a file. */
const fontsOf = new WeakMap();

/** @typedef {Extract<WorkerReport, {type: "reply"}>} WorkerReply */

/** @param {string} cause */
function stopped(cause) {
  return new Refusal({
    message: `puzzlesheet stopped on this request (${cause})`,
    hint: "try again; your form is kept",
  });
}

/**
 * @param {Worker} worker
 * @param {Job} job
 * @param {OnProgress | undefined} onProgress
 * @returns {Promise<WorkerReply>}
 */
function ask(worker, job, onProgress) {
  return new Promise((resolve, reject) => {
    worker.onmessage = (/** @type {MessageEvent<WorkerReport>} */ { data: report }) => {
      if (report.type === "progress") onProgress?.(report.done, report.total);
      else if (report.type === "reply") resolve(report);
      else reject(report.isOutOfMemory ? new Refusal(OUT_OF_MEMORY) : stopped(report.cause));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(stopped(event.message || "its worker did not start"));
    };
    worker.postMessage(job, [job.body]);
  });
}

/**
 * Fails a while after the signal does.
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<never>}
 */
function graceAfter(signal) {
  return new Promise((_, reject) => {
    signal?.addEventListener("abort", () => setTimeout(() => reject(signal.reason), GRACE_MS));
  });
}

/**
 * @param {Job} job
 * @param {AbortSignal | undefined} signal
 * @param {OnProgress | undefined} onProgress
 */
async function runInWorker(job, signal, onProgress) {
  const worker = idle.pop() ?? new Worker(script);
  try {
    const hasFonts = fontsOf.get(worker) === job.fonts;
    const reply = await Promise.race([
      ask(worker, hasFonts ? { ...job, fonts: null } : job, onProgress),
      graceAfter(signal),
    ]);
    // A refusal may be of the fonts themselves.
    if (!hasFonts) fontsOf.set(worker, reply.status === 200 ? job.fonts : null);
    if (reply.memory <= MOST_KEPT_BYTES) idle.push(worker);
    else worker.terminate();
    return reply;
  } catch (fault) {
    worker.terminate();
    throw fault;
  }
}

/**
 * @param {Job} job
 * @param {AbortSignal} [signal]
 * @param {OnProgress} [onProgress]
 */
export async function runJob(job, signal, onProgress) {
  if (running < MOST_RUNNING) running++;
  else await new Promise((start) => waiting.push(() => start(null)));
  try {
    signal?.throwIfAborted();
    const reply = await runInWorker(job, signal, onProgress);
    signal?.throwIfAborted();
    return reply;
  } finally {
    // The turn passes straight on, so that no later job slips in before.
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}
