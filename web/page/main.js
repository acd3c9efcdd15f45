// Starts the page.

import { startDownloads } from "./downloads.js";
import { startForm } from "./form.js";
import { startGallery } from "./gallery.js";
import { startGrader } from "./grader.js";
import { startPreview } from "./preview.js";
import { remember } from "./store.js";

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector("[data-close]")?.addEventListener("click", () => dialog.close());
}
startForm();
startPreview();
startGallery();
startDownloads();
startGrader();
// The first example has a fresh seed, and a reload should show the same puzzles.
remember();
