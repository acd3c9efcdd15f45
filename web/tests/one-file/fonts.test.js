// Fonts that the teacher adds, since the page as one file cannot look at the computer's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  addNames,
  button,
  choose,
  download,
  downloaded,
  drop,
  inspect,
  keepClass,
  onPage,
  paperCount,
  pdfPages,
  reload,
  secondTab,
} from "../support.js";

function installed(family) {
  return execFileSync("fc-list", ["--format", "%{file}\n", `${family}:style=Regular`], { encoding: "utf8" }).split(
    "\n",
  )[0];
}

onPage(
  "a missing letter asks for a font, which is then kept, used for a lost key, and can be removed",
  async (page) => {
    const trouble = page.locator("#trouble");
    await addNames(page, "Ada\nسارة\nलक्ष्मी");
    await keepClass(page);
    await trouble.getByText("Noto Sans Arabic").waitFor();
    await inspect(page, "font-missing");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(trouble, "Add a font…").click()]);
    await chooser.setFiles(installed("Noto Sans Arabic"));
    await trouble.getByText("Noto Sans Devanagari").waitFor();
    const other = await secondTab(page);
    await page.bringToFront();
    await drop(page.locator("body"), "hindi.ttf", readFileSync(installed("Noto Sans Devanagari")));
    await button(other, "Remove the font hindi.ttf").waitFor();
    await other.close();

    await reload(page);
    assert.match(await paperCount(page), /sheets/);
    await page
      .locator("#at-top-font .note", { hasText: /Noto Sans Arabic.*Noto Sans Devanagari/ })
      .scrollIntoViewIfNeeded();
    await inspect(page, "fonts-added");
    const sheets = await download(page, "Download sheets");
    assert.match(pdfPages(sheets).join(), /Ada[^]*سارة[^]*लक्ष्मी/);
    const key = await downloaded(() => drop(page.locator("body"), "sheets.pdf", readFileSync(sheets)));
    assert.match(pdfPages(key).join(), /लक्ष्मी/);

    await button(page, "Remove the font hindi.ttf").click();
    await trouble.getByText("Noto Sans Devanagari").waitFor();
  },
);

onPage("a file that is no font is refused, and not kept", async (page) => {
  await choose(page, "Add a font…", { name: "notes.ttf", buffer: Buffer.from("notes") });
  await page.locator("#toast .error", { hasText: "not a TrueType or OpenType font" }).waitFor();
  await reload(page);
  assert.equal(await page.locator("#at-top-font li").count(), 0);
  assert.match(await paperCount(page), /sheet/);
});
