// A logo or a cover's picture, which the spec holds within itself.

import { post } from "./api.js";
import { button, chooseFile, fill, make } from "./dom.js";
import { acceptDrops } from "./drops.js";
import { field } from "./fields.js";
import { message } from "./messages.js";
import { drawing, pickButton } from "./pictures.js";
import { explained } from "./refusal.js";
import { put, rebuild } from "./store.js";

/**
 * @param {Scope} scope
 * @param {OptionSpec} option
 * @param {"logo" | "cover"} of
 */
export function artworkField(scope, option, of) {
  const given = scope.entries[option.name];
  const noun = option.label.toLowerCase();
  const account = make("div", { role: "status" });
  const use = (/** @type {string} */ picture) => rebuild(() => put(scope.entries, option.name, picture));
  const load = async (/** @type {File} */ file) => {
    try {
      const { picture } = (await post("picture", { of }, file)).json();
      use(picture);
    } catch (fault) {
      fill(account, make("span", { className: "file" }, file.name), message(explained(fault), "error"));
    }
  };
  const remove = () => rebuild(() => put(scope.entries, option.name, undefined));
  const label = `Choose a ${noun}…`;
  const choose = button(label, () => chooseFile("image/png,image/jpeg", load), { ariaLabel: label });
  const row = make("div", { className: "row" }, choose, pickButton(option, use));
  if (typeof given === "string") {
    row.prepend(drawing(given) ?? make("img", { src: given, alt: `Your ${noun}`, className: "own-picture" }));
    row.append(button("Remove", remove, { className: "quiet", ariaLabel: `Remove the ${noun}` }));
  }
  acceptDrops(row, ["picture"], load);
  return field(scope, option, choose, make("div", { className: "stack" }, row, account));
}
