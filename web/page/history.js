// A text and its earlier and later versions, each kept as the one stretch in which it differs from the next.

const MOST_STEPS = 1000;

/**
 * @param {string} before
 * @param {string} after
 * @returns {Step}
 */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { at: start, was: before.slice(start, before.length - end), is: after.slice(start, after.length - end) };
}

/**
 * @param {string} text
 * @param {Step} step
 */
function applied(text, { at, was, is }) {
  return text.slice(0, at) + is + text.slice(at + was.length);
}

/**
 * @param {Step} step
 * @returns {Step}
 */
function reversed({ at, was, is }) {
  return { at, was: is, is: was };
}

/**
 * @param {Versions} versions
 * @param {string} text
 * @param {boolean} joinsLast Whether one Undo takes back the last change and this one together.
 */
export function record(versions, text, joinsLast) {
  const last = joinsLast ? versions.past.pop() : undefined;
  const before = last ? applied(versions.text, reversed(last)) : versions.text;
  if (before !== text) versions.past.push(difference(before, text));
  Object.assign(versions, { text, past: versions.past.slice(-MOST_STEPS), future: [] });
}

/** @param {Versions} versions */
export function goBack(versions) {
  const step = versions.past.pop();
  if (!step) return;
  versions.text = applied(versions.text, reversed(step));
  versions.future.push(step);
}

/** @param {Versions} versions */
export function goForward(versions) {
  const step = versions.future.pop();
  if (!step) return;
  versions.text = applied(versions.text, step);
  versions.past.push(step);
}

/**
 * Every text that Undo and Redo can reach, and the present one.
 * @param {Versions} versions
 */
export function* everyText({ text, past, future }) {
  yield text;
  for (const steps of [past.map(reversed), future]) {
    let reached = text;
    for (const step of steps.toReversed()) yield (reached = applied(reached, step));
  }
}
