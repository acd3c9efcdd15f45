// What is left of the work once its names are forgotten.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hold, load, rebuild, state, storedWork } from "./support.js";

const { forgetNames } = await load("shelf");
const { typedFor } = await load("nameless");

test("names go from a typed list with their clues, and a name's beginnings are no names", () => {
  hold({ pupils: ["Ben", "王小明"], puzzles: [{ type: "word-search" }] });
  for (const name of ["", "A", "An", "Ant", "Anto", "Anton"]) rebuild(() => (state.spec.pupils[0] = { name }));
  rebuild(() => {
    state.spec.title = "An ant for Anton, Ben and 王小明同学";
    state.spec.puzzles[0].words = "ben, ant; ANTON\nAnton: a boy\nbend: Antons road has one\nbent - not straight";
  });
  forgetNames();
  assert.equal(state.spec.title, "An ant for …, … and …同学");
  assert.equal(state.spec.puzzles[0].words, "ant\nbend: … road has one\nbent - not straight");
});

test("the words of the sheet and of its groups are stored without names", () => {
  const pupils = [
    { name: "Zebedee", group: "Zebedee's table" },
    { name: "Quill", group: "Red", words: ["own"] },
  ];
  const groups = { "Zebedee's table": { words: "quill\nfern" }, Red: { step: 1 } };
  hold({ pupils, groups, words: ["Zebedee", "moss"], puzzles: [{ type: "scramble" }] });
  const { spec } = storedWork().work;
  assert.deepEqual([spec.words, spec.groups], [["moss"], { "Group 1": { words: "fern" }, Red: { step: 1 } }]);
  assert.equal(spec.pupils, undefined);
});

test("a run knows the words that its sections inherit", () => {
  const spec = { words: ["moss"], groups: { Red: { words: "fern" } }, pupils: [{ name: "Ada", words: ["own"] }] };
  const sections = [{ type: "scramble" }, { type: "scramble", words: "oak" }, { type: "maze" }];
  assert.deepEqual(
    sections.map((section) => typedFor(section, spec)),
    ["moss\nfern\nown", "oak", ""],
  );
});
