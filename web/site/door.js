// The way to the engine in the page as one file, which carries the engine inside it.

import { XzReadableStream } from "xz-decompress";
import { Refusal } from "../page/refusal.js";
import { decode } from "./base85.js";
import { add, events, fonts, loaded, remove } from "./fonts.js";
import { runJob } from "./workers.js";

// eslint-disable-next-line no-restricted-properties -- It is only read.
const untouched = document.documentElement.outerHTML;
/** @type {Blob | null} Taken before anything is drawn, so it holds no one's work. */
export const copyOfPage = new Blob(["<!doctype html>\n", untouched], { type: "text/html" });

/** The engine is a WebAssembly module, packed with xz, in base 85. */
async function compile() {
  try {
    const holder = document.getElementById("engine");
    const packed = decode(holder?.textContent ?? "");
    holder?.remove();
    const unpacked = new XzReadableStream(new Blob([packed]).stream());
    return await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  } catch {
    throw new Refusal({
      message: "this browser cannot run puzzlesheet, or its file is damaged",
      hint: "use Chrome or Edge 110, Safari 16.4, Firefox 121 or newer, or download it again; a copy works only from Save a copy of this page",
    });
  }
}

const compiled = compile();

/** @type {Door} */
export async function request(path, query, { body = new ArrayBuffer(0), signal, onProgress } = {}) {
  const carried = path === "/api/catalog" && document.getElementById("catalog")?.textContent;
  if (carried) return { ok: true, headers: new Headers(), body: new TextEncoder().encode(carried).buffer };
  const [module] = await Promise.all([compiled, loaded]);
  const reply = await runJob({ module, fonts, path, query, body }, signal, onProgress);
  return { ok: reply.status === 200, headers: new Headers(reply.headers), body: reply.body };
}

/**
 * A worker takes a job's fonts first, so any small job will do.
 * @param {FontFile[]} tried
 */
async function checkFonts(tried) {
  const job = { module: await compiled, fonts: tried, path: "/title.ttf", query: "", body: new ArrayBuffer(0) };
  const { status, body } = await runJob(job);
  if (status !== 200) throw new Refusal(JSON.parse(new TextDecoder().decode(body)).error);
}

/** @type {AddedFonts | null} */
export const addedFonts = {
  names: () => fonts.map(({ name }) => name),
  add: (file) => add(file, checkFonts),
  remove,
  events,
};

/**
 * Does what `fonts.css` does for the served page.
 * @param {string} family
 * @param {string} path
 * @param {string} weight
 */
async function loadPageFont(family, path, weight) {
  const { body } = await request(path, "");
  document.fonts.add(new FontFace(family, body, { weight }));
}

/** Chromium compiles a function when it is first called, which would take half of the first download's time. */
function rehearseDownload() {
  const spec = JSON.stringify({ pupils: 2, puzzles: [{ type: "maze" }, { type: "sudoku", level: "easy" }] });
  return request("/api/pdf", "", { body: new TextEncoder().encode(spec).buffer });
}

/** The page can do without all this, and the first preview should not wait. */
async function settleIn() {
  const loading = [loadPageFont("Title", "/title.ttf", "700"), loadPageFont("Pictures", "/pictures.ttf", "400")];
  await Promise.allSettled(loading);
  await rehearseDownload().catch(() => {});
}

compiled.then(
  () => setTimeout(settleIn, 500),
  () => {},
);
