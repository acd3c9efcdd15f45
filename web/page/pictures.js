// The picture library: a dialog to pick from, and the fields that open it.

import { catalog } from "./api.js";
import { button, fill, find, make, spelled } from "./dom.js";
import { field, textField } from "./fields.js";
import { put, rebuild } from "./store.js";

const dialog = find("pictures", HTMLDialogElement);
const search = find("picture-search", HTMLInputElement);
const list = find("picture-list", HTMLElement);

/**
 * A picture as the sheets draw it. Nothing for a name that the library lacks.
 * @param {unknown} name A picture's name, or an emoji.
 */
export function drawing(name) {
  const known = catalog.pictures.find((picture) => picture.name === name)?.emoji;
  const emoji = known ?? (/^\p{Extended_Pictographic}/u.test(String(name)) ? String(name) : null);
  return emoji && make("span", { className: "drawing", ariaHidden: "true" }, emoji);
}

/** @param {(name: string) => void} pick */
function pickPicture(pick) {
  const card = (/** @type {Icon} */ { name }) => {
    const onclick = () => {
      dialog.close();
      pick(name);
    };
    return make("li", {}, make("button", { type: "button", onclick }, drawing(name), spelled(name)));
  };
  const show = () => {
    const wanted = search.value.trim().toLowerCase().replaceAll(" ", "-");
    const found = catalog.pictures.filter(({ name, emoji }) => name.includes(wanted) || wanted.startsWith(emoji));
    fill(
      list,
      ...found.map(card),
      found.length === 0 && make("li", { className: "help" }, "No picture has that name."),
    );
  };
  search.value = "";
  search.oninput = show;
  search.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("button")?.click();
  };
  show();
  dialog.showModal();
  search.focus();
}

/**
 * @param {Labelled} option
 * @param {(name: string) => void} pick
 */
export function pickButton(option, pick) {
  return button("Pick a picture…", () => pickPicture(pick), { ariaLabel: `Pick a picture: ${option.label}` });
}

/**
 * One picture of the library, or one of the forms that the option names.
 * @param {Scope} scope
 * @param {OptionSpec} option
 * @param {HTMLElement} [loader] A button for a picture of one's own.
 * @param {...HTMLElement} below
 */
export function iconField(scope, option, loader, ...below) {
  const given = scope.entries[option.name];
  const use = (/** @type {string | undefined} */ name) => rebuild(() => put(scope.entries, option.name, name));
  const pick = pickButton(option, use);
  const form = (/** @type {string} */ name) =>
    button(spelled(name), () => use(name), { ariaPressed: String(name === given) });
  const row = make("div", { className: "row" }, ...(option.choices ?? []).map(form), pick, loader);
  if (typeof given === "string") {
    if (given.startsWith("data:"))
      row.prepend(make("img", { src: given, alt: "Your picture", className: "own-picture" }));
    else if (!given.includes("\n") && !option.choices?.includes(given))
      row.prepend(drawing(given) ?? "", spelled(given));
    row.append(button("Remove", () => use(undefined), { className: "quiet", ariaLabel: `Remove: ${option.label}` }));
  }
  return field(scope, { ...option, help: "" }, pick, make("div", { className: "stack" }, row, ...below));
}

/**
 * A list that is typed, and that pictures can be added to.
 * @param {Scope} scope
 * @param {OptionSpec} option
 */
export function iconsField(scope, option) {
  const typed = textField(scope, option);
  const add = (/** @type {string} */ name) => {
    const list = [scope.entries[option.name] ?? [], name].flat().join(", ");
    rebuild(() => put(scope.entries, option.name, list));
  };
  typed.querySelector("input")?.after(make("div", { className: "row" }, pickButton(option, add)));
  return typed;
}
