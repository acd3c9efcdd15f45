// What the tests do on the page, and the outside readers that they check its files with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { BINARY, BROWSER, DOOR, PATIENCE_MS, launch, openDoor, watchDownloads } from "../tools/browsers.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
/** Both doors have the same markup, and scanning it takes longer than all else, so `tests/run` does it in one run. */
const SCANS = process.env.AXE !== "no";
const DESKTOP = { width: 1280, height: 860 };
const TABLET = { width: 768, height: 1024 };
export const PHONE = { width: 375, height: 700 };

export const folder = mkdtempSync(join(tmpdir(), "puzzlesheet-"));
export const downloads = mkdtempSync(join(folder, "downloads-"));
let door, browser, nextDownload;

before(async () => {
  [door, browser] = await Promise.all([openDoor(DOOR), launch(BROWSER, downloads)]);
});

after(async () => {
  await browser?.close();
  door?.close();
  rmSync(folder, { recursive: true });
});

/** The pictures of kinds and templates take longer than most tests. They wait while anything is busy, and so until this is removed. */
function holdThumbnails() {
  const hold = Object.assign(document.createElement("meta"), { id: "hold-thumbnails", ariaBusy: "true" });
  document.addEventListener("readystatechange", () => document.head.append(hold), { once: true });
}

export async function drawThumbnails(page) {
  await page.evaluate(() => document.getElementById("hold-thumbnails").remove());
  await page.locator(".board img").nth(7).waitFor();
}

/** Takes steps on a freshly opened page, which must throw nothing and ask for nothing but what its own server has. */
export async function withPage(within, steps) {
  const context = await within.newContext({ viewport: DESKTOP, reducedMotion: "reduce", offline: DOOR === "file" });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(holdThumbnails);
  const page = await context.newPage();
  nextDownload = watchDownloads(page, downloads);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
  page.on("request", (sent) => {
    if (!/^(blob|data):/.test(sent.url()) && !sent.url().startsWith(door.url)) faults.push(sent.url());
  });
  try {
    await page.goto(door.url);
    await page.locator(".page").first().waitFor();
    await steps(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

export function onPage(name, steps) {
  test(name, () => withPage(browser, steps));
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function template(page, name) {
  await button(page, "All templates").click();
  await button(page.locator("#gallery"), name).click();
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

/** With real keys. In Firefox, `fill` cannot replace a number, and leaves no `change` for later. */
export async function retype(input, text) {
  await input.selectText();
  await input.pressSequentially(text);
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
  await page.getByRole("radio", { name: kind, exact: true }).check();
  await page.locator("#samples:not([aria-busy]) button", { has: page.getByText(level, { exact: true }) }).click();
  await settled(page);
}

/** Scans a state with axe at three widths. With `SCREENSHOTS` set to a folder, it is also saved there as pictures. */
export async function inspect(page, state) {
  if (!SCANS) return;
  await page.evaluate(AXE);
  for (const size of [PHONE, TABLET, DESKTOP]) {
    await page.setViewportSize(size);
    await page.evaluate(() => document.activeElement.scrollIntoView({ block: "nearest" }));
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const found = serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
    assert.deepEqual(found, [], state);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${state} is too wide`);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${state}-${size.width}.png`) });
  }
}

/** The path of the file that an action downloads, or else of the next to come. */
export async function downloaded(action) {
  await action?.();
  return nextDownload();
}

export function download(page, name) {
  return downloaded(() => button(page, name).click());
}

/** Saves a file, in a folder of its own, and gives its path. */
function onDisk(name, bytes) {
  const path = join(mkdtempSync(join(folder, "file-")), name);
  writeFileSync(path, bytes);
  return path;
}

/** `file` is a path, or has a `name` and a `buffer`. */
export async function choose(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(typeof file === "string" ? file : onDisk(file.name, file.buffer));
}

/** Chromium drags the files in as it would from a file manager. */
async function dragIn(target, files) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const at = { x: x + width / 2, y: Math.max(y, 0) + Math.min(height / 2, 20) };
  const session = await target.page().context().newCDPSession(target.page());
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, ...at, data: { items: [], files, dragOperationsMask: 1 } });
  }
  await session.detach();
}

/** Firefox cannot be made to drag from outside, so files that it has opened from the disk are handed to the event. */
async function handOver(target, files) {
  const input = await target.page().evaluateHandle(() => {
    return document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", multiple: true }));
  });
  await input.setInputFiles(files);
  await target.evaluate((element, input) => {
    const dataTransfer = new DataTransfer();
    for (const file of input.files) dataTransfer.items.add(file);
    input.remove();
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, input);
}

/** Drops files from the disk, each given as its name and then its bytes. */
export function drop(target, ...namesAndBytes) {
  const files = [];
  for (let at = 0; at < namesAndBytes.length; at += 2) files.push(onDisk(namesAndBytes[at], namesAndBytes[at + 1]));
  return BROWSER === "chromium" ? dragIn(target, files) : handOver(target, files);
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

export function keepClass(page) {
  return button(page, "Yes, keep it").click();
}

/** All that the page has put in lasting storage, as one text. */
export function stored(page) {
  return page.evaluate(async () => {
    const outcome = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const found = [{ ...localStorage }, { ...sessionStorage }];
    for (const { name } of await indexedDB.databases()) {
      const database = await outcome(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        found.push(await outcome(database.transaction(store).objectStore(store).getAll()));
      }
      database.close();
    }
    return JSON.stringify(found);
  });
}

export async function forget(page) {
  await button(page, "Forget every name").click();
  await button(page, "Forget them").click();
  await page.getByText("has forgotten every name").waitFor();
}

/** Downloads the sheets, and waits until so many runs are kept. */
export async function handOut(page, runs = 1) {
  const sheets = await download(page, "Download sheets");
  await page
    .locator("#run-list li")
    .nth(runs - 1)
    .waitFor({ state: "attached" });
  return sheets;
}

/** The key of a run under My sheets, counted from the newest. */
export async function keptKey(page, place = 0) {
  await button(page, "My sheets").click();
  const key = await downloaded(() =>
    page
      .locator("#run-list")
      .getByRole("button", { name: /^Key to/ })
      .nth(place)
      .click(),
  );
  await page.locator("#sheets").getByRole("button", { name: "Close" }).click();
  return key;
}

/** What a release stored, from `forms`. */
export function kept(name) {
  return JSON.parse(readFileSync(join(import.meta.dirname, "forms", `${name}.json`), "utf8"));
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
  const spec = await download(page, "Save sheet");
  return JSON.parse(puzzlesheet("make", spec, "-o", "records.pdf", "--json", "-")).puzzles;
}

/** The kinds and the templates, as the server lists them. */
export async function catalog() {
  const server = await openDoor("server");
  try {
    return await (await fetch(`${server.url}api/catalog`)).json();
  } finally {
    server.close();
  }
}

/** Playwright cannot make Firefox count two clicks, so there the second is an event at the same spot. */
export async function doubleClick(locator) {
  if (BROWSER === "chromium") return locator.dblclick();
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  await locator.click();
  const again = ([x, y]) =>
    document.elementFromPoint(x, y).dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true }));
  await locator.page().evaluate(again, [x + width / 2, y + height / 2]);
}
