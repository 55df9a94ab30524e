/** Fields that hold a cell's value: how they show it, and how they refuse what is not one. */

import { setAttributes } from "../common/dom.js";
import { dismiss, notify } from "../common/notices.js";
import { CellError, parseCell } from "./cells.js";

/** @type {WeakMap<HTMLInputElement, string>} Why a field's text was refused. */
const refusals = new WeakMap();

/** The text field that has the focus, if one has. */
export function fieldInUse() {
  const field = document.activeElement;
  return field instanceof HTMLInputElement && field.type === "text" ? field : null;
}

/** @param {HTMLInputElement} input whose value in use this gives; the server writes some fields' values */
const textInUse = (input) => input.dataset.shown ?? input.defaultValue;

/**
 * Drops what was typed, and shows the value in use again.
 * @param {HTMLInputElement} input
 */
export function revertField(input) {
  if (input.ariaInvalid) dismiss("field");
  input.removeAttribute("aria-invalid");
  input.value = textInUse(input);
}

/**
 * A field that has been left must not show text that is not in use.
 * @param {FocusEvent} event
 */
function revertRefused({ target: input }) {
  if (!(input instanceof HTMLInputElement) || !input.ariaInvalid) return;
  const lost = input.value !== textInUse(input);
  revertField(input);
  if (!lost) return;
  const name = input.ariaLabel ?? input.labels?.[0]?.textContent?.trim();
  // It has a key of its own, so that the next good value does not dismiss it.
  notify(`${refusals.get(input)} “${name}” is unchanged.`, { key: "field-reverted" });
}

/**
 * The value typed, or undefined with the reason shown. Refused text stays, to be corrected, until the field is left.
 * @param {HTMLInputElement} input
 * @param {Column["kind"]} kind
 * @param {(value: Cell) => string} [check] gives the reason to refuse a well-formed value, or ""
 */
export function readField(input, kind, check) {
  try {
    const value = parseCell(input.value, kind);
    const reason = check?.(value);
    if (reason) throw new CellError(reason);
    input.removeAttribute("aria-invalid");
    dismiss("field");
    return value;
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    input.setAttribute("aria-invalid", "true");
    refusals.set(input, error.message);
    input.addEventListener("blur", revertRefused, { once: true });
    notify(error.message, { key: "field" });
    return undefined;
  }
}

/**
 * Shows the scene's value when it has changed, and otherwise leaves alone what is being typed.
 * @param {HTMLInputElement} input
 * @param {string} text
 * @param {string} subject what the field stands for, where one field serves several things in turn
 */
export function showInField(input, text, subject = "") {
  if (input.dataset.shown === text && input.dataset.subject === subject) return;
  if (input.ariaInvalid) dismiss("field");
  setAttributes(input, { "data-shown": text, "data-subject": subject, "aria-invalid": false });
  input.value = text;
}

/**
 * A click into a field selects its value, as Tab does, so that typing replaces it instead of adding to it.
 * @param {HTMLElement} root
 */
export function selectOnEntry(root) {
  let entering = false;
  root.addEventListener("pointerdown", ({ target }) => {
    entering = target !== document.activeElement;
  });
  root.addEventListener("click", ({ target }) => {
    if (entering && target instanceof HTMLInputElement && target.selectionStart === target.selectionEnd)
      target.select();
  });
}
