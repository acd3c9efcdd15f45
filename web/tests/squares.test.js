// A nonogram's own picture, and the squares that show it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  add,
  button,
  choose,
  emptyTheForm,
  folder,
  inspect,
  onPage,
  puzzlesheet,
  records,
  settled,
} from "./support.js";

const HOUSE = ["..#..", ".###.", "#####", ".#.#.", ".###."];

/** Draws the rows in the browser, loads them into a new nonogram, and gives the file's path. */
async function load(page, art, type) {
  const draw = ([art, type]) => {
    const pen = Object.assign(document.createElement("canvas"), { width: 480, height: 480 }).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, 480, 480);
    pen.fillStyle = "black";
    art.forEach((row, y) => [...row].forEach((sign, x) => sign === "#" && pen.fillRect(96 * x, 96 * y, 96, 96)));
    return pen.canvas.toDataURL(`image/${type}`).split(",")[1];
  };
  const path = join(folder, `drawn.${type}`);
  writeFileSync(path, Buffer.from(await page.evaluate(draw, [art, type]), "base64"));
  await emptyTheForm(page);
  await add(page, "Nonogram", "Easy");
  await choose(page, "Load a picture…", path);
  await button(page, "Row 5, column 5").waitFor();
  return path;
}

function shown(page) {
  const signs = (squares) => squares.map((square) => (square.ariaPressed === "true" ? "#" : ".")).join("");
  return page.locator(".squares button").evaluateAll(signs);
}

onPage("a picture travels inside the saved spec, and a click or a key changes a square", async (page) => {
  await load(page, HOUSE, "png");
  assert.deepEqual((await records(page))[0].solution, HOUSE);
  await button(page, "Row 1, column 2").click();
  for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  const changed = HOUSE.with(0, ".###.");
  assert.deepEqual((await records(page))[0].solution, changed);
  assert.equal(await shown(page), changed.join(""));
  await settled(page);
  await inspect(page, "picture");
});

onPage("the squares are the command line's, with its repairs marked", async (page) => {
  const path = await load(page, ["#....", ".#...", "..###", "..###", "..###"], "jpeg");
  const { solution } = JSON.parse(puzzlesheet("generate", "nonogram", "--picture", path, "--json"));
  assert.equal(await shown(page), solution.join(""));
  assert.equal(await page.getByTitle("Changed, so that no guess is needed").count(), 1);
  await settled(page);
  await inspect(page, "repaired-picture");
});
