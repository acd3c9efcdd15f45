// Untidy lists, pasted and in files: how they were read stays in view, and another reading is one click.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  box,
  button,
  names,
  reopenWith,
  download,
  downloaded,
  drop,
  folder,
  inspect,
  onPage,
  pdfPages,
  records,
  settled,
} from "./support.js";
import { workbook } from "./workbook.js";

function pressed(page, account) {
  const buttons = page.locator(`${account} [aria-pressed=true]`);
  return buttons.evaluateAll((all) => all.map((own) => own.ariaLabel ?? own.textContent));
}

async function words(page) {
  return (await records(page))[0].board.words.toSorted();
}

onPage("a workbook's other sheet and column are one click each, and its account outlasts an undo", async (page) => {
  const file = workbook({
    Autumn: ["Word|German", "leaf|Blatt", "wind |Wind"],
    Spring: ["Word|German", "lamb|Lamm", "|", "nest|Horst", "Lamb|Lamm"],
  });
  await drop(box(page, "Words"), "terms.xlsx", file);
  await button(page.locator("#form"), "Spring").click();
  await page.locator("#words-top td", { hasText: "Horst" }).waitFor();
  await button(page, "German: Word").click();
  await page.locator(".chips li", { hasText: /^Horst/ }).waitFor();
  const account = await page.locator("#words-top").textContent();
  assert.equal(await page.locator("#words-top .note", { hasText: "Lamm" }).count(), 1);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "German: Word");

  await page.getByRole("button", { name: "Remove Word search" }).click();
  await button(page, "Undo").click();
  await page.locator("#section-0").click();
  assert.equal(await page.locator("#words-top").textContent(), account);
  assert.deepEqual(await pressed(page, "#words-top"), ["Spring", "Word: Clue", "German: Word"]);
  await page.locator("#words-top").scrollIntoViewIfNeeded();
  await inspect(page, "list-workbook");
  assert.deepEqual(await words(page), ["Horst", "Lamm"]);
});

onPage("another column of a pasted table is one click", async (page) => {
  await box(page, "Words").fill("Word\tFrench\r\n cat\tchat \r\n\t\r\ndog\tchien\r\n");
  await button(page, "French: Word").click();
  await page.locator(".chips li", { hasText: /^chien/ }).waitFor();
  assert.deepEqual(await words(page), ["chat", "chien"]);
  await button(page, "Word: Word").click();
  await page.locator(".chips li", { hasText: /^dog/ }).waitFor();
  assert.deepEqual(await words(page), ["cat", "dog"]);
});

onPage("another column of a pasted class replaces that list's pupils and no others", async (page) => {
  await box(page, "Names").fill("Zoë\nYusuf");
  await button(page, "Add names").click();
  await page.getByLabel("Group of Yusuf").waitFor();
  await box(page, "Names").fill("Name\tKnown as\tGroup\nAdaeze Obi \tAda\tOwls\n\t\t\nBenedict Ray\tBen\tFoxes\n");
  await button(page, "Add names").click();
  await button(page, "Add to the class").click();
  await button(page, "Remove Zoë").click();
  await button(page, "Known as: Name").click();
  await page.getByLabel("Group of Ben", { exact: true }).waitFor();
  assert.deepEqual(await names(page), ["Yusuf", "Ada", "Ben"]);
  await button(page, "Large print for Ada").click();
  assert.deepEqual(await pressed(page, "#class-list"), ["Known as: Name", "Group: Group"]);
  await settled(page);
  await inspect(page, "list-class");
  await button(page, "Remove all").click();
  assert.equal(await page.locator("#class-list").textContent(), "");
});

onPage("a refused file says why, and leaves the class as it was", async (page) => {
  await drop(
    box(page, "Names"),
    "class.csv",
    "Name,Known as\nAda King,Addy\nCy Roy,Cy\nDi Lee,Di\nEd Fox,Ed\nFay Day,Fay\n#N/A,Ben\n",
  );
  await page.locator("#class-list .error", { hasText: "#N/A" }).waitFor();
  assert.deepEqual(await names(page), []);
  await page.locator("#class-list").scrollIntoViewIfNeeded();
  await inspect(page, "list-refused");
  await button(page, "Known as: Name").click();
  await page.getByLabel("Group of Ben").waitFor();
  assert.deepEqual(await names(page), ["Addy", "Cy", "Di", "Ed", "Fay", "Ben"]);
});

onPage("a list in doubt asks, and shows the rows that it leaves out", async (page) => {
  await box(page, "Words").fill("Week 4\nchien,dog\nchat,cat\ncheval,horse");
  await page.locator("#words-top .unused", { hasText: "Week 4 Left out: it looks like a heading." }).waitFor();
  await inspect(page, "list-in-doubt");
  await button(page, "Read it this way").click();
  await page.locator(".chips li", { hasText: /^chien dog/ }).waitFor();
  await button(page, "Every cell is a word").click();
  await page.locator(".chips li", { hasText: /^dog/ }).waitFor();
  assert.deepEqual(await words(page), ["cat", "chat", "cheval", "chien", "dog", "horse"]);
});

onPage("a list's columns are gone once another class is in the form, even one with the same names", async (page) => {
  await drop(box(page, "Names"), "class.csv", Buffer.from("Name;Team\nZo\xeb;Owls\nBen;Larks\n", "latin1"));
  await page.getByLabel("Its letters are").selectOption("windows-1251");
  await page.getByLabel("Group of Zoл").waitFor();
  await button(page, "+ New class").click();
  await drop(box(page, "Names"), "other.csv", "Name,Known as\nBen,Benny\nCy Roy,Cy\n");
  await button(page, "Known as: Name").waitFor();
  await button(page, "Switch to My class").click();
  await page.getByLabel("Group of Zoл").waitFor();
  assert.equal(await page.locator("#class-list").textContent(), "");
});

onPage("a name or a word that the form shows whole is printed whole", async (page) => {
  const puzzles = [{ type: "word-search", level: "easy", words: ["re: mind", "otter"] }];
  const kept = { spec: { seed: "7", pupils: ["Tom (hard)"], puzzles }, openSection: 0 };
  await reopenWith(page, "puzzlesheet-form-1", kept);
  await page.locator(".chips").getByText("re: mind").waitFor();
  assert.deepEqual(await names(page), ["Tom (hard)"]);
  const [text] = pdfPages(await download(page, "Download sheets"));
  assert.ok(text.includes("Tom (hard)") && text.includes("re: mind"), text);
  const [saved] = await records(page);
  assert.deepEqual(
    [saved.pupil, saved.level, ...saved.board.words.toSorted()],
    ["Tom (hard)", "easy", "otter", "re: mind"],
  );
});

onPage("pages of a merged PDF that hold no boards are counted", async (page) => {
  const sheets = await download(page, "Download sheets");
  const [letter, merged] = [join(folder, "letter.pdf"), join(folder, "merged.pdf")];
  const words = "/Helvetica 12 selectfont 72 720 moveto (Dear parents,) show showpage";
  execFileSync("gs", ["-q", "-sDEVICE=pdfwrite", "-o", letter, "-c", words]);
  execFileSync("qpdf", [sheets, "--pages", letter, sheets, "--", merged]);
  await downloaded(() => drop(page.locator("body"), "merged.pdf", readFileSync(merged)));
  await page.locator("#toast .note", { hasText: "1 page of the PDF holds no boards and is not on the key" }).waitFor();
  await inspect(page, "key-bare-pages");
});
