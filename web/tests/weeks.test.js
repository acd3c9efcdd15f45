// From one week to the next: classes and sheets that are kept, and the class as a table.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  addNames,
  box,
  button,
  download,
  downloaded,
  drop,
  handOut,
  inspect,
  keepClass,
  names,
  onPage,
  paperCount,
  pdfPages,
  records,
  reload,
  retype,
  tick,
  template,
} from "./support.js";

const CLASS = Array.from({ length: 28 }, (_, index) => `Child ${"ABCDEFG"[index % 7]}${"aeio"[index % 4]}n`);

function boards(made, kind) {
  return made.filter((record) => record.kind === kind).map((record) => JSON.stringify(record.board));
}

onPage("a pasted class takes the place of a template's pupils, and several are given a level at once", async (page) => {
  await template(page, "Mixed ability");
  await addNames(page, CLASS.join("\n"));
  assert.deepEqual(await names(page), CLASS);
  await tick(page, `Tick ${CLASS[1]}`);
  await page.getByLabel(`Tick ${CLASS[4]}`).click({ modifiers: ["Shift"] });
  await inspect(page, "class-ticked");
  await page.getByLabel("Level for the ticked pupils").selectOption("hard");
  await tick(page, `Tick ${CLASS[0]}`);
  await page.getByLabel("Age for the ticked pupils").selectOption("6");
  await tick(page, "Tick every pupil");
  await retype(page.getByLabel("Group for the ticked pupils"), "Owls");
  await page.keyboard.press("Enter");
  const sudokus = (await records(page)).filter((record) => record.kind === "sudoku");
  assert.equal(sudokus.filter((record) => record.level === "hard").length, 2 * 4);
  assert.ok(sudokus.every((record) => record.group === "Owls") && sudokus[0].solution.length === 4);
});

onPage("a second list asks whether to add or replace, and no download goes by the question", async (page) => {
  await addNames(page, "Ada\nBen");
  await box(page, "Names").fill("Cai\nDev");
  await button(page, "Download sheets").click();
  await page.locator("#toast .error", { hasText: "waiting" }).waitFor();
  await inspect(page, "class-question");
  await button(page, "Add to the class").click();
  assert.deepEqual(await names(page), ["Ada", "Ben", "Cai", "Dev"]);
  await drop(box(page, "Names"), "club.csv", "Name\nEva\nFinn\n");
  await button(page, "Replace the class").click();
  assert.deepEqual(await names(page), ["Eva", "Finn"]);
});

onPage("names that cannot be read stop the download, and the error goes with its fix", async (page) => {
  await box(page, "Names").fill("Ada Obi\nBen Diaz - new\nCai Wu");
  await button(page, "Download sheets").click();
  await page.locator("#toast .error", { hasText: /not added.*new/ }).waitFor();
  await box(page, "Names").fill("Ada Obi\nBen Diaz\nCai Wu");
  assert.equal(await page.locator(".message.error:visible").count(), 0);
  assert.match(pdfPages(await download(page, "Download sheets")).join(), /Ada Obi[^]*Ben Diaz[^]*Cai Wu/);
});

onPage("a pupil's level stays when another column is read", async (page) => {
  await addNames(page, "Name\tKnown as\nAdaeze Obi\tAda\nBenedict Ray\tBen\n");
  await page.getByLabel("Level for Benedict Ray").selectOption("hard");
  await button(page, "Known as: Name").click();
  assert.equal(await page.getByLabel("Level for Ben", { exact: true }).inputValue(), "hard");
});

