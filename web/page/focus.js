// The keyboard's place, while the elements under it are replaced.

const FOCUSABLE = "button, input, select, textarea, summary";

/**
 * The control is found again by its id, or else by its place under the nearest element that has one.
 * @param {HTMLElement} root
 * @param {() => void} draw
 */
export function keepingFocus(root, draw) {
  const old = document.activeElement;
  const anchor = old && root.contains(old) ? old.closest("[id]") : null;
  const place = anchor ? [...anchor.querySelectorAll(FOCUSABLE)].findIndex((control) => control === old) : -1;
  draw();
  if (!anchor || old?.isConnected) return;

  const again = document.getElementById(anchor.id) ?? root;
  const controls = [...again.querySelectorAll(FOCUSABLE)];
  const control = (place >= 0 && (controls[place] ?? controls.at(-1))) || again;
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  if (hasCaret(old) && hasCaret(control)) {
    // Counted from the end, the caret stays behind text that was taken out or put back.
    const caret = Math.max(0, control.value.length - (old.value.length - (old.selectionEnd ?? 0)));
    control.setSelectionRange(caret, caret);
  }
}

/**
 * @param {Element | null} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
function hasCaret(element) {
  return element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && element.type === "text");
}
