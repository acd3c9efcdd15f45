// What the pupils' PDF shows and carries unless the teacher asks, and what the page says of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  addNames,
  choose,
  download,
  downloaded,
  drop,
  inspect,
  keptKey,
  onPage,
  paperCount,
  pdfPages,
  tick,
  template,
} from "./support.js";

async function open(page, spec) {
  await drop(page.locator("body"), "own.yaml", spec);
  await page.getByText("Opened own.yaml").waitFor();
}

/** Saves the form, opens it again, and gives the file's text. */
async function saveAndOpen(page) {
  const spec = await download(page, "Save sheet");
  await template(page, "Kakuro");
  await choose(page, "Open sheet", spec);
  await page.getByText(/^Opened (?!own|the)/).waitFor();
  return readFileSync(spec, "utf8");
}

onPage("levels that differ are shown only when asked for, and each answer is saved", async (page) => {
  await open(page, "pupils: [Ada, {name: Ben, level: hard}]\npuzzles: [{type: maze, level: easy}]");
  const level = page.getByLabel("Show the level");
  const showsLevel = async () => /Easy/.test(pdfPages(await download(page, "Download sheets"))[0]);
  assert.equal(await showsLevel(), false);
  await level.selectOption("On every sheet");
  assert.match(await saveAndOpen(page), /^show_level: (yes|true)/m);
  assert.equal(await showsLevel(), true);
  await level.selectOption("Unless named pupils' levels differ");
  await page.getByLabel("Level for Ben").selectOption("easy");
  assert.doesNotMatch(await saveAndOpen(page), /show_level/);
  assert.equal(await showsLevel(), true);
  await level.selectOption("On no sheet");
  assert.match(await saveAndOpen(page), /^show_level: (no|false)/m);
  assert.equal(await showsLevel(), false);
});

onPage("a key from the pupils' PDF says which answers it lacks, and My sheets has them", async (page) => {
  const words = "['otter: it swims', 'heron: it wades', 'trout: it is a fish', 'reed: it grows']";
  await open(page, `puzzles: [{type: maze}, {type: crossword, level: hard, words: ${words}}]`);
  const reprint = async () =>
    drop(page.locator("body"), "sheets.pdf", readFileSync(await download(page, "Download sheets")));
  const whole = readFileSync(await download(page, "Download key"));
  await reprint();
  assert.ok(!readFileSync(await downloaded()).equals(whole));
  await page.locator("#toast", { hasText: /lacks the answers to 1 puzzle,.*under My sheets.*saved sheet/ }).waitFor();
  await page.getByText("Reprinting").click();
  await page.locator("#f-top-reprint").focus();
  await inspect(page, "missing-answers");
  assert.ok(readFileSync(await keptKey(page)).equals(whole));

  await page.locator("#f-top-reprint").selectOption("Wholly, with hidden answers too");
  assert.match(await saveAndOpen(page), /^reprint: (yes|true)/m);
  await reprint();
  assert.ok(readFileSync(await downloaded()).equals(whole));
  await page.getByText("Saved the key").waitFor();
  assert.equal(await page.locator("#toast .note").count(), 0);

  await page.locator("#f-top-reprint").selectOption("Not at all");
  await reprint();
  await page.locator("#toast .error").waitFor();
});

onPage("a class's book has its answers in the teacher's key alone", async (page) => {
  await open(page, "puzzles: [{type: maze}]");
  await tick(page, "Make a book");
  assert.match(await paperCount(page), /with the answers at the back$/);
  await addNames(page, "Ada\nBen");
  assert.match(await paperCount(page), /and a key of \d+$/);
  await page.getByLabel("Make a book").focus();
  await inspect(page, "class-book");
  assert.doesNotMatch(pdfPages(await download(page, "Download sheets")).join(), /Answer/);
  assert.match(pdfPages(await download(page, "Download key")).join(), /Ada[^]*Ben/);
});
