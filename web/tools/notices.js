// Prints the licences of the libraries that a build holds: `node notices.js TARGET FEATURE`.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [target, feature] = process.argv.slice(2);

/** @typedef {{name: string, version: string, license: string, authors: string[], source: string | null, manifest_path: string}} Crate */

/** @param {string[]} command */
function cargo(...command) {
  const flags = ["--locked", "--no-default-features", "--features", feature];
  const options = { cwd: join(import.meta.dirname, "../.."), maxBuffer: Infinity };
  return execFileSync("cargo", [...command, ...flags], options).toString();
}

/** Without those that only build or test it. */
function libraries() {
  const lines = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none").split("\n");
  const used = new Set(lines.map((line) => line.split(" ", 2).join(" ")));
  /** @type {{packages: Crate[]}} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));
  return packages.filter(({ name, version, source }) => source && used.has(`${name} v${version}`));
}

/**
 * @param {string} license
 * @returns {string}
 */
function usualTerms(license) {
  const ours = (/** @type {string} */ name) => readFileSync(join(import.meta.dirname, "../..", name), "utf8");
  if (/\bMIT\b/.test(license)) return ours("LICENSE-MIT").replace(COPYRIGHT, "");
  const [text] = crates.filter((crate) => crate.license === license && hasText(crate)).flatMap(textsOf);
  if (!text) throw new Error(`no crate has the terms of ${license}`);
  return text.replace(COPYRIGHT, "");
}

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;

/** @param {Crate} crate */
function hasText({ manifest_path }) {
  const files = readdirSync(dirname(manifest_path), { withFileTypes: true });
  return files.some((entry) => entry.isFile() && LICENCE_FILE.test(entry.name));
}

/**
 * Where MIT may be chosen, the far longer Apache licence is left out.
 * A crate that ships no text gets its authors, and the licence's usual terms.
 * @param {Crate} crate
 * @returns {string[]}
 */
function textsOf({ name, license, authors, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  let names = files.map(({ name }) => name).filter((name) => LICENCE_FILE.test(name));
  if (names.some((name) => /mit/i.test(name))) names = names.filter((name) => !/apache/i.test(name));
  if (names.length === 0) {
    const holders = authors.map((author) => author.replace(/ <.*/, "")).join(", ") || `the authors of ${name}`;
    return [`Copyright (c) ${holders}\n${usualTerms(license)}`];
  }
  return names.toSorted().map((name) => readFileSync(join(folder, name), "utf8"));
}

const COPYRIGHT = /^\s*Copyright (\(c\)|©|\d).*$/gim;

const crates = libraries();

/** @type {Map<string, string[]>} Most texts differ only in their copyright lines, and so are printed once. */
const holdersByTerms = new Map();
for (const crate of crates) {
  for (const text of textsOf(crate)) {
    const terms = text.replace(COPYRIGHT, "").replace(/\s+/g, " ").trim();
    const copyrights = (text.match(COPYRIGHT) ?? []).map((line) => line.trim());
    const holder = [`${crate.name} ${crate.version}`, ...copyrights].join("\n  ");
    holdersByTerms.set(terms, [...(holdersByTerms.get(terms) ?? []), holder]);
  }
}
for (const [terms, holders] of holdersByTerms) console.log(`${holders.join("\n")}\n\n${terms}\n\n----\n`);
console.log("The pictures to colour are Twemoji's: copyright Twitter, Inc. and other contributors, under CC BY 4.0");
console.log("(creativecommons.org/licenses/by/4.0). They are outlined, recoloured and cut.");
