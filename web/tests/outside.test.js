// Where the page meets other programs: the clipboard, dropped files and the printer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { box, button, drop, folder, names, onPage, records } from "./support.js";

/** Copies to the browser's clipboard as another program would, in two formats, and pastes with the keys. */
async function paste(target, plain, html) {
  const page = target.page();
  await page.evaluate(
    ([plain, html]) => {
      const fill = (event) => {
        event.clipboardData.setData("text/plain", plain);
        event.clipboardData.setData("text/html", html);
        event.preventDefault();
      };
      document.addEventListener("copy", fill, { once: true });
    },
    [plain, html],
  );
  await box(page, "Title").selectText();
  await page.keyboard.press("Control+c");
  await target.click();
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+v");
}

onPage("a numbered list from Word and a range from Excel are pasted", async (page) => {
  const items = ["1.\totter – it’s sleek\u00a0", "2.\twater\u00a0vole – it digs", "\uf0b7\theron – it wades"];
  const paragraphs = items.map((item) => `<p class=MsoListParagraph style='mso-list:l0'>${item}<o:p></o:p></p>`);
  await paste(box(page, "Words"), `${items.join("\r\n")}\r\n\r\n`, `<html><body>${paragraphs.join("")}</body></html>`);

  const rows = [
    ["Name", "Group", "Notes"],
    ["Zoë O’Brien", "Red", '"sits at the front,\nwears ""blue"" glasses"'],
    ["", "", ""],
    ["Ben Ray", "Blue", ""],
  ];
  const table = rows.map((row) => `<tr><td class=xl65>${row.join("<td class=xl65>")}`).join("");
  await paste(box(page, "Names"), rows.map((row) => `${row.join("\t")}\r\n`).join(""), `<table>${table}</table>`);
  await button(page, "Add names").click();
  assert.equal(await page.getByLabel("Group of Ben Ray").inputValue(), "Blue");
  assert.deepEqual(await names(page), ["Zoë O’Brien", "Ben Ray"]);
  assert.deepEqual((await records(page))[0].board.words.toSorted(), ["heron", "otter", "water vole"]);
});

onPage("files from the disk are dropped on their boxes", async (page) => {
  await drop(box(page, "Words"), "week 3.txt", "otter\r\nheron\r\n");
  await page.getByText("Read as 2 words").waitFor();
  await drop(box(page, "Names"), "class.csv", "Name;Group\r\nAda;Owls\r\n");
  assert.equal(await page.getByLabel("Group of Ada").inputValue(), "Owls");
});

onPage("Print opens a tab with the PDF, at the size of the paper", async (page) => {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    window.blobs = new Map();
    URL.createObjectURL = (blob) => {
      const url = create(blob);
      window.blobs.set(url, blob);
      return url;
    };
  });
  for (const [paper, size] of [
    ["a4", /595.28 x 841.89 pts/],
    ["letter", /612 x 792 pts/],
  ]) {
    await page.bringToFront();
    await page.getByLabel("Paper", { exact: true }).selectOption(paper);
    const [tab] = await Promise.all([page.context().waitForEvent("page"), button(page, "Print sheets").click()]);
    await tab.waitForURL(/^blob:/, { waitUntil: "commit" });
    await tab.waitForFunction(() => document.contentType === "application/pdf");
    const read = async (url) => [...new Uint8Array(await window.blobs.get(url).arrayBuffer())];
    const path = join(folder, "printed.pdf");
    writeFileSync(path, Buffer.from(await page.evaluate(read, tab.url())));
    assert.match(execFileSync("pdfinfo", [path], { encoding: "utf8" }), size);
    await tab.close();
  }
});
