// Runs in a worker: passes each job to the engine, and reports back.

import { answer, initSync } from "engine";

const PROGRESS_MS = 100;

let lastReport = 0;

/**
 * @param {WorkerReport} report
 * @param {ArrayBuffer[]} [transfer]
 */
function send(report, transfer) {
  postMessage(report, { transfer });
}

/** @type {OnProgress} */
function reportProgress(done, total) {
  if (done < total && performance.now() - lastReport < PROGRESS_MS) return;
  lastReport = performance.now();
  send({ type: "progress", done, total });
}

/** @param {Job} job */
function run(job) {
  const { memory } = initSync({ module: job.module });
  const answered = answer(job.path, job.query, new Uint8Array(job.body));
  const { status, headers, body } = answered;
  answered.free();
  const reply = { status, headers: JSON.parse(headers), body: body.buffer, memory: memory.buffer.byteLength };
  send({ type: "reply", ...reply }, [reply.body]);
}

// The engine calls it by this name.
Object.assign(globalThis, { reportProgress });

onmessage = (/** @type {MessageEvent<Job>} */ { data: job }) => {
  try {
    run(job);
  } catch (fault) {
    // Rust traps when it gets no memory, and the browser throws a range error. A panic is a plain error.
    const isOutOfMemory = fault instanceof WebAssembly.RuntimeError || fault instanceof RangeError;
    send({ type: "failure", isOutOfMemory, cause: fault instanceof Error ? fault.message : String(fault) });
  }
};

onmessageerror = () => send({ type: "failure", isOutOfMemory: false, cause: "the job did not reach its worker" });
