// The templates, each with its real first page.

import { catalog, post } from "./api.js";
import { fill, find, make, picture, spelled } from "./dom.js";
import { remember, replaceSpec, state } from "./store.js";

const gallery = find("gallery", HTMLElement);

/** @param {Template} template */
function card({ name, purpose, spec }) {
  const frame = make("span", { className: "thumbnail" });
  const onclick = () => replaceSpec(spec, `Opened the template “${spelled(name)}”.`);
  const key = make("button", { type: "button", title: purpose, onclick }, frame, spelled(name));
  const drawWhenSeen = new IntersectionObserver(async (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    drawWhenSeen.disconnect();
    /** @type {Preview} */
    const preview = await (await post("preview", { pages: "1" }, JSON.stringify(spec))).json();
    fill(frame, await picture(preview.pages[0], ""));
  });
  drawWhenSeen.observe(key);
  return make("li", {}, key);
}

export function startGallery() {
  const toggle = find("show-gallery", HTMLElement);
  const show = () => {
    gallery.hidden = !state.showsGallery;
    toggle.ariaExpanded = String(state.showsGallery);
  };
  toggle.onclick = () => {
    state.showsGallery = !state.showsGallery;
    remember();
    show();
  };
  fill(gallery, make("ul", {}, ...catalog.templates.map(card)));
  show();
}
