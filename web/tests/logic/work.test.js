// Changes to the class, the sections and the history.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hold, load, rebuild, state, storage, storedWork } from "./support.js";

const { regroup } = await load("roll");
const { addSection } = await load("sections");
const { dialOf, takeResolved } = await load("resolved");

test("where storage runs short, the history gives way to the work", () => {
  for (const letter of "abc") hold({ words: letter.repeat(20_000), puzzles: [] });
  storage.room = 30_000;
  rebuild(() => (state.spec.title = "Still kept"));
  storage.room = Infinity;
  assert.equal(storedWork().work.spec.title, "Still kept");
});

test("a new section's seed is above all others", () => {
  hold({ puzzles: [{ type: "maze", seed: "7" }, { type: "maze", seed: "x" }, { type: "sudoku" }] });
  addSection({ type: "maze", seed: "7" }, 0);
  assert.deepEqual(
    state.spec.puzzles.map(({ seed }) => seed),
    ["8", "7", "x", undefined],
  );
});

test("a group's words follow its new name, and stay when its pupils join another", () => {
  const pupils = [
    { name: "Ada", group: "Red" },
    { name: "Ben", group: "Blue" },
  ];
  hold({ pupils, groups: { Red: { words: "oak" }, Blue: { words: "ash" } }, puzzles: [] });
  regroup([0], "Foxes");
  regroup([1], "foxes");
  assert.deepEqual(state.spec.groups, { Blue: { words: "ash" }, Foxes: { words: "oak" } });
});

test("the dial takes its ends from the preview of its own step alone", () => {
  const section = { type: "maze", step: 9 };
  takeResolved({ sections: [], puzzles: [], easier: 3, harder: null }, section);
  assert.deepEqual(dialOf(section), { step: 9, easier: 3, harder: null });
  section.step = 3;
  assert.deepEqual(dialOf(section), { step: 3, easier: 2, harder: 4 });
});
