// A server, a browser and outside readers for the tests.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const BINARY = process.env.PUZZLESHEET ?? join(import.meta.dirname, "../../target/debug/puzzlesheet");
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const DESKTOP = { width: 1280, height: 860 };
const TABLET = { width: 768, height: 1024 };
export const PHONE = { width: 375, height: 700 };

export const folder = mkdtempSync(join(tmpdir(), "puzzlesheet-"));
let server, url, browser;

before(async () => {
  server = spawn(BINARY, ["serve", "--port", "0", "--no-open"], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  [url] = await once(createInterface(server.stdout), "line");
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  server?.kill();
  rmSync(folder, { recursive: true });
});

/** A test on a freshly opened page, which must throw nothing and ask no other server for anything. */
export function onPage(name, steps) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: DESKTOP, reducedMotion: "reduce" });
    context.setDefaultTimeout(60_000);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    page.on(
      "request",
      (sent) => sent.url().startsWith("http") && !sent.url().startsWith(url) && faults.push(sent.url()),
    );
    try {
      await page.goto(url);
      await page.locator(".page").first().waitFor();
      await steps(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Waits until the preview shows what the form says. */
export async function settled(page) {
  await page.locator("#pages:not([aria-busy])").waitFor({ state: "attached" });
}

/** The count of sheets, once it is that of what the form says. */
export async function paperCount(page) {
  await settled(page);
  return page.locator("#paper-count:not([aria-busy], :empty)").textContent();
}

export function tick(place, name) {
  return place.getByRole("checkbox", { name, exact: true }).check();
}

export async function emptyTheForm(page) {
  const remove = page.locator(".moves").getByRole("button", { name: /^Remove/ });
  while ((await remove.count()) > 0) await remove.first().click();
}

export async function add(page, kind, level) {
  await button(page, "+ Add puzzles").click();
  await page.getByRole("radio", { name: kind }).check();
  await page.locator("#samples:not([aria-busy]) button", { has: page.getByText(level, { exact: true }) }).click();
  await settled(page);
}

/** Scans a state with axe at three widths. With `SCREENSHOTS` set to a folder, it is also saved there as pictures. */
export async function inspect(page, state) {
  await page.evaluate(AXE);
  for (const size of [PHONE, TABLET, DESKTOP]) {
    await page.setViewportSize(size);
    await page.evaluate(() => document.activeElement.scrollIntoView({ block: "nearest" }));
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const found = serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
    assert.deepEqual(found, [], state);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${state} is too wide`);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${state}-${size.width}.png`) });
  }
}

/** The path of the file that an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = join(mkdtempSync(join(folder, "download-")), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export function download(page, name) {
  return downloaded(page, () => button(page, name).click());
}

export async function choose(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(file);
}

/** Drops files, each given as its name and then its bytes. */
export async function drop(target, ...namesAndBytes) {
  const files = namesAndBytes.map((part, index) => (index % 2 ? [...Buffer.from(part)] : part));
  await target.evaluate((element, files) => {
    const dataTransfer = new DataTransfer();
    for (let at = 0; at < files.length; at += 2)
      dataTransfer.items.add(new File([new Uint8Array(files[at + 1])], files[at]));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

export function box(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

export function openCard(page) {
  return page.locator(".section > details[open]");
}

export function names(page) {
  return page.getByLabel(/^Name of pupil/).evaluateAll((inputs) => inputs.map((input) => input.value));
}

export async function addNames(page, text) {
  await box(page, "Names").fill(text);
  await button(page, "Add names").click();
  await page.locator("#class-list :is(p, .message)").first().waitFor();
}

export async function reload(page) {
  await page.reload();
  await page.locator("#f-top-title").waitFor();
}

/** Reloads the page with nothing but this in the browser's storage. */
export async function reopenWith(page, key, kept) {
  await page.evaluate(
    ([key, kept]) => {
      localStorage.clear();
      localStorage.setItem(key, JSON.stringify(kept));
    },
    [key, kept],
  );
  await reload(page);
}

export async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.locator("#f-top-title").waitFor();
  return tab;
}

export function puzzlesheet(...args) {
  return execFileSync(BINARY, args, { cwd: folder, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
}

/** The text of each page, as poppler reads it. */
export function pdfPages(path) {
  execFileSync("qpdf", ["--check", path]);
  return execFileSync("pdftotext", [path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
}

/** The records of the puzzles that the form holds, by way of a saved spec. */
export async function records(page) {
  const spec = await download(page, "Save spec");
  return JSON.parse(puzzlesheet("make", spec, "-o", "records.pdf", "--json", "-")).puzzles;
}
