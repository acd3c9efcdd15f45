// A picture that may be the teacher's own: a board's shape, or what a nonogram hides.

import { button, chooseFile, fill, make } from "./dom.js";
import { acceptDrops } from "./drops.js";
import { message } from "./messages.js";
import { iconField } from "./pictures.js";
import { explained } from "./refusal.js";
import { readSquares, squaresEditor } from "./squares.js";
import { edited, put, rebuild } from "./store.js";

/** A nonogram of one's own is one board, with the level and the size that it has. */
const FOR_DRAWN_BOARDS = ["level", "score", "count", "size"];

/**
 * @param {Scope} scope
 * @param {OptionSpec} option
 */
export function pictureField(scope, option) {
  const given = String(scope.entries[option.name] ?? "");
  const isNonogram = scope.entries.type === "nonogram";
  const useOwn = (/** @type {string} */ picture) => {
    put(scope.entries, option.name, picture);
    if (!picture || !isNonogram) return;
    for (const name of FOR_DRAWN_BOARDS) put(scope.entries, name, undefined);
  };
  const account = make("div", { role: "status" });
  const load = (/** @type {File} */ file) =>
    readSquares(file).then(
      ({ picture }) => rebuild(() => useOwn(picture)),
      (fault) => fill(account, message(explained(fault), "error")),
    );
  const choose = button("Load a picture…", () => chooseFile("image/png,image/jpeg,.txt", load));
  const withDrops = (/** @type {HTMLElement} */ field) => {
    acceptDrops(field, ["picture", "list"], load);
    return field;
  };
  if (!isNonogram) return withDrops(iconField(scope, option, choose, account));

  const area = make("textarea", { rows: 4, className: "art", spellcheck: false, ariaLabel: "Your picture as rows" });
  area.placeholder = "Or type rows of # and dots";
  area.value = given.includes("\n") ? given : "";
  area.hidden = given !== area.value;
  // One row alone would be taken for a file's name.
  area.oninput = () => {
    const picture = area.value.trim().includes("\n") ? area.value : "";
    fill(account);
    // The controls for what is dropped must be drawn again.
    if (picture && FOR_DRAWN_BOARDS.some((name) => name in scope.entries)) return rebuild(() => useOwn(picture));
    useOwn(picture);
    edited();
  };
  area.id = `rows-${scope.id}`;
  const editor = squaresEditor(scope, option.name, (art) => (area.value = art));
  return withDrops(iconField(scope, option, choose, area, editor, account));
}
