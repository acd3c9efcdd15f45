// The engine in the page gives the command line's bytes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { addNames, button, catalog, download, folder, onPage, puzzlesheet } from "../support.js";

onPage("every template's PDF is the command line's, byte for byte", async (page) => {
  const { templates } = await catalog();
  assert.ok(templates.length > 20);
  for (const [index, { name }] of templates.entries()) {
    await page.locator("#show-gallery").click();
    await page.locator("#template-list button").nth(index).click();
    const sheets = await download(page, "Download sheets");
    puzzlesheet("make", await download(page, "Save sheet"), "-o", "template.pdf", "--jobs", "1");
    assert.ok(readFileSync(join(folder, "template.pdf")).equals(readFileSync(sheets)), name);
  }
});

onPage("a saved copy of the page works, and has no names", async (page) => {
  await addNames(page, "Quilliam\nXanthippe");
  await button(page, "My sheets").click();
  const copy = await download(page, "Save a copy of this page");
  assert.ok(!readFileSync(copy, "utf8").includes("Quilliam"));
  const tab = await page.context().newPage();
  await tab.goto(pathToFileURL(copy).href);
  await tab.locator(".page").first().waitFor();
});
