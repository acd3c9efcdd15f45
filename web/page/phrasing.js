// The library's messages name a spec's keys. Here they get the form's labels.

import { catalog, kindNamed } from "./api.js";
import { make } from "./dom.js";

/** Keys whose control the catalogue does not describe. */
const OTHERS = [
  { name: "columns", label: "Columns" },
  { name: "sheet", label: "Sheet" },
  { name: "groups", label: "Words and sums" },
  { name: "wording", label: "Wording" },
];

/**
 * `“Size”` for `size`, and `“Size”: 10` for `size: 10`. Nothing for a text that names no key.
 * @param {string} code
 * @param {Section} [section]
 */
function asLabel(code, section) {
  const [, key, value] = code.match(/^([a-z_]+)(?:: ?(.*))?$/) ?? [];
  // The teacher's own word may happen to be a key.
  const words = JSON.stringify(section?.words ?? "").replaceAll(/"(word|clue)":|\\n/g, " ");
  if (!key || words.split(/\W+/).includes(key)) return null;
  const kinds = section ? [kindNamed(section.type)] : catalog.kinds;
  const inSections = [...kinds.flatMap((kind) => kind.options), ...catalog.section];
  const atTop = [...catalog.page, ...catalog.class, ...catalog.book, ...OTHERS];
  const known = section ? [...inSections, ...atTop] : [...atTop, ...inSections];
  const label = known.find((option) => option.name === key)?.label;
  return label && `“${label}”${value ? `: ${value}` : ""}`;
}

/**
 * A message marks keys and the teacher's own texts with backticks.
 * @param {string} text
 * @param {Section} [section] The one that it is about.
 */
export function inFormWords(text, section) {
  const plain = (/** @type {string} */ part) =>
    part.replace(/\b[a-z]+(_[a-z]+)+\b/g, (key) => asLabel(key, section) ?? key);
  const marked = (/** @type {string} */ part) => asLabel(part, section) ?? make("code", {}, part);
  return text.split("`").map((part, index) => (index % 2 ? marked(part) : plain(part)));
}
