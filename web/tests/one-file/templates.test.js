// The engine in the page gives the command line's bytes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { catalog, download, folder, onPage, puzzlesheet } from "../support.js";

onPage("every template's PDF is the command line's, byte for byte", async (page) => {
  const { templates } = await catalog();
  assert.ok(templates.length > 20);
  for (const [index, { name }] of templates.entries()) {
    await page.locator("#gallery button").nth(index).click();
    const sheets = await download(page, "Download sheets");
    puzzlesheet("make", await download(page, "Save spec"), "-o", "template.pdf", "--jobs", "1");
    assert.ok(readFileSync(join(folder, "template.pdf")).equals(readFileSync(sheets)), name);
  }
});
