// What was handed out keeps its key.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  addNames,
  box,
  button,
  catalog,
  download,
  downloaded,
  drop,
  forget,
  handOut,
  inspect,
  keepClass,
  kept,
  keptKey,
  onPage,
  paperCount,
  pdfPages,
  reload,
  reopenWith,
} from "./support.js";

function codes(pdf) {
  return [
    ...new Set(
      pdfPages(pdf)
        .join()
        .match(/(?<=Sheet )\w{5}\b/g),
    ),
  ];
}

/** Puts runs in the browser's storage as an earlier visit would have, and reloads. */
async function reopenWithRuns(page, wholes) {
  await page.evaluate(async (wholes) => {
    const opening = indexedDB.open("puzzlesheet-runs-1");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction(["runs", "boards"], "readwrite");
    for (const { run, boards } of wholes) {
      transaction.objectStore("runs").put(run);
      transaction.objectStore("boards").put({ id: run.id, json: JSON.stringify(boards) });
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, wholes);
  await reload(page);
}

onPage("last week's key is the same after a pupil is added and another given a level", async (page) => {
  await box(page, "Title").fill("Week 3");
  await addNames(page, "Ada\nBen");
  await keepClass(page);
  await handOut(page);
  await download(page, "Download sheets");
  const key = readFileSync(await download(page, "Download key"));
  await button(page, "Next week").click();
  await addNames(page, "Cai");
  await page.getByLabel("Level for Ben").selectOption("medium");
  await handOut(page, 2);
  await reload(page);

  await button(page, "My sheets").click();
  await page.locator("#run-list li", { hasText: /Week 3.*2 pupils/ }).waitFor();
  assert.equal(await page.locator("#run-list li").count(), 2);
  await inspect(page, "runs");
  await button(page, "Week 3").click();
  await page.getByText("The boards have changed since you downloaded this sheet").waitFor();
  await inspect(page, "other-boards");
  assert.ok(!readFileSync(await download(page, "Download key")).equals(key));
  assert.ok(readFileSync(await download(page, "Key to the earlier boards")).equals(key));
  assert.ok(readFileSync(await keptKey(page, 1)).equals(key));

  await button(page, "My sheets").click();
  await page.getByRole("button", { name: /^Delete the key to Week 3/ }).click();
  await inspect(page, "run-deletion");
  await button(page, "Delete it").click();
  await page.locator("#run-list li", { hasText: "Week 3" }).waitFor({ state: "detached" });
});

onPage("a printed run is kept too", async (page) => {
  const key = readFileSync(await download(page, "Download key"));
  assert.equal(await page.locator("#run-list li").count(), 0);
  await page.evaluate(() => (window.open = () => window));
  await button(page, "Print sheets").click();
  assert.ok(readFileSync(await keptKey(page)).equals(key));
});

onPage("every kind keeps its whole key, whatever the PDF carries, and also through forgetting", async (page) => {
  const { kinds } = await catalog();
  const puzzles = kinds.map(({ name, sample }) => ({ type: name, ...sample }));
  puzzles.push({ type: "crossword", theme: "autumn", level: "hard" });
  await drop(page.locator("body"), "all.yaml", JSON.stringify({ reprint: false, puzzles }));
  await page.getByText("Opened all.yaml").waitFor();
  await handOut(page);
  const key = readFileSync(await download(page, "Download key"));
  assert.ok(readFileSync(await keptKey(page)).equals(key));
  await forget(page);
  assert.ok(readFileSync(await keptKey(page)).equals(key));
});

onPage(
  "a run that an earlier version kept gives its own key, and the sheet says that its boards differ",
  async (page) => {
    const form = kept(3);
    await reopenWith(page, "puzzlesheet-form-3", { ...form, keeping: { ...form.keeping, version: "0.0.1" } });
    await reopenWithRuns(page, [kept("run-1")]);
    await page.getByText("An earlier version of puzzlesheet made those").waitFor();
    const key = pdfPages(await downloaded(() => button(page, "Key to the earlier boards").click())).join();
    for (const text of ["Ada", "Ben", ...kept("run-1").run.codes]) assert.ok(key.includes(text), text);
  },
);

onPage("a sheet that an earlier version kept without its boards says so, until it is printed anew", async (page) => {
  const note = page.getByText("An earlier version of puzzlesheet kept this sheet");
  assert.equal(await note.count(), 0);
  await reopenWith(page, "puzzlesheet-form-2", kept(2));
  await paperCount(page);
  await note.waitFor();
  await inspect(page, "older-sheet");
  await handOut(page);
  await note.waitFor({ state: "detached" });
  await reload(page);
  await button(page, "My sheets").click();
  await button(page, "Mazes").click();
  await note.waitFor();
});

onPage("a full list says which run goes next, and that it has gone", async (page) => {
  const { run, boards } = kept("run-1");
  const week = (number) => ({
    run: { ...run, id: `${number}`, at: run.at + number, name: `Week ${number}`, names: [] },
    boards,
  });
  await reopenWithRuns(
    page,
    Array.from({ length: 300 }, (_, index) => week(index + 1)),
  );
  await page.getByText(/the next download takes the place of “Week 1”/).waitFor({ state: "attached" });
  const sheets = await download(page, "Download sheets");
  await page.locator("#toast", { hasText: /the key to “Week 1” of .* had to go/ }).waitFor();
  assert.equal(await page.locator("#run-list li").count(), 300);
  assert.ok(
    pdfPages(await keptKey(page))
      .join()
      .includes(codes(sheets)[0]),
  );
});

onPage("a browser that cannot keep a run says so, and still gives the sheets and their key", async (page) => {
  await page.evaluate(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const sheets = await handOut(page);
  await page.getByText("cannot keep the key to these sheets").waitFor();
  assert.ok(
    pdfPages(await keptKey(page))
      .join()
      .includes(codes(sheets)[0]),
  );
});
