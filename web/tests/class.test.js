// A class in groups, from a pasted register to one page for each child.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  add,
  button,
  choose,
  download,
  drop,
  emptyTheForm,
  inspect,
  onPage,
  openCard,
  paperCount,
  pdfPages,
  records,
  retype,
  settled,
  tick,
} from "./support.js";

const NAMES = `Ada Ben Cai Dev Eva Finn Gus Hana Isla Jon Kit Leo Mia Noor
  Omar Pia Quin Rosa Sam Tess Uma Vik Wren Xan Yusuf Zoë Åsa`.split(/\s+/);
const SPELLINGS = {
  Red: "Week 3 spellings:\n1. cat\n2. hat\n3. map\n4. sun \n\n5. pig\n6. Cat",
  Blue: "light, night,  sight; bright,\nfright, might",
  Green: "• island\n• castle\n• thumb\n• knight\n• autumn\n• wrist",
};
const GROUPS = Object.keys(SPELLINGS);

/** As it comes out of a spreadsheet, with stray spaces, a blank row and a group in small letters. */
function register() {
  const rows = NAMES.map((name, index) => `${name} \t ${index === 6 ? "red" : GROUPS[index % 3]}`);
  return ["Name\tGroup", ...rows.slice(0, 9), "\t", ...rows.slice(9), ""].join("\r\n");
}

async function addSized(page, kind, size) {
  await add(page, kind, "Easy");
  await openCard(page).getByText("More options").click();
  await openCard(page).getByRole("textbox", { name: "Size" }).fill(size);
}