onPage("last week's puzzles are told of, and next week has new ones for the same class", async (page) => {
  await box(page, "Title").fill("Week 3");
  await addNames(page, "Ada\nBen");
  await keepClass(page);
  await handOut(page);
  const lastWeek = boards(await records(page), "maze");
  assert.ok(await page.locator("#used-before").isHidden());
  await reload(page);
  await page.getByText("You downloaded these puzzles").waitFor();
  await inspect(page, "used-before");
  await box(page, "Words").fill("frost, sledge, holly");
  await page.getByText("The boards have changed since you downloaded").waitFor();

  await button(page, "Next week").click();
  await page.getByText("Made a copy").waitFor();
  assert.equal(await box(page, "Title").inputValue(), "Week 4");
  assert.ok(await page.locator("#used-before").isHidden());
  const nextWeek = boards(await records(page), "maze");
  assert.ok(nextWeek.length >= 2 && nextWeek.every((board) => !lastWeek.includes(board)));
  await button(page, "My sheets").click();
  await inspect(page, "my-sheets");
  await button(page, "Week 3").click();
  assert.deepEqual(boards(await records(page), "maze"), lastWeek);
});

onPage("two classes share a sheet, and a new sheet keeps the class", async (page) => {
  await addNames(page, "Ada\nBen");
  await box(page, "This class is called").fill("Year 4");
  await button(page, "+ New class").click();
  await addNames(page, "Cai\nDev\nEva");
  await button(page, "Switch to Year 4").click();
  await button(page, "Switch to My class").waitFor();
  await inspect(page, "two-classes");
  await button(page, "My sheets").click();
  await button(page, "+ New sheet").click();
  assert.deepEqual([await page.locator(".section").count(), await names(page)], [0, ["Ada", "Ben"]]);
});

onPage("two weeks can be done with the keyboard alone", async (page) => {
  const reach = async (name) => {
    const focused = () => {
      const { ariaLabel, labels, textContent } = document.activeElement;
      return (ariaLabel ?? labels?.[0]?.textContent ?? textContent).trim();
    };
    for (let presses = 0; (await page.evaluate(focused)) !== name; presses++) {
      assert.ok(presses < 200, `Tab does not reach ${name}`);
      await page.keyboard.press(["Next week", "Undo"].includes(name) ? "Shift+Tab" : "Tab");
    }
  };
  const press = (name, key = "Enter") => reach(name).then(() => page.keyboard.press(key));
  const type = (name, text) => press(name, "Control+a").then(() => page.keyboard.type(text));
  await press("All templates");
  await press("Spelling list");
  await type("Names", "Ada\nBen");
  await press("Add names");
  await type("Words", "ship\nshop\nshell\nwish");
  await type("Title", "Week 1");
  await page.getByLabel("Tick Ben").waitFor();
  await press("Tick Ben", "Space");
  await press("Level for the ticked pupils", "h");
  await press("Show the level", "o");
  await press("Next week");
  await page.getByText("Made a copy").waitFor();
  await type("Words", "chip\nchop\nrich\nmuch");
  assert.match(await paperCount(page), /^2 sheets/);
  await reach("Download sheets");
  const [, bens] = pdfPages(await downloaded(() => page.keyboard.press("Enter")));
  assert.match(bens, /Week 2[^]*Ben[^]*Hard[^]*chip/);
});

onPage("marks move steps for three weeks, and the steps stay with the class", async (page) => {
  await template(page, "Maze");
  await addNames(page, "Ada\nBen");
  for (let week = 0; week < 3; week++) {
    await button(page, "Marks").click();
    await page.getByRole("radiogroup", { name: "Maze for Ada" }).getByRole("radio", { name: "Too easy" }).check();
    if (week === 0) await inspect(page, "marks");
    await button(page, "Make the new week").click();
    await page.getByText("Ada gets maze a step harder").waitFor();
  }
  await template(page, "Kakuro");
  assert.match(readFileSync(await download(page, "Save sheet"), "utf8"), /name: Ada\s+step:\s+maze: 3\s+- Ben/);
  await button(page, "Marks").click();
  assert.match(pdfPages(await download(page, "Download to tick on paper"))[0], /Ben[^]*kakuro/);
});

onPage("a puzzle is copied as a picture", async (page) => {
  await page.evaluate(() => {
    navigator.clipboard.write = async ([item]) => (window.copied = (await item.getType("image/png")).size);
  });
  await button(page, "Copy as picture: puzzle 1").click();
  await page.getByText("Copied.").waitFor();
  assert.ok((await page.evaluate(() => window.copied)) > 5000);
});
