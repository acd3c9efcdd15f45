// The page in a real browser, used as a teacher would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import {
  add,
  button,
  catalog,
  choose,
  download,
  downloaded,
  drawThumbnails,
  drop,
  emptyTheForm,
  folder,
  inspect,
  keepClass,
  onPage,
  pdfPages,
  puzzlesheet,
  reload,
  records,
  retype,
  settled,
  template,
} from "./support.js";

onPage("a template, pasted words, a level and a class give the sheets and the key", async (page) => {
  await drawThumbnails(page);
  await inspect(page, "opening");
  await template(page, "Spelling list");
  await page
    .getByRole("textbox", { name: "Words", exact: true })
    .fill("1. otter\n2. heron\n3. Otter\n4. water vole\n5. willow\n6. trout\n7. newt\n8. reed");
  await page.getByText("Read as 7 words").waitFor();
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.locator(".message.note", { hasText: "Otter" }).waitFor();
  await inspect(page, "words");
  await page.getByRole("textbox", { name: "Names", exact: true }).fill("Ada\nBen\nZoë");
  await button(page, "Add names").click();
  await page.getByLabel("Level for Ben").selectOption("easy");
  await button(page, "Next pupil").click();
  await page.getByAltText("Word search 1, easy").waitFor();
  await inspect(page, "class");

  await page.getByLabel("Show the level").selectOption("On every sheet");
  const [sheets, key] = [await download(page, "Download sheets"), await download(page, "Download key")];
  assert.deepEqual(
    [basename(sheets), basename(key)],
    ["Spellings-silent-letters.pdf", "Spellings-silent-letters-key.pdf"],
  );
  const [pages, answers] = [pdfPages(sheets), pdfPages(key).join()];
  assert.equal(pages.length, 3);
  for (const [index, [name, level]] of [
    ["Ada", "Hard"],
    ["Ben", "Easy"],
    ["Zoë", "Hard"],
  ].entries()) {
    for (const text of [name, level, "water vole", "otter"])
      assert.ok(pages[index].includes(text), `${text} for ${name}`);
    assert.ok(answers.includes(name) && answers.includes(pages[index].match(/Sheet (\w{5})/)[1]));
  }

  puzzlesheet("make", await download(page, "Save sheet"), "-o", "again.pdf");
  assert.ok(readFileSync(join(folder, "again.pdf")).equals(readFileSync(sheets)));
  assert.ok(readFileSync(join(folder, "again-key.pdf")).equals(readFileSync(key)));

  await keepClass(page);
  await reload(page);
  assert.equal(await page.getByLabel("Level for Ben").inputValue(), "easy");
  assert.ok(readFileSync(await download(page, "Download sheets")).equals(readFileSync(sheets)));

  const reprint = await downloaded(() => drop(page.locator("body"), "sheets.pdf", readFileSync(sheets)));
  assert.ok(readFileSync(reprint).equals(readFileSync(key)));

  for (const face of ["Key", "Hints"]) {
    await page.getByRole("radio", { name: face }).check();
    await page.getByAltText(`Page 1 of the ${face.toLowerCase()}`).waitFor();
    await inspect(page, face.toLowerCase());
  }
  assert.match(pdfPages(await download(page, "Download hints"))[0], /Hints/);
});

onPage("names that were typed and never added still get sheets", async (page) => {
  await template(page, "Level ladder");
  await page.getByRole("textbox", { name: "Names", exact: true }).fill("Ada\nBen");
  assert.equal(pdfPages(await download(page, "Download sheets")).length, 2);
});

onPage("an error shows at its field, and goes when it is mended", async (page) => {
  await page.locator("#section-0").click();
  await page.locator("#fold-more-0").click();
  const size = page.getByRole("textbox", { name: "Size" });
  await size.fill("6");
  await page.locator("#at-0-size .message.error", { hasText: "kingfisher" }).waitFor();
  assert.equal(await size.getAttribute("aria-invalid"), "true");
  await page.locator("#section-1").click();
  await button(page, "Show me").click();
  assert.equal(await page.evaluate(() => document.activeElement.id), "f-0-size");
  await inspect(page, "error");
  await size.fill("");
  await page.locator("#form .message.error").waitFor({ state: "detached" });

  await choose(page, "Open sheet", {
    name: "bad.yaml",
    mimeType: "text/yaml",
    buffer: Buffer.from("puzzles:\n- type: suduko"),
  });
  await page.locator("#toast", { hasText: /Line 2.*Did you mean .sudoku/ }).waitFor();
  await inspect(page, "bad-file");
});

onPage("a title that looks like HTML stays text", async (page) => {
  const title = `<img src=x onerror="alert(1)"> & </svg>`;
  // A list is cleared of its tags, but a word that a spec gives whole is not.
  await drop(
    page.locator("body"),
    "tags.yaml",
    "puzzles: [{type: word-search, words: [{word: <b>bold</b>, clue: ''}]}]",
  );
  await page.locator(".chips").getByText("<b>bold</b>").waitFor();
  await page.getByRole("textbox", { name: "Title" }).fill(title);
  await drop(page.getByRole("textbox", { name: "Words", exact: true }), "<b>river.txt", "otter, heron");
  await page.locator(".account").getByText("<b>river.txt").waitFor();
  await page.getByRole("textbox", { name: "Names", exact: true }).fill("Ada\nBen");
  await button(page, "Add names").click();
  await page.getByLabel("Name of pupil 1").fill("<i>Ada</i>");
  await page.locator("#pupil option", { hasText: "<i>Ada</i>" }).waitFor({ state: "attached" });
  await keepClass(page);
  await reload(page);
  await page.locator(".page").first().waitFor();
  assert.equal(await page.locator("img[src=x], b, #form i").count(), 0);
  const sheets = await download(page, "Download sheets");
  assert.equal(basename(sheets), "img-src-x-onerror-alert-1-svg.pdf");
  assert.ok(pdfPages(sheets)[0].includes(title));
});

