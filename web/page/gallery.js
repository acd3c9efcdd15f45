// The templates: a few as named jobs, and all with their real first page behind one button.

import { catalog, post } from "./api.js";
import { button, fill, find, make, picture, spelled } from "./dom.js";
import { fromTemplate } from "./fresh.js";
import { idle } from "./idle.js";
import { toast } from "./messages.js";
import { whereItWent } from "./my-sheets.js";
import { startSheet } from "./shelf.js";
import { put, rememberView, state } from "./store.js";

const JOBS = new Map([
  ["spelling-week", "A week of spellings"],
  ["times-tables", "Times-table practice"],
  ["class-in-groups", "Three groups"],
  ["early-finishers", "Fast finishers"],
]);
const HABITS = ["age", "paper", "language"];

const gallery = find("gallery", HTMLDialogElement);

let thumbnailsDrawn = 0;
let isDrawing = false;

/** @param {Template} template */
function open(template) {
  const spec = fromTemplate(template);
  for (const [name, value] of Object.entries(state.habits)) put(spec, name, value ?? undefined);
  gallery.close();
  toast(`Opened the template “${spelled(template.name)}”.${whereItWent(startSheet(spec))}`);
}

/** @param {Template} template */
function card(template) {
  const properties = { title: template.purpose, onclick: () => open(template) };
  const frame = make("span", { className: "thumbnail" });
  return make("li", {}, make("button", { type: "button", ...properties }, frame, spelled(template.name)));
}

async function drawThumbnails() {
  if (isDrawing) return;
  isDrawing = true;
  const frames = gallery.querySelectorAll(".thumbnail");
  try {
    while (gallery.open && thumbnailsDrawn < frames.length) {
      await idle();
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

/** @param {Event} event */
function noteHabit({ target }) {
  const name =
    target instanceof Element && HABITS.find((name) => new RegExp(`^f-top-(named-)?${name}$`).test(target.id));
  if (!name) return;
  state.habits[name] = state.spec[name] ?? null;
  rememberView();
}

export function startGallery() {
  find("show-gallery", HTMLElement).onclick = () => {
    gallery.showModal();
    drawThumbnails();
  };
  find("form", HTMLElement).addEventListener("input", noteHabit);
  const jobs = catalog.templates.flatMap((template) => {
    const label = JOBS.get(template.name);
    return label ? button(label, () => open(template), { className: "quiet", title: template.purpose }) : [];
  });
  fill(find("job-list", HTMLElement), ...jobs);
  fill(find("template-list", HTMLElement), ...catalog.templates.map(card));
}
