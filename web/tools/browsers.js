// The browsers, and the two doors to the page. `BROWSER_NAME` and `DOOR` choose among them.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

const TARGET = join(import.meta.dirname, "../../target");
export const BINARY = process.env.PUZZLESHEET ?? join(TARGET, "debug/puzzlesheet");
export const SITE = process.env.PUZZLESHEET_SITE ?? join(TARGET, "site/index.html");
export const BROWSER = process.env.BROWSER_NAME ?? "chromium";
export const DOOR = process.env.DOOR ?? "server";

/** @param {string} names */
function installed(names) {
  const search = `for name in ${names}; do command -v $name && break; done`;
  return execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
}

/**
 * @param {string} name
 * @param {string[]} [flags] For Chromium.
 */
export function launch(name, flags = []) {
  if (name === "chromium") {
    const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
    return chromium.launch({ executablePath: process.env.CHROMIUM ?? installed(name), args: [...quiet, ...flags] });
  }
  // This drives an ordinary Firefox, by WebDriver BiDi. Playwright 1.65 needs a command that Firefox 153 lacks.
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? installed("firefox firefox-esr"),
    // Without a display it would take itself for a touch screen.
    firefoxUserPrefs: { "ui.primaryPointerCapabilities": 6, "ui.prefersReducedMotion": 1 },
  });
}

/** @param {string} door `server` or `file`. */
export async function openDoor(door) {
  if (door === "file") return { url: pathToFileURL(SITE).href, close() {} };
  const server = spawn(BINARY, ["serve", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  const [url] = await once(createInterface(server.stdout), "line");
  return { url, close: () => server.kill() };
}
