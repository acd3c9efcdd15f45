// A control for each type of option that the library declares.

import { button, make, spelled } from "./dom.js";
import { withLabels } from "./labels.js";
import { edited, put } from "./store.js";

/** Choices whose names do not read well as they stand. */
const LABELS = new Map([
  ["en", "English"],
  ["es", "Español"],
  ["fr", "Français"],
  ["de", "Deutsch"],
  ["it", "Italiano"],
  ["pt", "Português"],
  ["x-wing", "X-Wing"],
  ["xy-wing", "XY-Wing"],
]);

/**
 * A label, a control, its help, and room for what is said of it.
 * @param {Scope} scope
 * @param {Labelled} option
 * @param {HTMLElement} control
 * @param {Node} [shown] The control with what stands around it.
 */
export function field(scope, { name, label, help }, control, shown = control) {
  const id = `${scope.id}-${name}`;
  control.id = `f-${id}`;
  control.setAttribute("aria-describedby", `${help ? `help-${id} ` : ""}said-${id}`);
  return make(
    "div",
    { id: `at-${id}`, className: "field" },
    make("label", { htmlFor: control.id }, label),
    shown,
    help ? make("p", { id: `help-${id}`, className: "help" }, ...withLabels(help)) : null,
    make("div", { id: `said-${id}`, className: "messages" }),
  );
}

/**
 * @param {Scope} scope
 * @param {string} name
 * @param {unknown} value
 */
function set(scope, name, value) {
  put(scope.entries, name, value);
  edited();
}

/**
 * @param {Scope} scope
 * @param {Labelled} option
 * @param {Partial<HTMLInputElement>} [properties]
 */
export function textField(scope, option, properties = {}) {
  const value = [scope.entries[option.name] ?? []].flat().join(", ");
  const input = make("input", { value, autocomplete: "off", ...properties });
  input.oninput = () => set(scope, option.name, input.value);
  return field(scope, option, input);
}

/**
 * @param {Scope} scope
 * @param {OptionSpec} option
 */
export function linesField(scope, option) {
  const area = make("textarea", { rows: 2, value: String(scope.entries[option.name] ?? "") });
  area.oninput = () => set(scope, option.name, area.value);
  return field(scope, option, area);
}

/**
 * @param {Scope} scope
 * @param {OptionSpec} option
 * @param {string | null} unset What to call no choice, unless the first is the default.
 */
export function choiceField(scope, option, unset) {
  const choices = (option.choices ?? []).map((name) => new Option(LABELS.get(name) ?? spelled(name), name));
  const select = make("select", {}, unset !== null && new Option(unset, ""), ...choices);
  if (option.name in scope.entries) select.value = String(scope.entries[option.name]);
  select.oninput = () => set(scope, option.name, select.value);
  return field(scope, option, select);
}

/**
 * A tick box whose meaning is the caller's.
 * @param {Scope} scope
 * @param {Labelled} option
 * @param {boolean} checked
 * @param {(isOn: boolean) => void} turn
 */
export function switchField(scope, option, checked, turn) {
  const box = make("input", { type: "checkbox", checked, oninput: () => turn(box.checked) });
  const row = field(scope, option, box);
  row.classList.add("flag");
  return row;
}

/**
 * @param {Scope} scope
 * @param {OptionSpec} option
 * @param {boolean} [byDefault]
 */
export function flagField(scope, option, byDefault = false) {
  const turn = (/** @type {boolean} */ isOn) => set(scope, option.name, isOn === byDefault ? undefined : isOn);
  return switchField(scope, option, Boolean(scope.entries[option.name] ?? byDefault), turn);
}

/**
 * For a flag that, left out, means neither yes nor no.
 * @param {Scope} scope
 * @param {OptionSpec} option
 * @param {{unset: string, yes: string, no: string}} labels
 */
export function threeWayField(scope, option, { unset, yes, no }) {
  const select = make("select", {}, new Option(unset, ""), new Option(yes, "true"), new Option(no, "false"));
  select.value = String(scope.entries[option.name] ?? "");
  select.oninput = () => set(scope, option.name, select.value && select.value === "true");
  return field(scope, option, select);
}

/** @type {WeakMap<Entries, Entries>} */
const unticked = new WeakMap();

/**
 * What was typed under a box that is now unticked, in case it is ticked again.
 * @param {Entries} entries
 */
export function setAside(entries) {
  const aside = unticked.get(entries) ?? {};
  unticked.set(entries, aside);
  return aside;
}

/**
 * Adds a tick box to a text's field, to print nothing at all. An empty box would ask for the usual words.
 * @param {Scope} scope
 * @param {string} name
 * @param {"" | false} none What the spec says for it.
 * @param {string} label
 * @param {HTMLElement} textual
 */
