// Runs in a worker: passes each job to the engine, and reports back.

import { answer, initSync, setFonts } from "engine";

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

/**
 * Gives the engine's refusal, if there is one.
 * @param {FontFile[]} fonts
 */
function useFonts(fonts) {
  const lengths = Uint32Array.from(fonts, (font) => font.bytes.byteLength);
  const bytes = new Uint8Array(lengths.reduce((total, length) => total + length, 0));
  let start = 0;
  for (const font of fonts) {
    bytes.set(new Uint8Array(font.bytes), start);
    start += font.bytes.byteLength;
  }
  const names = fonts.map((font) => font.name);
  const answered = setFonts(names, lengths, bytes);
  if (answered.status !== 200) return answered;
  answered.free();
  return null;
}

/** @param {Job} job */
function run(job) {
  const { memory } = initSync({ module: job.module });
  const answered = (job.fonts && useFonts(job.fonts)) ?? answer(job.path, job.query, new Uint8Array(job.body));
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
