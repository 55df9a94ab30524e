/** Fields that hold a cell's value: how they show it, and how they refuse what is not one. */

import { setAttributes } from "../common/dom.js";
import { dismiss, notify } from "../common/notices.js";
import { CellError, parseCell } from "./cells.js";

/**
 * The value typed, or undefined with the reason shown. What was typed stays, to be corrected.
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
