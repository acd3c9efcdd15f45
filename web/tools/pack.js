// Packs the page and its engine into one file: `node pack.js ENGINE_FOLDER FILE`.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import { encode } from "../site/base85.js";

/** So that it passes a mail limit of 10 MB. */
const MOST_BYTES = 7_200_000;

const [engine, output] = process.argv.slice(2).map((path) => resolve(path));
const wasm = readFileSync(join(engine, "engine_bg.wasm"));
const project = join(import.meta.dirname, "../..");

/** @param {string} path From the project's folder. */
function read(path) {
  return readFileSync(join(project, path), "utf8");
}

/** @type {import("esbuild").Plugin} */
const ownDoor = {
  name: "own-door",
  setup: (bundler) => bundler.onResolve({ filter: /\/door\.js$/ }, () => ({ path: join(project, "web/site/door.js") })),
};

/** @type {import("esbuild").Plugin} The decoder names Node's streams, which a browser has built in. */
const packedDecoder = {
  name: "packed-decoder",
  setup: (bundler) =>
    bundler.onLoad({ filter: /xz-decompress\.js$/ }, ({ path }) => ({
      contents: replaced(readFileSync(path, "utf8"), [['require("stream/web")', "globalThis"]]),
    })),
};

/**
 * @param {string} path
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundled(path, options) {
  const entryPoints = [join(project, path)];
  const { outputFiles } = await build({ ...options, entryPoints, bundle: true, minify: true, write: false });
  return outputFiles?.[0].text ?? "";
}

/**
 * The browser itself then holds the page to its promise: nothing is asked for and nothing is sent.
 * @param {string} script
 */
function policy(script) {
  const hash = createHash("sha256").update(script).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src blob: data:",
    "frame-src blob:",
    "object-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** The engine is asked now, so that the form need not wait for it to start. */
async function catalog() {
  const source = readFileSync(join(engine, "engine.js"));
  const { initSync, answer } = await import(`data:text/javascript;base64,${source.toString("base64")}`);
  initSync({ module: wasm });
  const answered = JSON.parse(new TextDecoder().decode(answer("/api/catalog", "", new Uint8Array()).body));
  // Only the thumbnails use these seeds, and a fresh one would make each build differ.
  for (const { spec } of answered.templates) spec.seed = "1";
  return JSON.stringify(answered).replaceAll("<", "\\u003c");
}

/** The file travels alone, so it carries them. */
function licences() {
  const ofFonts = readdirSync(join(project, "fonts")).filter((name) => name.endsWith(".txt"));
  const texts = ["LICENSE-MIT", "words/scowl/LICENSE.txt", ...ofFonts.toSorted().map((name) => `fonts/${name}`)].map(
    read,
  );
  const [ofDecoder] = read("web/node_modules/xz-decompress/dist/package/xz-decompress.js").split("*/");
  return [
    ...texts,
    `xz-decompress, under the MIT licence\n${ofDecoder}`,
    readFileSync(join(engine, "notices.txt"), "utf8"),
  ].join("\n\n");
}

/**
 * @param {string} page
 * @param {[string, string][]} replacements
 */
function replaced(page, replacements) {
  for (const [mark, text] of replacements) {
    if (!page.includes(mark)) throw new Error(`there is no ${mark} to replace`);
    page = page.replaceAll(mark, () => text);
  }
  return page;
}

const script = await bundled("web/page/main.js", { format: "esm", plugins: [ownDoor, packedDecoder] });
const worker = await bundled("web/site/worker.js", { format: "iife", alias: { engine: join(engine, "engine.js") } });
const module = execFileSync("xz", ["--check=crc32", "--threads=1", "--lzma2=preset=9,dict=16MiB,pb=0"], {
  input: wasm,
  maxBuffer: Infinity,
});
const carried = [
  `<script type="text/plain" id="licences">${licences()}</script>`,
  `<script type="application/json" id="catalog">${await catalog()}</script>`,
  `<script type="text/plain" id="worker">${worker}</script>`,
  `<script type="text/plain" id="engine">${encode(module)}</script>`,
];
const charset = '<meta charset="utf-8" />';
const page = replaced(read("web/page/index.html"), [
  [charset, `${charset}<meta http-equiv="Content-Security-Policy" content="${policy(script)}" />`],
  ['"icon.svg"', `"data:image/svg+xml,${encodeURIComponent(read("web/page/icon.svg"))}"`],
  ['<link rel="stylesheet" href="fonts.css" />', ""],
  ['<link rel="stylesheet" href="style.css" />', `<style>${await bundled("web/page/style.css")}</style>`],
  ["</body>", `${carried.join("\n")}</body>`],
  ['<script type="module" src="main.js"></script>', `<script type="module">${script}</script>`],
]);

const size = Buffer.byteLength(page);
if (size > MOST_BYTES) throw new Error(`the page has ${size} bytes, and may have ${MOST_BYTES}`);
mkdirSync(dirname(output), { recursive: true });
writeFileSync(`${output}.part`, page);
renameSync(`${output}.part`, output);
console.log(`Wrote ${output}, ${(size / 1e6).toFixed(1)} MB.`);