export function orNone(scope, name, none, label, textual) {
  const input = /** @type {HTMLInputElement} */ (textual.querySelector("input, textarea"));
  const box = make("input", { type: "checkbox", id: `no-${scope.id}-${name}`, checked: scope.entries[name] === none });
  input.disabled = box.checked;
  if (box.checked) input.value = String(setAside(scope.entries)[name] ?? "");
  box.oninput = () => {
    input.disabled = box.checked;
    setAside(scope.entries)[name] = input.value;
    if (box.checked) scope.entries[name] = none;
    else put(scope.entries, name, input.value);
    edited();
  };
  textual.classList.add("or-none");
  input.after(make("label", { className: "inline none" }, box, label));
  return textual;
}

/**
 * A slider that can also be left unset.
 * @param {Scope} scope
 * @param {OptionSpec} option
 */
function sliderField(scope, option) {
  const [min, max] = (option.bounds ?? [0, 100]).map(String);
  const slider = make("input", { type: "range", min, max });
  const reading = make("span", { className: "reading", ariaHidden: "true" });
  const show = () => {
    const value = scope.entries[option.name];
    slider.value = String(value ?? min);
    slider.ariaValueText = reading.textContent = String(value ?? "Auto");
    slider.classList.toggle("unset", value === undefined);
    reset.disabled = value === undefined;
  };
  const move = (/** @type {number | undefined} */ value) => {
    set(scope, option.name, value);
    show();
    slider.focus();
  };
  const reset = button("Reset", () => move(undefined), { className: "quiet", ariaLabel: `Reset ${option.label}` });
  // A click on the lowest value of an unset slider moves nothing, and still sets it.
  slider.oninput = slider.onclick = () => move(slider.valueAsNumber);
  show();
  return field(scope, option, slider, make("div", { className: "slider" }, slider, reading, reset));
}

/**
 * @param {Scope} scope
 * @param {OptionSpec} option
 */
export function optionField(scope, option) {
  switch (option.control) {
    case "flag":
      return flagField(scope, option, option.is_on);
    case "number":
      // No one can find one value among hundreds on a slider.
      if ((option.bounds?.[1] ?? 0) > 100)
        return textField(scope, option, { inputMode: "numeric", placeholder: "Auto" });
      return sliderField(scope, option);
    case "choice":
      return choiceField(scope, option, "Default");
    default:
      return textField(scope, option, { placeholder: option.control === "size" ? "Auto" : "" });
  }
}

/**
 * Buttons side by side, of which one is on, or several.
 * @param {{name: string, label: string, type?: "radio" | "checkbox"}} group
 * @param {[value: string, label: string][]} choices
 * @param {string[]} chosen
 * @param {(chosen: string[]) => void} choose
 */
export function segments({ name, label, type = "radio" }, choices, chosen, choose) {
  const oninput = () => choose(inputs.filter((input) => input.checked).map((input) => input.value));
  const inputs = choices.map(([value]) =>
    make("input", { type, name, value, oninput, id: `${name}-${value}`, checked: chosen.includes(value) }),
  );
  const labels = inputs.map((input, index) => make("label", {}, input, make("span", {}, choices[index][1])));
  const role = type === "radio" ? "radiogroup" : "group";
  return make("div", { className: "segments", role, ariaLabel: label }, ...labels);
}

/**
 * One of the library's own options, with other help where its own speaks of YAML.
 * @param {OptionSpec[]} options
 * @param {string} name
 * @returns {OptionSpec}
 */
export function declared(options, name, help = "") {
  const option = options.find((option) => option.name === name);
  if (!option) throw new Error(`the library has no option ${name}`);
  return { ...option, help };
}

/** @type {Set<string>} */
const unfolded = new Set();

/**
 * A part of the form that folds away, and stays as it was left when the form is drawn again.
 * @param {string} id
 * @param {string} title
 * @param {...Node} children
 */
export function fold(id, title, ...children) {
  const summary = make("summary", { id: `fold-${id}` }, title);
  const details = make("details", { className: "fold", open: unfolded.has(id) }, summary, ...children);
  details.ontoggle = () => (details.open ? unfolded.add(id) : unfolded.delete(id));
  return details;
}

/**
 * The sizes of large print. A spec writes the smallest as `true`.
 * @param {unknown} now
 * @param {(size: true | number) => void} choose
 */
export function typeSizes(now, choose) {
  const chosen = typeof now === "number" ? now : 18;
  const sizes = [...new Set([18, 20, 24, 28, 32, 36, chosen])].sort((one, other) => one - other);
  const select = make("select", {}, ...sizes.map((size) => new Option(`${size} points`, String(size))));
  select.value = String(chosen);
  select.oninput = () => choose(select.value === "18" || Number(select.value));
  return select;
}
