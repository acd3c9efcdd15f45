// Where the browser keeps added fonts.

import { inStores } from "../page/database.js";

const DATABASE = { name: "puzzlesheet-fonts-1", stores: ["fonts"], keyPath: "name" };

/** @returns {Promise<FontFile[]>} */
export function keptFonts() {
  return inStores(DATABASE, (store) => store.getAll());
}

/** @param {FontFile} font */
export async function keepFont(font) {
  await inStores(DATABASE, (store) => store.put(font));
}

/** @param {string} name */
export async function dropFont(name) {
  await inStores(DATABASE, (store) => store.delete(name));
}