function openSpec(page, text) {
  return choose(page, "Open sheet", { name: "class.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
}

async function inView(page) {
  await settled(page);
  return page.locator("#pupil option:checked").textContent();
}

onPage("27 children in three groups get their own words, on one page each", async (page) => {
  await emptyTheForm(page);
  await page.getByRole("textbox", { name: "Names", exact: true }).fill(register());
  await button(page, "Add names").click();
  assert.equal(await page.getByLabel("Group of Cai").inputValue(), "Green");
  assert.deepEqual(await page.locator(".groups .help").allTextContents(), Array(3).fill("9 pupils"));

  await add(page, "Word search", "Easy");
  await tick(openCard(page), "Red");
  for (const group of GROUPS) {
    if (group !== "Red") await button(page, `+ Copy for ${group}`).click();
    await openCard(page).getByRole("textbox", { name: "Words" }).fill(SPELLINGS[group]);
  }
  await addSized(page, "Maze", "12");
  await addSized(page, "Sudoku", "6");
  await tick(page, "Fit on one page");
  await page.getByLabel("Answers", { exact: true }).selectOption("brief");
  const [, keySheets] = (await paperCount(page)).match(/^27 sheets, and a key of (\d+)$/);
  await inspect(page, "groups-pages");

  await page.locator("#section-1").click();
  await page.locator("#measured-1", { hasText: "Puzzle 1 is easy" }).waitFor();
  assert.equal(await inView(page), "Ben");
  await inspect(page, "groups-section");
  await button(page, "Shuffle puzzle 2").click();
  assert.match(readFileSync(await download(page, "Save sheet"), "utf8"), /type: maze[^]*shuffle[^]*type: sudoku/);
  await button(page, "Next pupil").click();
  await page.locator("#measured-1", { hasText: "does not get this section" }).waitFor();

  const pages = pdfPages(await download(page, "Download sheets"));
  assert.equal(pages.length, 27);
  for (const [index, text] of pages.entries()) {
    const words = ["pig", "fright", "autumn"].map((word) => text.includes(word));
    assert.deepEqual(
      words,
      [0, 1, 2].map((group) => group === index % 3),
    );
    assert.ok(text.includes(NAMES[index]));
  }
  assert.equal(pdfPages(await download(page, "Download key")).length, Number(keySheets));
});

onPage("words are typed once, for the sheet or a group, and every section takes them", async (page) => {
  await emptyTheForm(page);
  await page.getByRole("textbox", { name: "Names", exact: true }).fill("Name\tGroup\nAda\tRed\nBen\tBlue");
  await button(page, "Add names").click();
  await page.getByLabel("Words", { exact: true }).fill(SPELLINGS.Green);
  await page.getByText("Red: as the whole sheet").click();
  await page.getByLabel("Words for Red").fill(SPELLINGS.Red);
  await page.getByLabel("Puzzles for Red").selectOption("1 step harder");
  for (const kind of ["Word search", "Word scramble"]) await add(page, kind, "Easy");
  assert.match(await openCard(page).getByRole("textbox", { name: "Words" }).getAttribute("placeholder"), /^Now: cat/);
  await retype(page.getByLabel("Rename the group Red"), "Foxes");
  await page.keyboard.press("Tab");
  await inspect(page, "material");
  const made = (await records(page)).map(({ board, level }) => [/pig/i.test(JSON.stringify(board)), level]);
  const [ada, ben] = [
    [true, "medium"],
    [false, "easy"],
  ];
  assert.deepEqual(made, [ada, ada, ben, ben]);

  await button(page, "Remove Ada").click();
  await page.locator("#at-top-groups .message.error").waitFor();
  await page.getByLabel("Give what Foxes has to").selectOption("Blue");
  assert.match(pdfPages(await download(page, "Download sheets"))[0], /pig/);
});

onPage("a pupil who is not in the preview and does not fit is named, and can have more pages", async (page) => {
  const sections = "[{type: maze}, {type: sudoku, for: Dev, count: 2, per_page: 1}]";
  await openSpec(page, `pupils: [Ada, {name: Dev, level: medium}]\npuzzles: ${sections}`);
  await button(page, "Large print for Dev").click();
  await tick(page, "Fit on one page");
  await page.locator("#at-top-pages .message.error", { hasText: "Dev" }).waitFor();
  assert.equal(await inView(page), "Ada");
  await inspect(page, "groups-too-full");
  await page.getByLabel("Pages for Dev").selectOption("3");
  assert.match(await paperCount(page), /^4 sheets/);
  assert.equal(await page.locator("main .message.error").count(), 0);
  assert.equal(pdfPages(await download(page, "Download sheets")).length, 4);
});

onPage("the shortfall of a pupil who is not in the preview shows at its section", async (page) => {
  const sections = "[{type: maze}, {type: sunflowers, for: Ben, level: medium, min_subsets: 30}]";
  await openSpec(page, `pupils: [Ada, Ben]\npuzzles: ${sections}`);
  await page.locator("#at-1 > .messages .note", { hasText: /Shortfall.*Ben/ }).waitFor();
  assert.equal(await inView(page), "Ada");
});

onPage("sections follow a renamed group or pupil, and can be mended when one leaves", async (page) => {
  await openSpec(
    page,
    `pupils: [{group: Red, level: hard, pupils: [Ada, Ben]}, {group: Blue, pupils: [Cai]}, Dev]
puzzles: [{type: maze, for: Red}, {type: sudoku, for: [Blue, Dev]}, {type: shikaku, for: Dev}, {type: bridges, level: easy}]`,
  );
  const gists = () => page.locator(".gist").allTextContents();
  await retype(page.getByLabel("Rename the group Red"), "Foxes");
  await page.getByLabel("Name of pupil 4").click();
  await page.getByLabel("Rename the group Foxes").waitFor();
  await retype(page.getByLabel("Name of pupil 4"), "Devi");
  await retype(page.getByLabel("Group of Cai"), "foxes");
  await page.keyboard.press("Tab");
  assert.deepEqual(await gists(), ["for Foxes", "for Devi", "for Devi", "easy"]);

  await button(page, "Remove Devi").click();
  for (const index of [1, 2]) {
    await page.locator(`#at-${index}-for .message.error`).waitFor({ state: "attached" });
    await button(page, "Show me").click();
    assert.ok(await openCard(page).getByRole("checkbox", { name: "Devi (not in the class)" }).isChecked());
    await inspect(page, "groups-left");
    if (index === 1) await tick(openCard(page), "Everyone");
    else await page.getByRole("button", { name: "Remove Shikaku" }).click();
  }
  assert.match(await paperCount(page), /sheets, and a key/);

  const adasBridges = async () => (await records(page)).find((record) => record.kind === "bridges").level;
  assert.equal(await adasBridges(), "hard");
  await page.locator("#section-2").click();
  await tick(openCard(page), "Keep this level for everyone");
  assert.equal(await adasBridges(), "easy");
});

onPage("a dropped class list brings its groups, and two sides halve the paper", async (page) => {
  await emptyTheForm(page);
  await add(page, "Sudoku", "Easy");
  await retype(page.getByLabel("How many"), "3");
  await page.getByLabel("On a page").selectOption("1");
  await drop(page.getByRole("textbox", { name: "Names", exact: true }), "class.csv", "Pupil;Group\nAda;Owls\nBen;\n");
  assert.equal(await page.getByLabel("Group of Ada").inputValue(), "Owls");
  assert.match(await paperCount(page), /^6 sheets, and/);
  await tick(page, "Two-sided");
  assert.match(await paperCount(page), /^4 sheets \(both sides\), and/);
});
