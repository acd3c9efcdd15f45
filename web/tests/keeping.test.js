// Names reach lasting storage only after a yes, and leave it on Forget.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  addNames,
  box,
  button,
  download,
  drop,
  forget,
  handOut,
  inspect,
  keepClass,
  kept,
  keptKey,
  names,
  onPage,
  paperCount,
  pdfPages,
  reload,
  reopenWith,
  secondTab,
  stored,
} from "./support.js";

const NAMES = /Zebedee|Quilliam|\bMarsh\b|\bZoe\b|Zoë|Low ability|Badgers/i;

/** Names in every place that takes a text. Autumn and Brown are also a theme and a colour. */
const SPEC = `
title: Zebedee's party
seed: Zebedee
instructions: Ask QUILLIAM for help
date: Zoe's birthday
footer: Made for Zebedee Marsh
wording: {name: Friend of Zebedee}
book: {cover: {subtitle: For Zoë, author: Quilliam}}
pupils:
  - {name: Zebedee Marsh, group: Low ability}
  - Quilliam Brown
  - Zoë
  - Autumn
puzzles:
  - {type: word-search, words: [zebedee, brown, green, quilliam, yellow], heading: Find Zoë}
  - {type: scramble, words: [{word: kite, clue: Zebedee flies one}, {word: Zoe, clue: a friend}, boat, drum]}
  - {type: cryptogram, text: happy birthday zebedee, instructions: Quilliam wrote this}
  - {type: word-search, theme: autumn, level: medium}
  - {type: maze, for: Zoë}
`;

async function openSpec(page) {
  await drop(page.locator("body"), "own.yaml", SPEC);
  await page.getByText("Opened own.yaml").waitFor();
  await box(page, "This class is called").fill("Badgers");
  await button(page, "My sheets").click();
  await box(page, "This sheet is called").fill("For Quilliam");
  await page.keyboard.press("Escape");
}

function keepsNames(page) {
  return page.getByLabel("Keep my classes on this computer");
}

/** Without the scripts, among which the one file has its templates' pupils. */
function shown(page) {
  return page
    .locator("header, main, dialog, #toast")
    .evaluateAll((parts) => parts.map((part) => new XMLSerializer().serializeToString(part)).join());
}

