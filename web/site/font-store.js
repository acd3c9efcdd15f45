// Where the browser keeps added fonts.

import { inStores } from "../page/database.js";

const DATABASE = { name: "puzzlesheet-fonts-1", stores: ["fonts"], keyPath: "name" };

/** @returns {Promise<FontFile[]>} */
export async function keptFonts() {
  const kept = await inStores(DATABASE, (store) => store.getAll());
  return kept.map((font) => ({ ...font, bytes: new Blob([font.bytes]) }));
}

/**
 * Its bytes are stored as they are, since a private window may refuse a blob.
 * @param {FontFile} font
 */
export async function keepFont(font) {
  const bytes = await font.bytes.arrayBuffer();
  await inStores(DATABASE, (store) => store.put({ ...font, bytes }));
}

/** @param {string} name */
export async function dropFont(name) {
  await inStores(DATABASE, (store) => store.delete(name));
}