onPage("every kind shows a sample of each level, and can be added", async (page) => {
  await emptyTheForm(page);
  // Twelve words would make only an easy bingo.
  await page.getByRole("textbox", { name: "Words", exact: true }).fill("");
  await page.locator(".empty").waitFor();
  await inspect(page, "empty");
  const { kinds } = await catalog();
  for (const kind of kinds) {
    await button(page, "+ Add puzzles").click();
    await page.getByRole("radio", { name: kind.title, exact: true }).check();
    await page.locator("#samples:not([aria-busy])").waitFor();
    assert.equal(await page.locator("#samples img").count(), kind.levels.length);
    if (kind.levels.length > 4 || kind === kinds[0]) await inspect(page, `picker-${kind.name}`);
    await page.locator("#samples button").nth(1).click();
  }
  await page.getByRole("button", { name: `Move ${kinds[0].title} down` }).click();
  const names = kinds.map((kind) => kind.name);
  const made = (await records(page)).map((record) => `${record.kind} ${record.level}`);
  assert.deepEqual(
    made,
    [names[1], names[0], ...names.slice(2)].map((name) => `${name} medium`),
  );
});

onPage("the dial, the sliders and shuffle change what they say", async (page) => {
  await emptyTheForm(page);
  await add(page, "Sudoku", "Easy");
  await retype(page.getByLabel("How many"), "3");
  const before = await records(page);
  await settled(page);
  await button(page, "Shuffle puzzle 2").click();
  const kept = (await records(page)).map(
    (record, index) => record.board.rows.join() === before[index].board.rows.join(),
  );
  assert.deepEqual(kept, [true, false, true]);

  for (let turn = 0; turn < 2; turn++) await button(page, "Harder +").click();
  assert.match(readFileSync(await download(page, "Save sheet"), "utf8"), /step: 2/);
  assert.ok((await records(page)).every((record) => record.level === "medium" && record.seconds > before[0].seconds));

  await page.getByRole("radio", { name: "Auto" }).check();
  await page.getByRole("slider", { name: "Empty cells" }).fill("58");
  assert.ok((await records(page)).every((record) => record.measures.clues === 23));
  await settled(page);
  await inspect(page, "sudoku");

  await emptyTheForm(page);
  await add(page, "Sunflowers", "Medium");
  await page.getByRole("slider", { name: "Fewest subsets" }).fill("30");
  await page.locator(".puzzle .message", { hasText: "“Fewest subsets”" }).scrollIntoViewIfNeeded();
  await inspect(page, "shortfall");
});

onPage("a dropped table is read, and another column can be chosen", async (page) => {
  await drop(
    page.getByRole("textbox", { name: "Words", exact: true }),
    "topic.csv",
    "Word;French\r\ncat;chat\r\ndog;chien\r\n",
  );
  await page.locator(".chips").getByText("dog").waitFor();
  await button(page, "French: Word").click();
  await page.locator(".chips li", { hasText: /^chien/ }).waitFor();
  await drop(
    page.getByRole("textbox", { name: "Names", exact: true }),
    "class.csv",
    "First name,Surname,Level\nAda,King,hard\n",
  );
  assert.equal(await page.getByLabel("Level for Ada King").inputValue(), "hard");
  const [first] = await records(page);
  assert.deepEqual([first.pupil, first.level, first.board.words.toSorted()], ["Ada King", "hard", ["chat", "chien"]]);
});

onPage("a saved spec opens again, and opening can be undone", async (page) => {
  const sheets = await download(page, "Download sheets");
  const spec = await download(page, "Save sheet");
  await template(page, "Early years");
  await choose(page, "Open sheet", spec);
  await page.getByText("Opened Friday-puzzles.yaml").waitFor();
  assert.ok(readFileSync(await download(page, "Download sheets")).equals(readFileSync(sheets)));
  await button(page, "Undo").click();
  assert.equal(await page.getByRole("textbox", { name: "Title" }).inputValue(), "My puzzles");
});

onPage("a pasted sudoku is graded", async (page) => {
  await button(page, "How hard is it?").click();
  await page
    .getByLabel("Board", { exact: true })
    .fill(puzzlesheet("generate", "sudoku", "--level", "hard", "--seed", "1"));
  await page.locator(".verdict", { hasText: /^Hard, score [45]\d/ }).waitFor();
  await page.getByText("The solve, in").click();
  await inspect(page, "grader");
  await page.getByLabel("Board", { exact: true }).fill(".".repeat(81));
  await page.locator(".verdict", { hasText: "more than one solution" }).waitFor();
  await page.getByLabel("Board", { exact: true }).fill("Hi Jo,\n\n5.12.2026\nA 1…\n\nB –1–2\n\nC ….\n\nD 4.2.");
  await page.locator(".verdict", { hasText: "clashes" }).waitFor();
  assert.equal(await page.locator(".verdict pre").textContent(), "1 .  . .\n. 1  . 2\n. .  . .\n4 .  2 .");
  assert.equal(await page.getByText("The solve, in").count(), 0);
  await inspect(page, "grader-clash");
});
