/** The Inference tab's fields that say which test is asked for. */

import { find } from "../../common/dom.js";
import { readField } from "../../scene/fields.js";
import { changeSetting } from "../../scene/settings.js";

/** @param {import("../../scene/store.js").Store} store */
export function setUpHypothesis(store) {
  find("[data-served=inference]", HTMLElement).addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const part = target.dataset.test;
    const value = part && chosen(target);
    if (part && value !== undefined) store.edit(changeSetting(`test.${part}`, value));
  });
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function chosen(field) {
  if (field instanceof HTMLSelectElement)
    return field.dataset.test === "term" ? Number(field.value) : field.value;
  return readField(field, "number", (value) =>
    value === null ? "Type the value that H₀ claims, such as 0." : "",
  );
}
