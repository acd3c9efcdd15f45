// The page as one file in WebKitGTK, Safari's engine, through its own WebDriver.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PATIENCE_MS, SITE } from "../../tools/browsers.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

async function until(what, isDone) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await setTimeout(200)) {
    const outcome = await isDone().catch(() => null);
    if (outcome) return outcome;
  }
  assert.fail(what);
}

/** Runs in the page. */
function dropFontAndType(base64) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "hebrew.ttf"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  const title = Object.assign(document.getElementById("f-top-title"), { value: "חידות" });
  title.dispatchEvent(new Event("input"));
}

/** Runs in the page. Its driver tells of no download, so the file is taken on its way out. */
function download() {
  const address = URL.createObjectURL;
  URL.createObjectURL = (file) => {
    if (file.type === "application/pdf") file.text().then((text) => (window.saved = text));
    return address(file);
  };
  HTMLAnchorElement.prototype.click = () => {};
  document.getElementById("download-sheets").click();
}

test("WebKit opens the page, takes a font and makes a PDF", async (context) => {
  const port = await freePort();
  // Its sandbox needs rights that a container lacks, and it opens only our own file.
  const env = { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1", LIBGL_ALWAYS_SOFTWARE: "1" };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  context.after(() => process.kill(-driver.pid));
  const post = async (path, body) => {
    const answer = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    assert.ok(answer.ok, JSON.stringify(value));
    return value;
  };
  const { sessionId } = await until("WebKit did not start", () => post("", { capabilities: {} }));
  const run = (code, ...args) => post(`/${sessionId}/execute/sync`, { script: `return (${code})(...arguments)`, args });

  await post(`/${sessionId}/url`, { url: pathToFileURL(SITE).href });
  await until("no preview came", () => run(() => Boolean(document.querySelector(".page"))));
  assert.equal(await run(() => document.getElementById("too-old").offsetHeight), 0);
  const font = execFileSync("fc-match", ["--format=%{file}", "Noto Sans Hebrew"], { encoding: "utf8" });
  await run(dropFontAndType, readFileSync(font).toString("base64"));
  await until("the font was not taken", () => run(() => document.body.textContent.includes("hebrew.ttf")));
  await run(download);
  await until("no PDF came", () => run(() => window.saved?.startsWith("%PDF")));
});
