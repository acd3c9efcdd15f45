// Work that must never hold the teacher up.

const PAUSE_MS = 30;
/** So long after a click or a key, more are likely to follow. */
const AT_WORK_MS = 500;

let lastTouched = -Infinity;
for (const type of ["click", "input", "keydown"]) addEventListener(type, () => (lastTouched = performance.now()));

/** Waits until the teacher neither types nor waits for a preview. */
export async function idle() {
  do await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  while (performance.now() - lastTouched < AT_WORK_MS || document.querySelector("[aria-busy]"));
}
