// One list as several kinds of puzzle, and pictures from the library.

import assert from "node:assert/strict";
import { add, button, download, emptyTheForm, inspect, onPage, pdfPages, records, settled } from "./support.js";

onPage("a pasted list with clues gives a crossword, and its clues can be left off", async (page) => {
  await emptyTheForm(page);
  await add(page, "Crossword", "Easy");
  const list =
    "1. Heron - a tall grey bird\n\n2. water vole - it lives in the bank \n3. Otter - it eats fish\n4. reed - a tall grass";
  await page.getByRole("textbox", { name: "Words", exact: true }).fill(list);
  await page.locator(".chips li", { hasText: /^reed/ }).waitFor();
  await settled(page);
  assert.match(pdfPages(await download(page, "Download sheets"))[0], /it lives in the bank \(5, 4\)/);

  await page.getByText("More options").click();
  await page.getByRole("checkbox", { name: "Clues", exact: true }).uncheck();
  const [{ board }] = await records(page);
  assert.deepEqual(board.bank.toSorted(), ["Heron", "Otter", "reed", "water vole"]);
  assert.ok(board.entries.every(({ clue }) => clue === null));
  await inspect(page, "crossword");
});

onPage("a cryptogram takes the teacher's own text and sums", async (page) => {
  await emptyTheForm(page);
  await add(page, "Crack the code", "Easy");
  await page.getByRole("textbox", { name: "Text", exact: true }).fill("Well done, Class 4!");
  await page.getByText("More options").click();
  await page.getByRole("textbox", { name: "Sums for this puzzle" }).fill("tables 2, 5");
  const [{ board, solution }] = await records(page);
  assert.equal(solution, "Well done, Class 4!");
  assert.ok(board.sums.every(({ sum }) => /\b[25]\b/.test(sum)));
});

onPage("a maze's shape, start and goal are picked from the library", async (page) => {
  await emptyTheForm(page);
  await add(page, "Maze", "Easy");
  await button(page, "Circle").click();
  await button(page, "Pick a picture: Start picture").click();
  await inspect(page, "pictures");
  await page.getByRole("searchbox").fill("Mouse");
  await page.keyboard.press("Enter");
  await button(page, "Pick a picture: Goal picture").click();
  await button(page, "Cheese").click();
  await settled(page);
  await inspect(page, "picture-maze");
  assert.ok((await records(page))[0].board.graph.centres.length > 50);
  const [sheet] = pdfPages(await download(page, "Download sheets"));
  assert.ok(sheet.includes("🐭") && sheet.includes("🧀"), sheet);
});

onPage("age is the first question, and makes the boards smaller", async (page) => {
  assert.equal(await page.locator("#form select, #form input").first().getAttribute("id"), "f-top-age");
  await emptyTheForm(page);
  await add(page, "Sudoku", "Easy");
  await page.getByLabel("Age", { exact: true }).selectOption("Age 5");
  await settled(page);
  await inspect(page, "age");
  assert.equal((await records(page))[0].solution.length, 4);
  assert.match(await page.locator("#extent").textContent(), /about \d+ min/);
});

onPage("sums come from a skill in the list, or from the teacher's own questions", async (page) => {
  await emptyTheForm(page);
  await add(page, "Work it out", "Easy");
  await page.getByRole("combobox", { name: "Choose a skill: Sums", exact: true }).selectOption("bonds 20");
  assert.ok((await records(page))[0].board.questions.every((question) => question.endsWith("= 20")));

  await page.locator("#fold-own-questions").click();
  const own = page.getByRole("textbox", { name: "Questions", exact: true });
  await own.fill("1. 22 - 20\n2. 7 x 8 = 54");
  await page.locator("#trouble", { hasText: /is 56, not 54/ }).waitFor();
  await own.fill("1. 22 - 20\n2. Which planet is red? Mars");
  await page.locator(".chips li", { hasText: /Mars/ }).waitFor();
  assert.deepEqual((await records(page))[0].solution.toSorted(), ["2", "Mars"]);
  await inspect(page, "sums");
});
