/** The two forms of Start from summary numbers. This is loaded when the dialog first opens. */

import { ask, explain } from "../../common/api.js";
import { byId, find, findAll, setAttributes, setText } from "../../common/dom.js";
import { morph } from "../../common/morph.js";
import { drawFigures } from "../../common/plots.js";
import { CellError, parseCell } from "../../scene/cells.js";
import { inPlaceOf } from "../../scene/columns.js";
import { levelOf, whyNotLevel } from "../../scene/settings.js";

const GIVEN = /** @type {const} */ (["x_mean", "x_sd", "y_mean", "y_sd", "r", "n"]);

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} */
const fieldOf = (form, name) => find(`[name=${name}]`, HTMLInputElement, form);

/**
 * @param {import("../../scene/store.js").Store} store
 * @returns {() => void} opens the dialog, with the scene's own numbers if it was made from some
 */
export function setUpDialog(store) {
  const dialog = find("#summary-numbers", HTMLDialogElement);
  const means = find("#from-means", HTMLFormElement);
  const printed = find("#from-printed", HTMLFormElement);
  const result = byId("printed-result");
  const meansChoice = find("[value=means]", HTMLInputElement, dialog);
  let edits = 0;

  function showChosenForm() {
    means.hidden = !meansChoice.checked;
    printed.hidden = meansChoice.checked;
  }
  for (const choice of findAll("[name=summary-kind]", HTMLInputElement, dialog))
    choice.addEventListener("change", showChosenForm);
  // An answer must not stand beside numbers that it is not for.
  printed.addEventListener("input", () => {
    edits++;
    result.replaceChildren();
  });

  onSubmit(means, async (number) => {
    const numbers = Object.fromEntries(GIVEN.map((name) => [name, number(name)]));
    const names = { x_name: fieldOf(means, "x_name").value, y_name: fieldOf(means, "y_name").value };
    const scene = await ask("ui/made-up", { numbers, ...names });
    if (!dialog.open) return;
    dialog.close();
    store.open(inPlaceOf(scene));
  });

  onSubmit(printed, async (number) => {
    const numbers = Object.fromEntries(
      ["estimate", "std_error", "n", "predictors"].map((name) => [name, number(name)]),
    );
    const test = { null: number("null"), alternative: find("select", HTMLSelectElement, printed).value };
    const percent = number("level");
    const mistake = whyNotLevel(percent, "confidence");
    if (mistake) throw new CellError(mistake);
    const asked = edits;
    const markup = await ask("ui/printed-output", { ...numbers, test, level: levelOf(percent) });
    if (asked !== edits) return;
    morph(result, markup);
    result.scrollIntoView({ block: "nearest" });
    await drawFigures(result);
  });

  return () => {
    const { made_from: given, columns } = store.scene;
    if (given) {
      meansChoice.checked = true;
      for (const name of GIVEN) fieldOf(means, name).value = String(given[name]);
      fieldOf(means, "x_name").value = columns[0].name;
      fieldOf(means, "y_name").value = columns[1].name;
    }
    showChosenForm();
    dialog.showModal();
    find("input", HTMLInputElement, meansChoice.checked ? means : printed).focus();
  };
}

/**
 * Any mistake is shown in the form.
 * @param {HTMLFormElement} form
 * @param {(number: (name: string) => number) => Promise<void>} submit takes a function that reads a field
 */
function onSubmit(form, submit) {
  const mistake = find(".mistake", HTMLElement, form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    setText(mistake, "");
    for (const field of findAll("input", HTMLInputElement, form))
      setAttributes(field, { "aria-invalid": false });
    submit((name) => numberIn(fieldOf(form, name))).catch((error) =>
      setText(mistake, error instanceof CellError ? error.message : explain(error)),
    );
  });
}

/** @param {HTMLInputElement} field */
function numberIn(field) {
  try {
    const value = parseCell(field.name === "level" ? field.value.replace("%", "") : field.value, "number");
    if (value === null) throw new CellError(`“${field.labels?.[0].textContent}” needs a number.`);
    return Number(value);
  } catch (error) {
    setAttributes(field, { "aria-invalid": "true" });
    field.focus();
    throw error;
  }
}
