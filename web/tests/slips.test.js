// Ordinary slips, and what should stay in view.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import {
  PHONE,
  add,
  addNames,
  box,
  button,
  choose,
  download,
  downloaded,
  drop,
  emptyTheForm,
  folder,
  inspect,
  names,
  onPage,
  openCard,
  pdfPages,
  records,
  retype,
  settled,
  template,
  doubleClick,
} from "./support.js";

/** A black square of 5 by 5 pixels. */
function png(page) {
  const draw = () => {
    const pen = Object.assign(document.createElement("canvas"), { width: 7, height: 7 }).getContext("2d");
    pen.fillRect(1, 1, 5, 5);
    return pen.canvas.toDataURL().split(",")[1];
  };
  return page.evaluate(draw).then((encoded) => Buffer.from(encoded, "base64"));
}

function isInView(locator) {
  return locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    return hit !== null && element.contains(hit);
  });
}

onPage("a double click removes one section, or one pupil", async (page) => {
  const sections = await page.locator(".section").count();
  await page.locator("#section-0").click();
  await doubleClick(button(page, "Remove Word search"));
  await addNames(page, "Ada\nBen\nCai");
  await doubleClick(button(page, "Remove Ada"));
  assert.deepEqual([await page.locator(".section").count(), await names(page)], [sections - 1, ["Ben", "Cai"]]);
});

onPage("removing a section moves no other board, in a template or in an opened spec", async (page) => {
  const spec = "puzzles: [{type: kakuro}, {type: kakuro}, {type: kakuro}]";
  for (const open of [() => template(page, "Kakuro"), () => drop(page.locator("body"), "own.yaml", spec)]) {
    await open();
    await page.locator("#toast", { hasText: "Opened" }).waitFor();
    const boards = async () => (await records(page)).map((record) => record.board);
    const before = await boards();
    await button(page, "Remove Kakuro").first().click();
    const after = await boards();
    assert.ok(after.length > 0 && after.length < before.length);
    assert.deepEqual(after, before.slice(-after.length));
  }
});

onPage("the dial says where pupils' levels win, and stops where the board's levels end", async (page) => {
  await template(page, "Mixed ability");
  for (let turn = 0; turn < 3; turn++) await button(page, "Harder +").click();
  await openCard(page).getByText("own levels win over this one, for 28 pupils").waitFor();
  await inspect(page, "dial-overruled");

  await template(page, "Early years");
  // The dial learns its ends from the preview that starts when the card has toggled.
  await page.locator("#section-2").evaluate((summary) => {
    summary.click();
    return new Promise((toggled) => summary.parentElement.addEventListener("toggle", () => toggled()));
  });
  await openCard(page).locator(".measured strong").waitFor();
  await settled(page);
  const harder = openCard(page).getByRole("button", { name: "Harder +" });
  for (let turn = 0; turn < 9; turn++) {
    await harder.click({ force: true });
    await settled(page);
  }
  assert.match(await openCard(page).locator(".dial .reading").textContent(), /^[2-7] steps harder$/);
  assert.equal(await harder.getAttribute("aria-disabled"), "true");
  assert.equal(await page.locator("#trouble").textContent(), "");
});

onPage("each dropped file goes where it belongs", async (page) => {
  const words = await box(page, "Words").inputValue();
  await drop(box(page, "Words"), "crest.svg", "<svg><text>cat</text></svg>");
  await page.locator("#toast .error", { hasText: "PNG and JPEG" }).waitFor();
  assert.equal(await box(page, "Words").inputValue(), words);

  await drop(page.locator("#pages"), "crest.png", await png(page));
  await inspect(page, "dropped-picture");
  await button(page, "The logo").click();
  await page.getByAltText("Your logo").waitFor({ state: "attached" });

  const first = readFileSync(await download(page, "Download sheets"));
  await drop(box(page, "Words"), "mazes.yaml", "title: Mazes\npuzzles: [{type: maze}]");
  await page.getByText("Opened mazes.yaml").waitFor();
  const second = readFileSync(await download(page, "Download sheets"));
  await drop(page.locator("#pages"), "a.pdf", first, "b.pdf", second);
  const keys = [await downloaded(), await downloaded()].map((path) => basename(path));
  assert.deepEqual(keys.toSorted(), ["Friday-puzzles-key.pdf", "Mazes-key.pdf"]);
});

