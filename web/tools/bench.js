// Times the page as one file in each browser, beside the command line: `node web/tools/bench.js`.
//
// It needs `web/build` and `cargo build --release` first, and an idle machine.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { launch, openDoor, watchDownloads } from "./browsers.js";

const NATIVE = process.env.PUZZLESHEET ?? join(import.meta.dirname, "../../target/release/puzzlesheet");
const RUNS = 7;
/** Each is for a class. */
const TEMPLATES = ["Mixed ability", "Class in groups"];

const folder = mkdtempSync(join(tmpdir(), "puzzlesheet-"));
const downloads = mkdtempSync(join(folder, "downloads-"));
const { url } = await openDoor("file");

/** @param {number[]} times */
function median(times) {
  return times.toSorted((one, other) => one - other)[times.length >> 1];
}

/** Runs in the page, before its own script. Marks the moments that are timed. */
function setMarks() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(".page img")) return;
    observer.disconnect();
    requestAnimationFrame(() => performance.mark("preview"));
  });
  observer.observe(document, { childList: true, subtree: true });
  addEventListener("click", () => performance.mark("click"), true);
  const { click } = HTMLAnchorElement.prototype;
  HTMLAnchorElement.prototype.click = function () {
    performance.measure("download", "click");
    click.call(this);
  };
}

/**
 * Of the same sheets, on one thread.
 * @param {string} spec
 */
function nativeTime(spec) {
  const start = performance.now();
  execFileSync(NATIVE, ["make", spec, "--keys", "none", "--jobs", "1", "--quiet"], { cwd: folder });
  return performance.now() - start;
}

/**
 * One visit with nothing kept from the one before.
 * @param {import("playwright-core").Browser} browser
 * @param {string} template
 */
async function visit(browser, template) {
  const context = await browser.newContext({ offline: true });
  await context.addInitScript(setMarks);
  const page = await context.newPage();
  const nextDownload = watchDownloads(page, downloads);
  // Opening the window keeps both cores busy for a moment, and is not what is timed.
  await page.waitForTimeout(1000);
  await page.goto(url);
  const shown = await page.waitForFunction(() => performance.getEntriesByName("preview")[0]?.startTime);
  const preview = await shown.jsonValue();
  await page.getByRole("button", { name: "All templates" }).click();
  await page.locator("#gallery").getByRole("button", { name: template }).click();
  await page.locator("#paper-count:not([aria-busy], :empty)").waitFor();
  await page.getByRole("button", { name: "Download sheets" }).click();
  await nextDownload();
  const sheets = await page.evaluate(() => performance.getEntriesByName("download")[0].duration);
  await page.getByRole("button", { name: "Save sheet" }).click();
  const spec = await nextDownload();
  await context.close();
  return { preview, sheets, native: median([nativeTime(spec), nativeTime(spec), nativeTime(spec)]) };
}

console.log(`Measured on ${cpus().length} cores of ${cpus()[0].model}.\n`);
console.log("| browser | template | first preview | download | command line | ratio |\n|---|---|--:|--:|--:|--:|");
for (const name of ["chromium", "firefox"]) {
  const browser = await launch(name, downloads);
  // The browser's own start is no part of it.
  await visit(browser, TEMPLATES[0]);
  for (const template of TEMPLATES) {
    const visits = [];
    for (let run = 0; run < RUNS; run++) visits.push(await visit(browser, template));
    const times = [visits.map((one) => one.preview), visits.map((one) => one.sheets), visits.map((one) => one.native)];
    const cells = times.map((own) => `${Math.round(median(own))} ms`);
    const ratio = median(visits.map((one) => one.sheets / one.native)).toFixed(1);
    console.log(`| ${name} ${parseInt(browser.version())} | ${template} | ${cells.join(" | ")} | ${ratio}× |`);
  }
  await browser.close();
}
rmSync(folder, { recursive: true });
