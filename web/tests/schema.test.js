// The JSON Schema, checked as an editor checks it, beside the reader itself.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import Ajv from "ajv";
import yaml from "js-yaml";

const PROJECT = join(import.meta.dirname, "../..");
const BINARY = process.env.PUZZLESHEET ?? join(PROJECT, "target/debug/puzzlesheet");
const validate = new Ajv().compile(JSON.parse(execFileSync(BINARY, ["schema"], { encoding: "utf8" })));
const folder = mkdtempSync(join(tmpdir(), "puzzlesheet-"));
after(() => rmSync(folder, { recursive: true }));

/** An example may show only some options, or only some sections. */
function whole(text) {
  const value = yaml.load(text, { schema: yaml.CORE_SCHEMA });
  if (Array.isArray(value)) return { puzzles: value };
  return Object.keys(value).some((key) => /puzzles/i.test(key)) ? value : { ...value, puzzles: [{ type: "maze" }] };
}

function isRead(spec) {
  const flags = ["make", "-", "--keys", "none", "--quiet"];
  return spawnSync(BINARY, flags, { cwd: folder, input: JSON.stringify(spec) }).status === 0;
}

function files(within, ending) {
  const names = readdirSync(join(PROJECT, within), { recursive: true }).filter((name) => name.endsWith(ending));
  return names.map((name) => readFileSync(join(PROJECT, within, name), "utf8"));
}

test("the schema accepts every example in the docs, every template and every stored spec", () => {
  const pages = [...files("docs", ".md"), readFileSync(join(PROJECT, "README.md"), "utf8")];
  const examples = pages.flatMap((page) => [...page.matchAll(/```yaml\n(.*?)```/gs)].map((match) => match[1]));
  assert.ok(examples.length >= 8);
  for (const text of [...examples, ...["templates", "examples", "tests/formats"].flatMap((at) => files(at, ".yaml"))]) {
    assert.ok(validate(whole(text)), `${text}\n${JSON.stringify(validate.errors)}`);
  }
});

test("the schema accepts what the reader does", () => {
  for (const text of [
    "pupils: [{Ben: hard}, {Ada: Easy, Cy: expert}]",
    "pupils: [1, 2, true]",
    "pupils: {Ben: hard}",
    "pupils: '3'",
    "pupils: [{Name: Ada, Grade: HARD, Large print: Y}, {group: Owls, pupils: 2}]",
    "paper: A4",
    "paper: US Letter",
    "paper: 6 x 9 inches",
    "language: French",
    "language: pt-BR",
    "Style: Playful",
    "landscape: On",
    "title:\npaper:\npages:\nduplex:",
    "book: Yes",
    "book: {Fold: yes, cover: {Subtitle: 2027}}",
    "wording: {Name: Imię, page.date: Data}",
    "Puzzles: [{Kind: Word Search, Theme: Ancient Egypt, bank: no, Difficulty: Hard}]",
    "puzzles: {type: maze}",
    "- {type: maze, size: [12, 8], count: '2', per_page: '2', level: 'Easy, medium'}",
    "- {type: maze, size: 12 by 8, level: [Easy, 'medium; hard'], score: ~}",
    "- {type: sunflowers, level: expert}",
    "- {type: sudoku, needs: X-Wing, symmetry: no, pencil marks: yes}",
  ]) {
    assert.ok(isRead(whole(text)), `the reader refuses ${text}`);
    assert.ok(validate(whole(text)), `${text}\n${JSON.stringify(validate.errors)}`);
  }
});

test("the schema refuses the slips that the reader does", () => {
  for (const text of [
    "titel: Week 3",
    "paper: leter",
    "landscape: maybe",
    "pupils: [{name: Ada, level: tricky}]",
    "pupils: [{nme: Ada}]",
    "book: {fould: yes}",
    "- {type: suduko}",
    "- {level: easy}",
    "- {type: maze, level: insane}",
    "- {type: Maze, theme: birds}",
    "- {type: maze, size: 900}",
    "- {type: maze, count: many}",
  ]) {
    assert.ok(!isRead(whole(text)), `the reader takes ${text}`);
    assert.ok(!validate(whole(text)), text);
  }
});
