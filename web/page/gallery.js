// The templates, each with its real first page.

import { catalog, post } from "./api.js";
import { fill, find, make, picture, spelled } from "./dom.js";
import { toast } from "./messages.js";
import { whereItWent } from "./my-sheets.js";
import { fromTemplate } from "./fresh.js";
import { startSheet } from "./shelf.js";
import { rememberView, state } from "./store.js";

const PAUSE_MS = 20;
/** So long after a click or a key, more are likely to follow. */
const AT_WORK_MS = 1000;

const gallery = find("gallery", HTMLElement);

let thumbnailsDrawn = 0;
let isDrawing = false;
let lastTouched = -Infinity;

/** @param {Template} template */
function card(template) {
  const title = spelled(template.name);
  const onclick = () => toast(`Opened the template “${title}”.${whereItWent(startSheet(fromTemplate(template)))}`);
  const frame = make("span", { className: "thumbnail" });
  return make("li", {}, make("button", { type: "button", title: template.purpose, onclick }, frame, title));
}

/** One at a time, and never while the teacher is at work or waits for a preview. */
async function drawThumbnails() {
  if (isDrawing) return;
  isDrawing = true;
  const frames = gallery.querySelectorAll(".thumbnail");
  try {
    while (state.showsGallery && thumbnailsDrawn < frames.length) {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      if (performance.now() - lastTouched < AT_WORK_MS || document.querySelector("[aria-busy]")) continue;
      const { spec } = catalog.templates[thumbnailsDrawn];
      /** @type {Preview} */
      const preview = (await post("preview", { pages: "1" }, JSON.stringify(spec))).json();
      fill(frames[thumbnailsDrawn++], await picture(preview.pages[0], ""));
    }
  } catch {
    // The names are enough to choose by, and the preview says what is wrong.
  }
  isDrawing = false;
}

export function startGallery() {
  const toggle = find("show-gallery", HTMLElement);
  const show = () => {
    gallery.hidden = !state.showsGallery;
    toggle.ariaExpanded = String(state.showsGallery);
    drawThumbnails();
  };
  toggle.onclick = () => {
    state.showsGallery = !state.showsGallery;
    rememberView();
    show();
  };
  for (const type of ["click", "input", "keydown"]) addEventListener(type, () => (lastTouched = performance.now()));
  fill(gallery, make("ul", {}, ...catalog.templates.map(card)));
  show();
}
