// A nonogram's own picture, as the squares that will be printed. A click or a key changes one.

import { Latest, post } from "./api.js";
import { counted, fill, make } from "./dom.js";
import { message } from "./messages.js";
import { edited, put, stale } from "./store.js";

/** @typedef {{picture: string, rows: string[], changes: [number, number][]}} Squares */

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {string | Blob} picture A file as it is, or a picture as the spec holds it.
 * @param {unknown} [size]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Squares>}
 */
export async function readSquares(picture, size, signal) {
  const [width, height = width] = String(size ?? "").match(/\d+/g) ?? [];
  return (await post("squares", width && height ? { width, height } : {}, picture, signal)).json();
}

/**
 * It follows the section's picture and size, and is empty unless the picture is the teacher's own.
 * @param {Scope} scope
 * @param {string} name The picture's option.
 * @param {(art: string) => void} onDraw
 */
export function squaresEditor(scope, name, onDraw) {
  const grid = make("div", { className: "squares", role: "group", ariaLabel: "Squares of your picture" });
  const account = make("div", { role: "status" });
  const editor = make("div", { className: "stack", hidden: true }, grid, account);
  const latest = new Latest();
  /** @type {boolean[][]} The teacher's squares, before any repair. */
  let drawn = [];
  let asked = "";

  const squares = () => [...grid.querySelectorAll("button")];
  const change = (/** @type {number} */ row, /** @type {number} */ column) => {
    drawn[row][column] = !drawn[row][column];
    squares()[row * drawn[0].length + column].ariaPressed = String(drawn[row][column]);
    const art = drawn.map((cells) => cells.map((isFilled) => (isFilled ? "#" : ".")).join("")).join("\n");
    put(scope.entries, name, art);
    // Typed rows have the size that they have.
    put(scope.entries, "size", undefined);
    const size = document.getElementById(`f-${scope.id}-size`);
    if (size instanceof HTMLInputElement) size.value = "";
    onDraw(art);
    edited();
  };
  const square = (/** @type {number} */ row, /** @type {number} */ column) =>
    make("button", {
      type: "button",
      ariaLabel: `Row ${row + 1}, column ${column + 1}`,
      tabIndex: row + column === 0 ? 0 : -1,
      onclick: () => change(row, column),
      // The grid is one stop for the Tab key.
      onfocus: (event) => squares().forEach((other) => (other.tabIndex = other === event.target ? 0 : -1)),
      onkeydown: (event) => {
        const step = STEPS[event.key];
        if (!step) return;
        event.preventDefault();
        const [down, across] = [row + step[0], column + step[1]];
        if (drawn[down]?.[across] !== undefined) squares()[down * drawn[0].length + across].focus();
      },
    });

  const show = (/** @type {Squares} */ { rows, changes }) => {
    const width = rows[0].length;
    const isSameGrid = drawn.length === rows.length && drawn[0].length === width;
    drawn = rows.map((row) => [...row].map((sign) => sign === "#"));
    if (!isSameGrid) fill(grid, ...drawn.flatMap((cells, row) => cells.map((_, column) => square(row, column))));
    grid.style.setProperty("--columns", String(width));
    const buttons = squares();
    drawn.flat().forEach((isFilled, at) => Object.assign(buttons[at], { ariaPressed: String(isFilled), title: "" }));
    for (const [row, column] of changes) {
      drawn[row][column] = !drawn[row][column];
      buttons[row * width + column].title = "Changed, so that no guess is needed";
    }
    const repairs =
      changes.length > 0 ? ` A dot marks the ${counted(changes.length, "square")} that had to change.` : "";
    fill(account, make("p", { className: "help" }, `Click a square, or use the arrow keys and Space.${repairs}`));
  };
  const follow = () => {
    const [picture, size] = [scope.entries[name] ?? "", scope.entries.size];
    const text = Array.isArray(picture) ? picture.join("\n") : String(picture);
    if (asked === `${String(size)} ${text}`) return;
    asked = `${String(size)} ${text}`;
    editor.hidden = !text.startsWith("data:") && !text.includes("\n");
    if (editor.hidden) return latest.cancel();
    const complain = (/** @type {Diagnostic} */ fault) => {
      // A grid that was cleared by clicks stays, so that it can be drawn in again.
      if (drawn.flat().includes(true)) {
        drawn = [];
        fill(grid);
      }
      fill(account, message(fault, "error"));
    };
    void latest.run((signal) => readSquares(text, size, signal), show, complain);
  };
  const onEdit = () => (editor.isConnected ? follow() : stale.removeEventListener("spec", onEdit));
  stale.addEventListener("spec", onEdit);
  follow();
  return editor;
}
