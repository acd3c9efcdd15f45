// A book, and sheets that are the school's own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  add,
  box,
  choose,
  download,
  emptyTheForm,
  folder,
  inspect,
  onPage,
  paperCount,
  pdfPages,
  puzzlesheet,
  reload,
  retype,
  tick,
  template,
} from "./support.js";

/** A disc, as a file of a given size and type. A JPEG has a sky behind it. */
async function pictureFile(page, name, mimeType, width, height) {
  const encoded = await page.evaluate(
    ([mimeType, width, height]) => {
      const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
      pen.fillStyle = "skyblue";
      if (mimeType === "image/jpeg") pen.fillRect(0, 0, width, height);
      pen.fillStyle = "firebrick";
      pen.arc(width / 2, height / 2, height * 0.45, 0, 7);
      pen.fill();
      return pen.canvas.toDataURL(mimeType).split(",")[1];
    },
    [mimeType, width, height],
  );
  return { name, mimeType, buffer: Buffer.from(encoded, "base64") };
}

onPage("a folded book has a cover with pictures, contents, and its answers at the back", async (page) => {
  await emptyTheForm(page);
  await box(page, "Title").fill("Winter puzzles");
  await add(page, "Word search", "Easy");
  await box(page, "Words").fill("1) frost\n2)  sledge\n\n3) holly \n4) robin\n5) Frost\n6) mittens");
  await add(page, "Sudoku", "Medium");
  await retype(page.getByRole("textbox", { name: "How many" }), "4");
  await page.getByText("Logo, name, date and footer").click();
  await choose(page, "Choose a logo…", await pictureFile(page, "crest.png", "image/png", 900, 900));
  await page.getByAltText("Your logo").waitFor();

  await tick(page, "Make a book");
  await box(page, "Subtitle").fill("For the <long> evenings");
  await box(page, "Author").fill("The activities team");
  await choose(page, "Choose a picture…", { name: "notes.png", mimeType: "image/png", buffer: Buffer.from("notes") });
  await page.locator("#at-top-picture .message.error", { hasText: "neither a PNG nor a JPEG" }).waitFor();
  await choose(page, "Choose a picture…", await pictureFile(page, "photo.jpg", "image/jpeg", 4000, 3000));
  await page.getByAltText("Your picture").waitFor();
  await tick(page, "Contents");
  await box(page, "Gutter").fill("12");
  await page.locator("#at-top-gutter .message.error", { hasText: "unit" }).waitFor();
  await box(page, "Gutter").fill("5 mm");
  assert.match(await paperCount(page), /^\d+ sheets \(both sides\), with the answers at the back$/);
  await inspect(page, "book");
  const pages = pdfPages(await download(page, "Download sheets"));
  assert.match(pages[0], /Winter puzzles[^]*For the <long> evenings[^]*The activities team/);
  assert.match(pages[1], /Contents/);
  assert.match(pages.at(-1), /Answer/);

  await tick(page, "Fold into a booklet");
  const [, sheets] = (await paperCount(page)).match(/^(\d+) sheets \(both sides, flip on the short edge\)/);
  await inspect(page, "book-folded");
  const book = await download(page, "Download sheets");
  assert.equal(pdfPages(book).length, 2 * sheets);
  const onCover = execFileSync("pdfimages", ["-list", "-l", "1", book], { encoding: "utf8" });
  assert.match(onCover, /image +700 +700 [^]*image +1600 +1200 /);

  const spec = await download(page, "Save sheet");
  puzzlesheet("make", spec, "-o", "book.pdf");
  assert.ok(readFileSync(join(folder, "book.pdf")).equals(readFileSync(book)));
  await template(page, "Early years");
  await choose(page, "Open sheet", spec);
  await page.getByAltText("Your picture").waitFor();
  await reload(page);
  assert.ok(readFileSync(await download(page, "Download sheets")).equals(readFileSync(book)));
});

onPage("title, rules, footer, wording and paper are the teacher's to choose", async (page) => {
  const spec = "title: Gone\nwording: {level.easy: Łatwe}\npuzzles: [{type: maze, level: easy}]";
  await choose(page, "Open sheet", { name: "own.yaml", mimeType: "text/yaml", buffer: Buffer.from(spec) });
  await page.getByText("Opened own.yaml").waitFor();
  const firstPage = async () => pdfPages(await download(page, "Download sheets"))[0];
  assert.match(await firstPage(), /Gone[^]*Name[^]*Find[^]*Sheet/);

  await tick(page, "No title");
  await page.getByText("More options").click();
  await tick(page, "No rules");
  await page.getByText("Logo, name, date and footer").click();
  await box(page, "Word for “Name”").fill("Imię");
  await box(page, "Date").fill("12 March");
  await box(page, "Footer").fill("Class 4");
  await page.getByLabel("Paper", { exact: true }).selectOption({ label: "Own size" });
  await box(page, "Width and height").fill("7x10");
  await page.locator("#at-top-paper .message.error").waitFor();
  await box(page, "Width and height").fill("7 x 10 in");
  await paperCount(page);
  await inspect(page, "own-look");
  const sheets = await download(page, "Download sheets");
  assert.match(execFileSync("pdfinfo", [sheets], { encoding: "utf8" }), /504 x 720 pts/);
  const [text] = pdfPages(sheets);
  for (const words of ["Imię", "12 March", "Łatwe", "Class 4"]) assert.ok(text.includes(words), words);
  assert.doesNotMatch(text, /Gone|Puzzles|Name|Find/);

  await choose(page, "Open sheet", await download(page, "Save sheet"));
  await page.getByText(/^Opened (?!own)/).waitFor();
  assert.ok(readFileSync(await download(page, "Download sheets")).equals(readFileSync(sheets)));
  await tick(page, "No footer");
  await page.getByLabel("A line for name and date").uncheck();
  assert.doesNotMatch(await firstPage(), /Imię|Class 4|Sheet/);
});
