// Nothing is lost: Undo and Redo, other tabs, reloads, and a browser that keeps nothing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  addNames,
  box,
  button,
  choose,
  download,
  inspect,
  keepClass,
  kept,
  names,
  onPage,
  paperCount,
  reload,
  reopenWith,
  secondTab,
  settled,
  stored,
  template,
} from "./support.js";

function formValues(page) {
  const values = (controls) => controls.map((control) => `${control.id} ${control.value} ${control.checked}`);
  return page.locator("#form :is(input, select, textarea)").evaluateAll(values);
}

onPage("Undo brings back what two templates replaced, also after a reload", async (page) => {
  await box(page, "Title").fill("Rivers");
  await box(page, "Words").fill("otter\nheron");
  await addNames(page, "Ada\nBen");
  await keepClass(page);
  const typed = await formValues(page);
  await template(page, "Kakuro");
  await template(page, "Mixed ability");
  assert.deepEqual(await names(page), ["Ada", "Ben"]);
  await reload(page);
  await button(page, "Undo").click();
  await page.keyboard.press("Control+z");
  assert.deepEqual(await formValues(page), typed);
  await reload(page);
  await button(page, "Redo").click();
  await page.keyboard.press("Control+Shift+z");
  assert.equal(await box(page, "Title").inputValue(), "Thinking time");
});

onPage("a run of keystrokes is one step, and Undo keeps the caret in its box", async (page) => {
  await box(page, "Title").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" for us");
  await page.keyboard.press("Control+z");
  await page.keyboard.type("!");
  assert.equal(await box(page, "Title").inputValue(), "Friday puzzles!");
});

onPage("an edit after a removal is undone first, and can be redone", async (page) => {
  const sections = await page.locator(".section").count();
  await button(page, "Remove Word search").click();
  await box(page, "Title").fill("Later");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  assert.equal(await page.locator(".section").count(), sections);
  await button(page, "Redo").click();
  await button(page, "Redo").click();
  assert.equal(await box(page, "Title").inputValue(), "Later");
});

onPage("an older tab follows the work, and never brings its own form back", async (page) => {
  await addNames(page, "Ada\nBen");
  await keepClass(page);
  const older = await secondTab(page);
  await page.bringToFront();
  await button(page, "Remove Ben").click();
  await box(page, "Title").fill("From A");
  await older.bringToFront();
  await older.locator("#section-1").click();
  await older.waitForFunction(() => document.getElementById("f-top-title").value === "From A");
  await page.bringToFront();
  await reload(page);
  assert.deepEqual([await box(page, "Title").inputValue(), await names(page)], ["From A", ["Ada"]]);
});

onPage("forgetting leaves no name in any tab, box, sheet or history", async (page) => {
  await addNames(page, "Zebedee\nQuilliam");
  await keepClass(page);
  await page.locator("#section-0").click();
  await page.getByLabel("Give it to a pupil").first().selectOption("Zebedee");
  await button(page, "Next week").click();
  await page.getByText("Made a copy").waitFor();
  await button(page, "+ New class").click();
  await addNames(page, "Xanthippe");
  const other = await secondTab(page);
  await page.bringToFront();
  await box(page, "Names").fill("Ignatius - new");
  await button(page, "Forget every name").click();
  await inspect(page, "forget");
  await button(page, "Forget them").click();
  await page.keyboard.press("Control+z");
  await other.locator(".pupils").waitFor({ state: "detached" });
  for (const tab of [page, other]) {
    await settled(tab);
    const traces = [await stored(tab), await tab.content(), await formValues(tab)].join();
    assert.doesNotMatch(traces, /Zebedee|Quilliam|Xanthippe|Ignatius/);
  }
});

onPage("hundreds of random edits are undone to the first form and the first PDF", async (page) => {
  await addNames(page, "Name,Group\nAda,Red\nBen,Blue\nCai,Red");
  await keepClass(page);
  const [form, pdf] = [await formValues(page), readFileSync(await download(page, "Download sheets"))];
  const steps = await page.evaluate(async () => {
    const work = () => JSON.stringify(JSON.parse(localStorage.getItem("puzzlesheet-form-3")).work);
    const past = () => JSON.parse(localStorage.getItem("puzzlesheet-form-3")).past.length;
    let seed = 18;
    const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
    const opensSomething = /…|Add puzzles|Compare|Forget|Show me/;
    const first = past();
    for (let tries = 0; past() < first + 300 && tries < 5000; tries++) {
      const place = below(25) ? "#form :is(input, select, textarea, button)" : "#template-list button, #reseed";
      const controls = [...document.querySelectorAll(place)].filter(
        (control) => !control.disabled && !control.closest("#keeping"),
      );
      const control = controls[below(controls.length)];
      if (control.matches("button, [type=checkbox], [type=radio]")) {
        if (!opensSomething.test(control.textContent)) control.click();
      } else {
        if (control.matches("select")) control.selectedIndex = below(control.length);
        else control.value = ["", "3", "Zoë 🦊", 'a "b"', "12"][below(5)];
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      }
    }
    const [last, steps] = [work(), past() - first];
    const press = (id) => Array.from({ length: steps }, () => document.getElementById(id).click());
    press("undo");
    press("redo");
    if (work() !== last) throw new Error("Redo gave another form");
    press("undo");
    return steps;
  });
  assert.equal(steps, 300);
  assert.deepEqual(await formValues(page), form);
  assert.ok(readFileSync(await download(page, "Download sheets")).equals(pdf));
});

for (const [fault, spoil] of Object.entries({
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
})) {
  onPage(`storage that is ${fault} is told, and the form and Undo go on`, async (page) => {
    await page.addInitScript(spoil);
    await reload(page);
    await box(page, "Title").fill("Unkept");
    await page.getByRole("alert").getByText("will not keep your work").waitFor();
    await button(page, "Remove Word search").click();
    await button(page, "Undo").click();
    assert.match(readFileSync(await download(page, "Save sheet"), "utf8"), /Unkept[^]*word-search/);
    await inspect(page, `storage-${fault}`);
  });
}

for (const format of [1, 2, 3]) {
  onPage(`a form that was kept in format ${format} opens whole`, async (page) => {
    await reopenWith(page, `puzzlesheet-form-${format}`, kept(format));
    assert.match(await paperCount(page), /sheets/);
    assert.equal(await page.getByLabel("Group of pupil 3").inputValue(), "Owls");
    assert.equal(await box(page, "Names").inputValue(), "Cai");
    const { work } = await page.evaluate(() => JSON.parse(localStorage.getItem("puzzlesheet-form-3")));
    assert.deepEqual(work.spec, kept(1).spec);
    assert.ok(await page.getByLabel("Keep my classes on this computer").isChecked());
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).sort()), [
      "puzzlesheet-form-3",
      "puzzlesheet-view",
    ]);
    if (format === 1) return;
    assert.deepEqual(work, kept(2).work);
    await button(page, "Undo").click();
    assert.equal(await box(page, "Title").inputValue(), "Lost");
  });
}

onPage("an unfinished form is saved, and opens with its fault", async (page) => {
  await box(page, "Words").fill("");
  await page.locator("#trouble", { hasText: "needs words" }).waitFor();
  assert.doesNotMatch(await page.locator("#trouble").textContent(), /words_file/);
  const [form, draft] = [await formValues(page), await download(page, "Save sheet")];
  await template(page, "Kakuro");
  await choose(page, "Open sheet", draft);
  await page.getByText("Opened Friday-puzzles.yaml").waitFor();
  await page.locator("#trouble", { hasText: "needs words" }).waitFor();
  assert.deepEqual(await formValues(page), form);
});
