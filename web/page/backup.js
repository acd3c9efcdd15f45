// One file with all that the page keeps, since a browser may delete its storage.

import { catalog } from "./api.js";
import { chooseFile, find, saveFile } from "./dom.js";
import { copyOfPage } from "./door.js";
import { onPress, orComplain } from "./downloads.js";
import { toast } from "./messages.js";
import { Refusal } from "./refusal.js";
import { boardsOf, restoreRuns, runs } from "./runs.js";
import { restoreWork } from "./shelf.js";
import { keeping, stale, workText } from "./store.js";

const FORMAT = "puzzlesheet-everything-1";

async function saveEverything() {
  const whole = await Promise.all(runs().map(async (run) => ({ run, json: await boardsOf(run) })));
  const everything = { format: FORMAT, version: catalog.version, work: JSON.parse(workText()), runs: whole };
  saveFile(new Blob([JSON.stringify(everything)], { type: "application/json" }), "puzzlesheet-everything.json");
}

/** @param {File} file */
async function restoreEverything(file) {
  const read = file.text().then(JSON.parse);
  /** @type {{format?: string, work: Work, runs: WholeRun[]} | null} */
  const saved = await read.catch(() => null);
  if (saved?.format !== FORMAT || !Array.isArray(saved.work?.spec?.puzzles)) {
    throw new Refusal({ message: "this is no file from Save everything", hint: "for one sheet, use Open sheet" });
  }
  restoreWork(saved.work);
  await restoreRuns(saved.runs.filter(({ json }) => json));
  toast(`Restored ${file.name}.`);
}

async function showWhetherLasting() {
  find("may-be-lost", HTMLElement).hidden = Boolean(await navigator.storage?.persisted?.().catch(() => false));
}

export function startBackup() {
  const dialog = find("sheets", HTMLDialogElement);
  onPress("save-all", saveEverything);
  find("restore-all", HTMLElement).onclick = () => {
    dialog.close();
    chooseFile(".json", (file) => orComplain(restoreEverything(file), file));
  };
  const savePage = find("save-page", HTMLElement);
  savePage.hidden = !copyOfPage;
  savePage.onclick = () => copyOfPage && saveFile(copyOfPage, "puzzlesheet.html");
  // Firefox asks the teacher, so this waits until there is a class to keep.
  stale.addEventListener("keeping", () => {
    if (keeping.keepsNames) navigator.storage?.persist?.().then(showWhetherLasting, () => {});
  });
  showWhetherLasting();
}
