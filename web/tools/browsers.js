// The browsers, and the two doors to the page. `BROWSER_NAME` and `DOOR` choose among them.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

const TARGET = join(import.meta.dirname, "../../target");
export const BINARY = process.env.PUZZLESHEET ?? join(TARGET, "debug/puzzlesheet");
export const SITE = process.env.PUZZLESHEET_SITE ?? join(TARGET, "site/index.html");
export const BROWSER = process.env.BROWSER_NAME ?? "chromium";
export const DOOR = process.env.DOOR ?? "server";
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** @param {string} names */
function installed(names) {
  const search = `for name in ${names}; do command -v $name && break; done`;
  return execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
}

/**
 * @param {string} name
 * @param {string} downloadsPath
 * @param {string[]} [flags] For Chromium.
 */
export function launch(name, downloadsPath, flags = []) {
  if (name === "chromium") {
    const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
    // The first two draw the address bar of each new window, which takes as long as our page. The rest call home.
    const unused = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints";
    return chromium.launch({
      downloadsPath,
      executablePath: process.env.CHROMIUM ?? installed(name),
      args: [...quiet, "--disable-gpu", `--disable-features=${unused}`, ...flags],
    });
  }
  // This drives an ordinary Firefox, by WebDriver BiDi. Playwright 1.65 needs a command that Firefox 153 lacks.
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? installed("firefox firefox-esr"),
    downloadsPath,
    firefoxUserPrefs: {
      // Without a display it would take itself for a touch screen.
      "ui.primaryPointerCapabilities": 6,
      "ui.prefersReducedMotion": 1,
      // A PDF that is downloaded would otherwise open, and take the focus.
      "browser.download.force_save_internally_handled_attachments": true,
      "browser.download.alwaysOpenPanel": false,
    },
  });
}

/** @param {string} door `server` or `file`. */
export async function openDoor(door) {
  if (door === "file") return { url: pathToFileURL(SITE).href, close() {} };
  const server = spawn(BINARY, ["serve", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  const [url] = await once(createInterface(server.stdout), "line");
  return { url, close: () => server.kill() };
}

/**
 * Follows what a page downloads. Each call of the result gives the next file's path, in a folder of its own.
 * @param {import("playwright-core").Page} page
 * @param {string} downloadsPath As it was given to `launch`.
 */
export function watchDownloads(page, downloadsPath) {
  // Firefox saves each under its name, and Playwright hears nothing of it. Chromium's are renamed to be found likewise.
  if (page.context().browser()?.browserType() === chromium) {
    page.on("download", async (download) => {
      renameSync(await download.path(), join(downloadsPath, download.suggestedFilename()));
    });
  }
  const isWhole = (/** @type {string} */ name) =>
    /\.(pdf|yaml|json|html|png)$/.test(name) && statSync(join(downloadsPath, name), { throwIfNoEntry: false })?.size;
  return async () => {
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await setTimeout(10)) {
      const name = readdirSync(downloadsPath).find(isWhole);
      if (!name) continue;
      const kept = join(mkdtempSync(`${downloadsPath}-`), name);
      renameSync(join(downloadsPath, name), kept);
      return kept;
    }
    throw new Error("nothing was downloaded");
  };
}
