// Runs the page's modules in Node, with a storage of its own and the catalogue of a real server.

import { openDoor } from "../../tools/browsers.js";

export const storage = {
  items: new Map(),
  /** In characters. */
  room: Infinity,
  getItem: (key) => storage.items.get(key) ?? null,
  removeItem: (key) => storage.items.delete(key),
  setItem(key, text) {
    if (text.length > storage.room) throw new Error("no room");
    storage.items.set(key, text);
  },
};

const server = await openDoor("server");
const catalog = await (await fetch(`${server.url}api/catalog`)).text();
server.close();
Object.assign(globalThis, {
  localStorage: storage,
  document: { querySelector: () => null, getElementById: () => null },
  fetch: async () => new Response(catalog),
});

export function load(name) {
  return import(`../../page/${name}.js`);
}

export const { state, rebuild } = await load("store");

/** Puts a spec in the form, as one step of its history. */
export function hold(spec) {
  rebuild(() => (state.spec = { seed: "1", ...spec }));
}

export function storedWork() {
  return JSON.parse(storage.getItem("puzzlesheet-form-3"));
}
