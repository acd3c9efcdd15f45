// The first screen, and what a newcomer tries on it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  addNames,
  box,
  button,
  choose,
  doubleClick,
  download,
  drawThumbnails,
  emptyTheForm,
  handOut,
  inspect,
  keepClass,
  keptKey,
  names,
  onPage,
  pdfPages,
  records,
  reload,
  reopenWith,
  retype,
  settled,
  template,
  tick,
} from "./support.js";

const age = (page) => page.getByLabel("Age", { exact: true });
const saved = async (page) => readFileSync(await download(page, "Save sheet"), "utf8");

onPage("a laptop shows who, what and which, in a teacher's words", async (page) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await drawThumbnails(page);
  for (const control of [age(page), box(page, "Names"), box(page, "Words"), page.locator("#kinds button").first()]) {
    const { y, height } = await control.boundingBox();
    assert.ok(y + height <= 768);
  }
  assert.doesNotMatch(await page.locator("body").innerText(), /\b(spec|seed|score)/i);
  await button(page, "All templates").click();
  await page.locator(".thumbnail img").nth(3).waitFor();
  await inspect(page, "templates");
});

onPage("pasted names and words give a class's crosswords in four clicks", async (page) => {
  await box(page, "Names").fill("Ada\nBen");
  await box(page, "Words").fill("otter\nheron\ntrout\nreed");
  await button(page, "Crossword").click();
  const pages = pdfPages(await download(page, "Download sheets"));
  assert.ok(pages.length === 2 && /Ben[^]*Crossword[^]*heron/.test(pages[1]) && !pages[1].includes("Sudoku"));
});

onPage("a times-tables colouring takes no more", async (page) => {
  await box(page, "Sums").fill("tables 6");
  await button(page, "Colour by answer").click();
  assert.deepEqual(
    (await records(page)).map(({ kind }) => kind),
    ["colouring"],
  );
});

onPage("the age, paper and language outlast a template, and samples suit the age", async (page) => {
  await age(page).selectOption("6");
  await page.locator("#f-top-paper").selectOption("letter");
  await page.locator("#f-top-language").selectOption("es");
  await template(page, "Autumn");
  assert.match(await saved(page), /paper: letter[^]*language: es[^]*age: 6/);
  await button(page, "+ Add puzzles").click();
  await page.getByRole("radio", { name: "Sudoku" }).check();
  await page.locator("#samples:not([aria-busy]) button").first().waitFor();
  assert.ok(
    await page
      .locator("#samples img")
      .first()
      .evaluate((image) => image.naturalWidth < 290),
  );
});

onPage("one list changes all five days", async (page) => {
  await button(page, "A week of spellings").click();
  await box(page, "Words").fill("frost, sledge, holly, robin, snowman, icicle");
  assert.ok((await records(page)).every((record) => /sledge/i.test(JSON.stringify(record.solution))));
});

onPage("a file that is opened twice gives one class", async (page) => {
  await addNames(page, "Name,Group,Level\nAda,Red,hard\nBen,Blue,easy");
  const file = await download(page, "Save sheet");
  for (let time = 0; time < 2; time++) {
    await choose(page, "Open sheet", file);
    await page.getByText("Opened Friday").waitFor();
    await button(page, "Dismiss").click();
  }
  assert.equal(await page.getByRole("button", { name: /^Switch to/ }).count(), 0);
});

onPage("other puzzles are not said to have been handed out", async (page) => {
  await handOut(page);
  await reload(page);
  await page.getByText("You downloaded these puzzles").waitFor();
  await addNames(page, "Ada\nBen");
  await page.getByText("You downloaded these puzzles").waitFor({ state: "detached" });
});

onPage("a double click is one action", async (page) => {
  const kinds = () => page.locator(".section summary strong").allTextContents();
  await doubleClick(button(page, "Move Sudoku up"));
  assert.deepEqual(await kinds(), ["Word search", "Sudoku", "Maze"]);
  await button(page, "+ Add puzzles").click();
  await doubleClick(page.locator("#samples:not([aria-busy]) button").first());
  assert.equal((await kinds()).length, 4);
  await button(page, "All templates").click();
  await doubleClick(button(page.locator("#gallery"), "Kakuro"));
  await button(page, "Undo").click();
  assert.equal((await kinds()).length, 4);
});

onPage("what is unticked comes back as it was typed", async (page) => {
  await tick(page, "Make a book");
  await box(page, "Subtitle").fill("For May");
  await tick(page, "No title");
  for (const name of ["Cover", "Make a book"]) {
    await page.getByRole("checkbox", { name, exact: true }).uncheck();
    await tick(page, name);
  }
  await page.getByRole("checkbox", { name: "No title" }).uncheck();
  assert.match(await saved(page), /title: Friday puzzles[^]*subtitle: For May/);
});

onPage("a slip in a number is an error, and an empty sheet points to Add puzzles", async (page) => {
  await page.locator("#section-1").click();
  await retype(page.locator("#f-1-count"), "3-");
  await page.locator("#trouble", { hasText: "“How many”" }).waitFor();
  await emptyTheForm(page);
  await button(page, "Download sheets").click();
  await page.locator("#toast", { hasText: "+ Add puzzles" }).waitFor();
});

onPage("Shuffle and the browser's Print say whose sheets they are for", async (page) => {
  await addNames(page, "Ada\nBen");
  await page.locator("#pager").waitFor();
  await settled(page);
  await button(page, "Shuffle puzzle 1").click();
  await page.getByText("Every pupil with this section").waitFor();
  assert.equal(await page.locator("#print-advice").getAttribute("hidden"), null);
});

onPage("a phone held sideways has room to work", async (page) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await box(page, "Words").evaluate((words) => words.scrollIntoView());
  const [bar, downloads] = await Promise.all([".bar", ".downloads"].map((part) => page.locator(part).boundingBox()));
  assert.ok(bar.y + bar.height <= 0 && downloads.y > 320);
});

onPage("one file saves and restores everything", async (page) => {
  await addNames(page, "Ada\nBen");
  await keepClass(page);
  await handOut(page);
  const key = readFileSync(await keptKey(page));
  await button(page, "My sheets").click();
  const everything = await download(page, "Save everything");
  await page.evaluate(() => indexedDB.deleteDatabase("puzzlesheet-runs-1"));
  await reopenWith(page, "other", {});
  await button(page, "My sheets").click();
  await choose(page, "Restore…", everything);
  await page.getByText("Restored puzzlesheet-everything.json").waitFor();
  assert.deepEqual(await names(page), ["Ada", "Ben"]);
  assert.ok(readFileSync(await keptKey(page)).equals(key));
});