function warnsOfLeaving(page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

/** Runs are stored a moment after the change. */
async function untilStored(page, holds) {
  for (let tries = 0; !holds(await stored(page)); tries++) {
    assert.ok(tries < 600, await stored(page));
    await page.waitForTimeout(50);
  }
}

onPage("no name is ever written before a yes, and all are after it", async (page) => {
  await page.evaluate(() => {
    window.written = [];
    for (const [owner, method] of [
      [Storage.prototype, "setItem"],
      [IDBObjectStore.prototype, "put"],
    ]) {
      const write = owner[method];
      owner[method] = function (...values) {
        window.written.push(values);
        return write.apply(this, values);
      };
    }
  });
  assert.equal(await page.locator("#keeping > *").count(), 0);
  await box(page, "Names").pressSequentially("Zebedee");
  await box(page, "Names").fill("");
  await openSpec(page);
  await handOut(page);
  await button(page, "Next week").click();
  await button(page, "Undo").click();
  await button(page, "Yes, keep it").focus();
  await inspect(page, "keep-question");
  const written = await page.evaluate(() => JSON.stringify(window.written));
  assert.match(written, /yellow[^]*sets/);
  assert.doesNotMatch(written, NAMES);

  await keepClass(page);
  await untilStored(page, (text) => text.includes(String.raw`\"label\":\"Zoë\"`));
  await reload(page);
  assert.deepEqual(await names(page), ["Zebedee Marsh", "Quilliam Brown", "Zoë", "Autumn"]);
  assert.equal(await button(page, "Yes, keep it").count(), 0);
  assert.match(pdfPages(await keptKey(page)).join(), /Zebedee Marsh/);
  await button(page, "Redo").click();
  await page.getByText("Reprinting").click();
  assert.match(await box(page, "Seed").inputValue(), /^\d+$/);
});

onPage("after a no the class lasts as long as the tab, and the question is not asked again", async (page) => {
  await box(page, "Words").fill("otter, Zebedee, heron");
  await addNames(page, "Zebedee\nQuilliam");
  assert.equal(await warnsOfLeaving(page), true);
  await button(page, "No, it is shared").click();
  assert.equal(await warnsOfLeaving(page), false);
  await page.getByText(/So do these words.*: Zebedee\.$/).waitFor();
  await inspect(page, "keep-no");
  const code = pdfPages(await handOut(page))
    .at(-1)
    .match(/Sheet (\w{5})/)[1];
  assert.match(pdfPages(await keptKey(page)).join(), /Quilliam/);
  assert.doesNotMatch(await stored(page), NAMES);

  await reload(page);
  assert.deepEqual([await names(page), await box(page, "Words").inputValue()], [[], "otter, heron"]);
  const key = pdfPages(await keptKey(page)).join();
  assert.ok(key.includes(code) && key.includes("Pupil 2"));
  assert.doesNotMatch(key, NAMES);
  await addNames(page, "Zoë");
  assert.equal(await button(page, "Yes, keep it").count(), 0);
  assert.doesNotMatch(await stored(page), NAMES);
});

onPage("a yes can be taken back, and given again while the tab is open", async (page) => {
  await openSpec(page);
  await keepClass(page);
  await handOut(page);
  const key = readFileSync(await keptKey(page));
  await keepsNames(page).uncheck();
  await untilStored(page, (text) => !NAMES.test(text));
  assert.equal((await names(page)).length, 4);
  await keepsNames(page).check();
  await untilStored(page, (text) => text.includes(String.raw`\"label\":\"Zoë\"`));
  await reload(page);
  assert.ok(readFileSync(await keptKey(page)).equals(key));
});

onPage("forgetting takes the names out of every text and every run, and leaves the rest", async (page) => {
  await openSpec(page);
  await keepClass(page);
  const code = pdfPages(await handOut(page))
    .join()
    .match(/Sheet (\w{5})/)[1];
  await button(page, "Next week").click();
  await button(page, "Remove Quilliam Brown").click();
  await reload(page);
  await button(page, "Forget every name").click();
  await page.getByText(/These go from your sheets: .*Zebedee/).waitFor();
  await inspect(page, "forget-words");
  await button(page, "Keep them").click();
  await forget(page);
  assert.doesNotMatch((await stored(page)) + (await shown(page)), NAMES);

  const { work } = await page.evaluate(() => JSON.parse(localStorage.getItem("puzzlesheet-form-3")));
  for (const { title, puzzles } of [work.spec, work.otherSheets[0].spec]) {
    assert.equal(title, "… party");
    assert.deepEqual(puzzles[0].words, ["brown", "green", "yellow"]);
    assert.deepEqual(puzzles[1].words, [{ word: "kite", clue: "… flies one" }, "boat", "drum"]);
    assert.deepEqual([puzzles[2].text, puzzles[3].theme], ["happy birthday …", "autumn"]);
  }
  const key = pdfPages(await keptKey(page)).join();
  assert.ok(key.includes(code) && key.includes("Pupil 4") && key.includes("Maze"));
  assert.doesNotMatch(key, /Zebedee|Quilliam|Zoë|Low ability|Crack the code/i);
  await button(page, "My sheets").click();
  await page.getByText("The key lacks 12 puzzles").waitFor();
  await inspect(page, "runs-forgotten");
  await page.keyboard.press("Escape");
  await addNames(page, "Ada");
  await button(page, "Yes, keep it").waitFor();
});

onPage("a class that is not kept stays in its tab while another works, until that one forgets", async (page) => {
  await addNames(page, "Zebedee\nQuilliam");
  await button(page, "No, it is shared").click();
  await handOut(page);
  const other = await secondTab(page);
  assert.deepEqual(await names(other), []);
  await box(other, "Title").fill("From the other");
  await page.bringToFront();
  await page.waitForFunction(() => document.getElementById("f-top-title").value === "From the other");
  assert.deepEqual(await names(page), ["Zebedee", "Quilliam"]);

  await other.bringToFront();
  await forget(other);
  await page.bringToFront();
  await page.locator(".pupils").waitFor({ state: "detached" });
  await page.keyboard.press("Control+z");
  await paperCount(page);
  assert.doesNotMatch([await shown(page), await names(page), pdfPages(await keptKey(page))].join(), NAMES);
});

onPage("an older form without a class is no yes, and the names in its history go", async (page) => {
  const { work } = kept(2);
  Object.assign(work, { spec: { ...work.spec, pupils: 2 }, unaddedNames: "", otherClasses: [] });
  const at = JSON.stringify(work).indexOf('"pupils":2') + '"pupils":'.length;
  await reopenWith(page, "puzzlesheet-form-2", { work, past: [{ at, was: '["Zebedee"]', is: "2" }], future: [] });
  assert.doesNotMatch(await stored(page), NAMES);
  await button(page, "Undo").click();
  assert.deepEqual(await names(page), ["Zebedee"]);
  await button(page, "Yes, keep it").waitFor();
  assert.match(readFileSync(await download(page, "Save sheet"), "utf8"), /Zebedee/);
  assert.doesNotMatch(await stored(page), NAMES);
});
