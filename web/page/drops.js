// Files that are dropped on the page. Each goes to the box under it if that takes its sort, and otherwise to the page.

/** @typedef {"pdf" | "spec" | "list" | "picture" | "font"} Sort */

/** @type {[Sort, RegExp][]} */
const ENDINGS = [
  ["pdf", /\.pdf$/i],
  ["spec", /\.ya?ml$/i],
  ["font", /\.(ttf|otf|ttc|otc|woff2?|zip)$/i],
  ["picture", /\.(png|jpe?g|svg|gif|webp|bmp|heic|avif|tiff?)$/i],
];

/** @type {WeakMap<Element, {sorts: Sort[], take: (file: File) => unknown}>} */
const zones = new WeakMap();

/**
 * Lists come with many endings, and their reader says best what it cannot take.
 * @param {File} file
 * @returns {Sort}
 */
export function sortOf(file) {
  return ENDINGS.find(([, ending]) => ending.test(file.name))?.[0] ?? "list";
}

/**
 * @param {HTMLElement} zone
 * @param {Sort[]} sorts
 * @param {(file: File) => unknown} take
 */
export function acceptDrops(zone, sorts, take) {
  zones.set(zone, { sorts, take });
  zone.dataset.drops = "";
}

/** @param {Event} event */
function zoneUnder({ target }) {
  return target instanceof Element ? target.closest("[data-drops]") : null;
}

/** @param {Element | null} zone */
function highlight(zone) {
  for (const other of document.querySelectorAll(".dropping")) other.classList.remove("dropping");
  zone?.classList.add("dropping");
}

/** @param {(file: File) => Promise<unknown>} takeElsewhere */
export function startDrops(takeElsewhere) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(zoneUnder(event) ?? document.body);
  });
  addEventListener("dragleave", () => highlight(null));
  addEventListener("drop", async (event) => {
    highlight(null);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    const zone = zones.get(zoneUnder(event) ?? document.body);
    // A box holds one file.
    const own = files.find((file) => zone?.sorts.includes(sortOf(file)));
    if (own) zone?.take(own);
    for (const file of files.filter((file) => file !== own)) await takeElsewhere(file);
  });
}
