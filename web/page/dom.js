// Builds elements. Text only ever goes in as text nodes, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export function button(label, onclick, properties = {}) {
  return make("button", { type: "button", onclick, ...properties }, label);
}

/**
 * @param {() => void} remove
 * @param {Partial<HTMLButtonElement>} properties
 */
export function removeButton(remove, properties) {
  return button("×", remove, { className: "icon", title: "Remove", ...properties });
}

/** The second click of a double click would land on whatever has taken the button's place, or undo the first. */
export function ignoreSecondClicks() {
  const pressedAgainAndAgain = ".history button, .dial button, .above button, .puzzle button, .squares button";
  let wasOnButton = false;
  const guard = (/** @type {MouseEvent} */ event) => {
    const pressed = event.target instanceof Element && event.target.closest("button");
    if (event.detail <= 1) wasOnButton = Boolean(pressed && !pressed.matches(pressedAgainAndAgain));
    if (event.detail <= 1 || !wasOnButton) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of /** @type {const} */ (["mousedown", "click"])) addEventListener(type, guard, true);
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function saveFile(file, name) {
  const link = make("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * As an image, an SVG can run nothing and load nothing.
 * @param {string} svg
 * @param {string} alt
 */
export async function picture(svg, alt) {
  const image = make("img", { alt, src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/**
 * @param {string} accept
 * @param {(file: File) => unknown} take
 */
export function chooseFile(accept, take) {
  // On an iPad, one that is not in the document may never answer.
  document.getElementById("file-input")?.remove();
  const input = make("input", { id: "file-input", type: "file", accept, hidden: true });
  input.onchange = () => {
    input.remove();
    if (input.files?.[0]) take(input.files[0]);
  };
  document.body.append(input);
  input.click();
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * `Early years` from `early-years`.
 * @param {string} name
 */
export function spelled(name) {
  return capitalised(name.replaceAll("-", " "));
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
