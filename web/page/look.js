// How the pages look: their number, paper and style, and what makes them the school's own.

import { catalog } from "./api.js";
import { artworkField } from "./artwork.js";
import { capitalised, fill, make } from "./dom.js";
import {
  choiceField,
  declared,
  field,
  flagField,
  fold,
  linesField,
  orNone,
  switchField,
  textField,
  threeWayField,
  typeSizes,
} from "./fields.js";
import { fontsField } from "./fonts.js";
import { freshSeed } from "./fresh.js";
import { edited, put, rebuild, state } from "./store.js";

/** The keys of `wording` that the form always offers, with their labels. */
const USUAL_WORDING = new Map([
  ["name", "Word for “Name”"],
  ["date", "Word for “Date”"],
]);

/**
 * @param {string} name
 * @param {string} [help]
 */
function option(name, help) {
  return declared(catalog.page, name, help);
}

/** @param {Scope} scope */
function fitField(scope) {
  const number = make("input", { inputMode: "numeric", ariaLabel: "Most pages for each pupil" });
  const box = make("input", { type: "checkbox", checked: Number(scope.entries.pages) === 1 });
  number.value = String(scope.entries.pages ?? "");
  const take = () => {
    put(scope.entries, "pages", number.value);
    box.checked = number.value === "1";
    edited();
  };
  number.oninput = take;
  box.oninput = () => {
    number.value = box.checked ? "1" : "";
    take();
  };
  const about = { name: "pages", label: "Fit on one page", help: "" };
  const several = make("div", { className: "inline help" }, "or on at most", number, "pages each");
  const row = field(scope, about, box);
  row.classList.add("flag", "fit");
  box.after(several);
  return row;
}

/** @param {Scope} scope */
function paperFields(scope) {
  const paper = option("paper");
  const named = paper.choices ?? [];
  const given = String(scope.entries.paper ?? named[0]);
  const isOwn = !named.includes(given);
  const choices = [...named.map((name) => new Option(capitalised(name), name)), new Option("Own size", "6x9in")];
  const select = make("select", {}, ...choices);
  select.selectedIndex = isOwn ? named.length : named.indexOf(given);
  select.oninput = () => rebuild(() => put(scope.entries, "paper", select.value));
  const size = { ...paper, label: "Width and height", help: "Such as 6x9in or 148x210mm." };
  // What is said of the paper belongs at the size, where there is one.
  return {
    choice: field(scope, { ...paper, name: isOwn ? "named-paper" : "paper" }, select),
    own: isOwn ? [textField(scope, size, { placeholder: "A4" })] : [],
  };
}

/** Name and Date, and whatever other words an opened spec brought. */
function wordingFields() {
  const words = state.spec.wording ?? {};
  const scope = { id: "wording", entries: words };
  const pairs = make("div", { className: "wording" });
  const keys = new Set([...USUAL_WORDING.keys(), ...Object.keys(words)]);
  const input = (/** @type {string} */ name) =>
    textField(scope, { name, label: USUAL_WORDING.get(name) ?? `Words for ${name}`, help: "" });
  fill(pairs, ...[...keys].map(input));
  pairs.oninput = () => {
    put(state.spec, "wording", Object.keys(words).length > 0 ? words : undefined);
    edited();
  };
  return make("div", { id: "at-top-wording", className: "stack" }, pairs, make("div", { className: "messages" }));
}

/** @param {Scope} scope */
function headAndFoot(scope) {
  const nameLine = { ...option("name_line"), label: "A line for name and date" };
  return fold(
    "head-and-foot",
    "Logo, name, date and footer",
    artworkField(scope, option("logo"), "logo"),
    flagField(scope, nameLine, !state.spec.book),
    textField(scope, option("date"), { placeholder: "A blank to fill in" }),
    wordingFields(),
    linesField(scope, option("instructions", "A line of your own under the name and date.")),
    orNone(
      scope,
      "footer",
      false,
      "No footer",
      textField(scope, option("footer"), { placeholder: "Your class or school" }),
    ),
  );
}

/**
 * There is always a seed, so that preview, sheets and key hold the same puzzles. An emptied box takes a fresh one.
 * @param {Scope} scope
 */
function seedField(scope) {
  const input = make("input", { value: String(scope.entries.seed), autocomplete: "off" });
  input.oninput = () => {
    scope.entries.seed = input.placeholder = input.value.trim() ? input.value : freshSeed();
    edited();
  };
  input.onblur = () => (input.value = String(scope.entries.seed));
  return field(scope, option("seed", "The same seed gives the same puzzles again."), input);
}

/** @param {Scope} scope */
function reprintField(scope) {
  const help =
    "What anyone who has the pupils' PDF can get from it with Reprint a key. Hidden answers are those that no one " +
    "can work out from the page alone, such as the words behind a crossword's clues. My sheets has your own key.";
  return threeWayField(scope, option("reprint", help), {
    unset: "Only from what the page shows",
    yes: "Wholly, with hidden answers too",
    no: "Not at all",
  });
}

/** @param {Scope} scope */
function typeSizeField(scope) {
  const select = typeSizes(scope.entries.large_print, (size) => rebuild(() => put(scope.entries, "large_print", size)));
  return field(scope, { name: "type_size", label: "Size of type", help: "" }, select);
}

/** @param {Scope} scope */
export function pageFields(scope) {
  const paper = paperFields(scope);
  const choices = ["style", "language"].map((name) => choiceField(scope, option(name), null));
  const piles = { name: "order", label: "A pile for each heading", help: "All Mondays, then all Tuesdays." };
  const setPiles = (/** @type {boolean} */ isOn) => {
    put(scope.entries, "order", isOn ? "section" : undefined);
    edited();
  };
  // The pupils' own buttons show it too.
  const setLarge = (/** @type {boolean} */ isOn) => rebuild(() => put(scope.entries, "large_print", isOn || undefined));
  return [
    textField(scope, declared(catalog.class, "minutes", "Each pupil gets puzzles until they last about this long."), {
      inputMode: "numeric",
    }),
    fitField(scope),
    make("div", { className: "pair" }, paper.choice, ...choices),
    ...paper.own,
    flagField(scope, option("landscape")),
    switchField(
      scope,
      option("large_print", "For everyone, in 18 points and up."),
      Boolean(scope.entries.large_print),
      setLarge,
    ),
    ...(scope.entries.large_print ? [typeSizeField(scope)] : []),
    flagField(scope, option("duplex", "Adds blank backs, so that each pupil starts on a new sheet.")),
    flagField(scope, option("two_up", "To cut apart. The two piles stack in order, and fit an exercise book.")),
    switchField(scope, piles, scope.entries.order === "section", setPiles),
    choiceField(scope, option("answers", "A brief key has only the answers."), "To suit the sheet"),
    textField(
      scope,
      option("pace", "Minutes are estimates for an adult. Give 3 for pupils who take three times as long."),
      {
        inputMode: "decimal",
        placeholder: "1",
      },
    ),
    fontsField(),
    headAndFoot(scope),
    fold("reprinting", "Reprinting", seedField(scope), reprintField(scope)),
  ];
}
