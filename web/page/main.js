// Starts the page.

import { startBackup } from "./backup.js";
import { ignoreSecondClicks } from "./dom.js";
import { startDownloads } from "./downloads.js";
import { startFonts } from "./fonts.js";
import { startForm } from "./form.js";
import { startGallery } from "./gallery.js";
import { startGrader } from "./grader.js";
import { startKeeping } from "./keeping.js";
import { startMarks } from "./marks.js";
import { clearToasts } from "./messages.js";
import { startMyRuns } from "./my-runs.js";
import { startMySheets } from "./my-sheets.js";
import { startPreview } from "./preview.js";
import { startRuns } from "./runs.js";
import { stale } from "./store.js";
import { startUndo } from "./undo.js";
import { startUploads } from "./uploads.js";
import { startUsedBefore } from "./used-before.js";

for (const close of document.querySelectorAll("dialog [data-close]")) {
  close.addEventListener("click", () => close.closest("dialog")?.close());
}
stale.addEventListener("history", clearToasts);
ignoreSecondClicks();
startFonts();
startForm();
startPreview();
startGallery();
startUndo();
startKeeping();
startMySheets();
startMarks();
startRuns();
startMyRuns();
startUsedBefore();
startDownloads();
startUploads();
startBackup();
startGrader();
