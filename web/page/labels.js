// A message's keys, as the form labels them.

import { catalog, kindNamed } from "./api.js";
import { make } from "./dom.js";

/** Keys whose control the catalogue does not describe. */
const OTHERS = [
  { name: "groups", label: "What are they practising?" },
  { name: "wording", label: "Wording" },
];

/**
 * @param {Part} part
 * @param {Section} [section] The one that it is about.
 */
export function shownPart(part, section) {
  if (typeof part === "string") return part;
  if ("text" in part) return make("code", {}, part.text);
  const kinds = section ? [kindNamed(section.type)] : catalog.kinds;
  const inSections = [...kinds.flatMap((kind) => kind.options), ...catalog.section];
  const atTop = [...catalog.page, ...catalog.class, ...catalog.book, ...OTHERS];
  const known = section ? [...inSections, ...atTop] : [...atTop, ...inSections];
  const label = known.find((option) => option.name === part.key)?.label;
  const value = part.value ? `: ${part.value}` : "";
  return label ? `“${label}”${value}` : make("code", {}, part.key + value);
}

/**
 * For the library's fixed texts, such as help, in which only keys and values stand between backticks.
 * @param {string} text
 * @param {Section} [section]
 */
export function withLabels(text, section) {
  // A shortfall is printed on the key too, where its keys have no backticks.
  const marked = text.includes("`") ? text : text.replace(/\b[a-z]+(_[a-z]+)+\b/g, "`$&`");
  return marked.split("`").map((piece, index) => {
    const [key, value] = piece.split(": ");
    return shownPart(index % 2 ? { key, value } : piece, section);
  });
}
