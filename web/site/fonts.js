// The fonts that the teacher has added. A job carries them to a worker that lacks them.

import { Refusal } from "../page/refusal.js";
import { dropFont, keepFont, keptFonts } from "./font-store.js";

/** All together. Each worker holds a copy. */
const MOST_MEGABYTES = 50;

const otherTabs = new BroadcastChannel("puzzlesheet-fonts");
export const events = new EventTarget();

/** @type {FontFile[]} */
export let fonts = [];

/** @param {FontFile[]} next */
function setFonts(next) {
  fonts = next;
  events.dispatchEvent(new Event("change"));
}

/** Where the browser keeps nothing, those in hand stay. */
function load() {
  return keptFonts().then(setFonts, () => {});
}

export const loaded = load();
otherTabs.onmessage = load;

/**
 * Tells whether the browser kept the change.
 * @param {Promise<void>} storing
 */
async function stored(storing) {
  try {
    await storing;
  } catch {
    return false;
  }
  otherTabs.postMessage(null);
  return true;
}

/**
 * It takes the place of one with the same name.
 * @param {File} file
 * @param {(fonts: FontFile[]) => Promise<void>} check Throws if the engine cannot use them.
 */
export async function add(file, check) {
  const others = () => fonts.filter(({ name }) => name !== file.name);
  if (others().reduce((total, { bytes }) => total + bytes.byteLength, file.size) > MOST_MEGABYTES << 20) {
    const message = `the added fonts would be over the limit of ${MOST_MEGABYTES} MB`;
    throw new Refusal({ message, hint: "remove one, or use a smaller file" });
  }
  // A copy, since the file itself may be moved or deleted.
  const font = { name: file.name, bytes: await file.arrayBuffer() };
  await check([font]);
  setFonts([...others(), font]);
  return stored(keepFont(font));
}

/** @param {string} name */
export async function remove(name) {
  setFonts(fonts.filter((font) => font.name !== name));
  await stored(dropFont(name));
}
