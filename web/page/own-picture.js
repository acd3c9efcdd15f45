// A picture that may be the teacher's own: a board's shape, or what a nonogram hides.

import { explained } from "./api.js";
import { acceptDrops, button, chooseFile, fill, make } from "./dom.js";
import { message } from "./messages.js";
import { iconField } from "./pictures.js";
import { readSquares, squaresEditor } from "./squares.js";
import { edited, put, rebuild } from "./store.js";

/**
 * @param {Scope} scope
 * @param {OptionSpec} option
 */
export function pictureField(scope, option) {
  const given = String(scope.entries[option.name] ?? "");
  const isNonogram = scope.entries.type === "nonogram";
  // A nonogram of one's own has the level and the size that it has.
  const useOwn = (/** @type {string} */ picture) => {
    put(scope.entries, option.name, picture);
    if (!picture || !isNonogram) return;
    for (const name of ["level", "score", "count", "size"]) put(scope.entries, name, undefined);
  };
  const account = make("div", { role: "status" });
  const load = (/** @type {File} */ file) =>
    readSquares(file).then(
      ({ picture }) => rebuild(() => useOwn(picture)),
      (fault) => fill(account, message(explained(fault), "error")),
    );
  const choose = button("Load a picture…", () => chooseFile("image/png,image/jpeg,.txt", load));
  if (!isNonogram) return iconField(scope, option, choose, account);

  const area = make("textarea", { rows: 4, className: "art", spellcheck: false, ariaLabel: "Your picture as rows" });
  area.placeholder = "Or type rows of # and dots";
  area.value = given.includes("\n") ? given : "";
  area.hidden = given !== area.value;
  // One row alone would be taken for a file's name.
  area.oninput = () => {
    useOwn(area.value.trim().includes("\n") ? area.value : "");
    edited();
  };
  acceptDrops(area, load);
  const editor = squaresEditor(scope, option.name, (art) => (area.value = art));
  return iconField(scope, option, choose, area, editor, account);
}