onPage("a typed picture that is cleared leaves a form that agrees with the sheet", async (page) => {
  await emptyTheForm(page);
  await add(page, "Nonogram", "Medium");
  await retype(page.getByLabel("How many"), "3");
  await box(page, "Your picture as rows").pressSequentially("..#..\n.###.\n#####\n.#.#.\n.###.");
  assert.deepEqual((await records(page))[0].solution, ["..#..", ".###.", "#####", ".#.#.", ".###."]);
  await box(page, "Your picture as rows").fill("");
  assert.equal(await page.getByLabel("How many").inputValue(), "");
  assert.ok(await page.getByRole("radio", { name: "Auto" }).isChecked());
  assert.equal((await records(page)).length, 1);
});

onPage("a shuffled puzzle that is gone leaves no message", async (page) => {
  await emptyTheForm(page);
  await add(page, "Sudoku", "Easy");
  await retype(page.getByLabel("How many"), "6");
  await button(page, "Shuffle puzzle 6").click();
  await retype(page.getByLabel("How many"), "1");
  assert.equal((await records(page)).length, 1);
  await settled(page);
  assert.equal(await page.locator("#form .message").count(), 0);
});

onPage("an opened or added section is in view, and so is its preview", async (page) => {
  await drop(
    page.locator("body"),
    "long.yaml",
    "puzzles: [{type: word-search, theme: farm}, {type: maze, count: 13, per_page: 1}, {type: shikaku}]",
  );
  await page.getByText("Opened long.yaml").waitFor();
  await page.locator("#fold-more-0").click();
  const seen = async (section) => {
    const board = page.locator(`#pages:not([aria-busy]) [data-section="${section}"]`).first();
    await board.waitFor();
    assert.deepEqual([await isInView(page.locator(`#section-${section}`)), await isInView(board)], [true, true]);
  };
  await page.locator("#section-2").click();
  await seen(2);
  await add(page, "Kakuro", "Easy");
  await seen(3);
});

onPage("Ctrl+P opens the sheets, and the browser's own printing leaves the form out", async (page) => {
  await page.evaluate(() => (window.open = (url) => (document.title = url)));
  await page.keyboard.press("Control+p");
  await page.waitForFunction(() => document.title.startsWith("blob:"));
  const path = join(folder, "browser.pdf");
  await page.pdf({ path });
  assert.doesNotMatch(pdfPages(path).join(), /Add puzzles|Download/);
  assert.ok(pdfPages(path).length >= (await page.locator(".page").count()));
});

onPage("a class's later hints can be previewed", async (page) => {
  await drop(page.locator("body"), "many.yaml", "pupils: 30\npuzzles: [{type: sudoku, count: 8}]");
  await page.getByText("Opened many.yaml").waitFor();
  await page.getByRole("radio", { name: "Hints" }).check();
  await page.getByAltText("Page 12 of the hints").waitFor();
  await button(page, "Later pages").click();
  await page.getByAltText("Page 13 of the hints").waitFor();
});

onPage("on a phone the downloads and Undo are in view", async (page) => {
  await page.setViewportSize(PHONE);
  for (const name of ["Download sheets", "Undo"]) assert.ok(await isInView(button(page, name)), name);
});

onPage("the focus stays where a file was chosen", async (page) => {
  await page.getByText("Logo, name, date and footer").click();
  await choose(page, "Choose a logo…", { name: "crest.png", mimeType: "image/png", buffer: await png(page) });
  await page.getByAltText("Your logo").waitFor();
  assert.equal(await page.locator(":focus").textContent(), "Choose a logo…");
});

onPage("an emptied Seed shows the seed in use", async (page) => {
  await page.getByText("Reprinting").click();
  await box(page, "Seed").fill("");
  const seed = await box(page, "Seed").getAttribute("placeholder");
  assert.match(readFileSync(await download(page, "Save sheet"), "utf8"), new RegExp(`^seed: '${seed}'`, "m"));
  assert.equal(await box(page, "Seed").inputValue(), seed);
});

onPage("a list with clues points to the Word bank", async (page) => {
  await box(page, "Words").fill("kite: it flies\nboat: it floats");
  await button(page, "The clues").click();
  assert.deepEqual((await records(page))[0].board.clues, ["it flies", "it floats"]);
});

onPage("the grader has an example of each kind that it can grade", async (page) => {
  await button(page, "How hard is it?").click();
  for (const kind of await page.locator("#grader-kind option").allTextContents()) {
    await box(page, "Board").fill("");
    await page.locator("#grader-kind").selectOption(kind);
    await page.locator('#grader-board:not([placeholder=""])').waitFor();
    await button(page, "Try the example").click();
    await page.locator(".verdict", { hasText: /^Easy, score/ }).waitFor();
  }
});
