// What only the page as one file has: its workers, and its promise to ask for nothing.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { SITE, launch } from "../../tools/browsers.js";
import {
  box,
  button,
  download,
  downloads,
  drop,
  folder,
  inspect,
  onPage,
  pdfPages,
  reload,
  retype,
  settled,
  withPage,
} from "../support.js";

/** Takes minutes. */
const LONG = "title: Long\npupils: 2000\npuzzles: [{type: sudoku, level: expert, count: 10}]";

async function open(page, spec) {
  await drop(page.locator("body"), "own.yaml", spec);
  await page.getByText("Opened own.yaml").waitFor();
}

/** From the next reload on, `window.workers` holds those that have not been ended, and `window.served` their jobs. */
function trackWorkers(page) {
  return page.addInitScript(() => {
    window.workers = new Set();
    window.served = new Set();
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        // Before the page's own listener, which may hand this worker its next job at once.
        this.addEventListener("message", ({ data }) => {
          if (data.status === 200) window.served.add(this.job);
          if (data.type !== "progress") this.job = null;
        });
      }
      postMessage(job, transfer) {
        window.workers.add(Object.assign(this, { job: `${job.path}?${job.query}` }));
        super.postMessage(job, transfer);
      }
      terminate() {
        window.workers.delete(this);
        super.terminate();
      }
    };
  });
}

onPage("a long download shows its progress, leaves the form alive, and can be stopped", async (page) => {
  await trackWorkers(page);
  await reload(page);
  await open(page, LONG);
  await button(page, "Download sheets").click();
  await page
    .locator("#progress")
    .getByText(/^[\d,]+ of 20,000 puzzles$/)
    .waitFor();
  await inspect(page, "progress");

  await box(page, "Title").fill("Typed meanwhile");
  await page.locator("#section-0").focus();
  await retype(page.getByLabel("How many"), "1");
  await retype(page.getByLabel("Or a number of different sheets"), "2");
  await page.locator("#paper-count", { hasText: /^2 sheets/ }).waitFor();
  await button(page, "Stop").click();
  // Neither the download nor the count of the 2,000 runs on.
  await page.waitForFunction(() => [...window.workers].every(({ job }) => !/run|count/.test(job)));
  await page.locator("#progress > *").waitFor({ state: "detached" });
  assert.equal(await page.locator(".message.error:visible").count(), 0);
  assert.match(pdfPages(await download(page, "Download sheets"))[1], /Typed meanwhile/);
});

onPage("a worker that dies is told of, and the form stays and works", async (page) => {
  await trackWorkers(page);
  await reload(page);
  await open(page, LONG);
  await button(page, "Download sheets").click();
  const found = await page.waitForFunction(() => [...window.workers].find(({ job }) => job === "/api/run?"));
  await found.evaluate((worker) => worker.dispatchEvent(new ErrorEvent("error", { message: "it broke" })));
  await page.locator("#toast .error", { hasText: /stopped.*it broke.*form is kept/ }).waitFor();
  await retype(page.getByLabel("Or a number of different sheets"), "1");
  assert.match(pdfPages(await download(page, "Download sheets"))[0], /Long/);
});

onPage("a download is rehearsed soon after the page opens", async (page) => {
  await trackWorkers(page);
  await reload(page);
  await page.waitForFunction(() => window.served.has("/api/pdf?"));
  assert.equal(await page.locator("#progress > *, #toast > *").count(), 0);
});

// Only Chromium can be given less memory.
test("an engine that runs out of memory says so, and the form stays and works", async (context) => {
  const small = await launch("chromium", downloads, ["--js-flags=--wasm-max-mem-pages=400"]);
  context.after(() => small.close());
  await withPage(small, async (page) => {
    await open(page, "title: Huge\npupils: 2000\npuzzles: [{type: maze, size: 100, level: expert}]");
    await button(page, "Download sheets").click();
    await page.locator("#toast .error", { hasText: /ran out of memory.*fewer/ }).waitFor();
    await retype(page.getByLabel("Or a number of different sheets"), "1");
    assert.match(pdfPages(await download(page, "Download sheets"))[0], /Huge/);
  });
});

onPage("a spec without a seed gets another each time", async (page) => {
  const seeds = new Set();
  for (let turn = 0; turn < 3; turn++) {
    await reload(page);
    await open(page, "puzzles: [{type: maze}]");
    seeds.add(readFileSync(await download(page, "Save sheet"), "utf8").match(/^seed: .*/m)[0]);
  }
  assert.ok(seeds.size > 1);
});

onPage("the network is off, the page forbids itself requests, and it has its fonts", async (page) => {
  assert.equal(await page.evaluate(() => navigator.onLine), false);
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  assert.ok(policy.startsWith("default-src 'none';") && !/connect-src|http|'self'|\*/.test(policy), policy);
  await page.waitForFunction(() => [...document.fonts].filter((font) => font.status === "loaded").length === 2);
  await settled(page);
});

test("the file carries the licences of its fonts and libraries", () => {
  const [, licences] = readFileSync(SITE, "utf8").match(/id="licences">(.*?)<\/script>/s);
  assert.match(licences, /SIL OPEN FONT LICENSE/);
  assert.match(licences, /^tiny-skia [\d.]+\s+Copyright .* Google/m);
  assert.doesNotMatch(licences, /^(axum|criterion) /m);
});

onPage("a file that was cut short on its way says so", async (page) => {
  const path = join(folder, "cut.html");
  writeFileSync(path, readFileSync(SITE).subarray(0, 2_000_000));
  const tab = await page.context().newPage();
  await tab.goto(pathToFileURL(path).href);
  await tab.locator("#trouble", { hasText: /damaged.*download it again/ }).waitFor();
});
