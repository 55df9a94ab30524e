/** The Data tab's column names and units, and the pickers that give columns their roles. */

import {
  byId,
  changeDetector,
  find,
  findAll,
  html,
  setAttributes,
  setOptions,
  within,
} from "../../common/dom.js";
import { dismiss, notify } from "../../common/notices.js";
import { addColumn, describeColumn, removeColumns, setX, setY } from "../../scene/columns.js";
import { showInField } from "../../scene/fields.js";
import { inputsOf, isComputed } from "../../scene/formulas.js";
import { LIMITS } from "../../scene/limits.js";

const SEVERAL = "several";
const REMOVAL = "column-removed";

/**
 * @param {import("../../scene/store.js").Store} store
 * @returns {(scene: Scene) => void} paints them
 */
export function setUpColumns(store) {
  const head = find("#data-table thead tr", HTMLTableRowElement);
  const [xPicker, yPicker, colourPicker] = ["x", "y", "colour"].map((role) =>
    find(`#pick-${role}`, HTMLSelectElement),
  );
  const countChanged = changeDetector();
  /** @type {Column[]} What the last removal that needed a notice left. */
  let left = [];

  xPicker.addEventListener(
    "change",
    () => xPicker.value === SEVERAL || store.edit(setX(Number(xPicker.value))),
  );
  yPicker.addEventListener("change", () => store.edit(setY(Number(yPicker.value))));
  colourPicker.addEventListener("change", () =>
    store.edit((scene) => ({ ...scene, colour: colourPicker.value ? Number(colourPicker.value) : null })),
  );
  for (const kind of /** @type {const} */ (["number", "text"])) {
    byId(`add-${kind}-column`).addEventListener("click", () => {
      if (store.scene.columns.length >= LIMITS.columns)
        return notify(`The limit is ${LIMITS.columns} columns.`);
      store.edit(addColumn(kind));
      head.lastElementChild?.querySelector("input")?.select();
    });
  }
  head.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const index = Number(target.dataset.column);
    target.value = target.value.trim() || (target.name === "name" ? store.scene.columns[index].name : "");
    store.edit(describeColumn(index, { [target.name]: target.value }));
  });
  head.addEventListener("click", (event) => {
    const button = within(event, "button.remove");
    if (!button) return;
    const removed = Number(button.dataset.column);
    const effects = effectsOfRemoving(store.scene, removed);
    store.edit(removeColumns((_, index) => index === removed));
    if (!effects) return;
    notify(effects, { key: REMOVAL });
    left = store.scene.columns;
  });
  // Undo brings the column back, and the notice would then be untrue.
  store.subscribe(({ columns }) => columns.length > left.length && dismiss(REMOVAL));

  return (scene) => {
    const { columns, x, y, colour } = scene;
    if (countChanged(columns.length))
      head.replaceChildren(head.cells[0], ...columns.map((_, index) => heading(index)));
    columns.forEach((column, index) => {
      const cell = head.cells[index + 1];
      const [name, unit] = findAll("input", HTMLInputElement, cell);
      showInField(name, column.name);
      showInField(unit, column.unit);
      const needed = index === y || (x.length === 1 && x[0] === index);
      setAttributes(cell, { class: column.kind, "aria-label": column.name });
      find("button.formula", HTMLElement, cell).hidden = !isComputed(column);
      setAttributes(find("button.remove", HTMLElement, cell), {
        hidden: needed,
        "aria-label": `Remove the column ${column.name}`,
      });
    });

    const all = columns.map(({ name }, index) => /** @type {[number, string]} */ ([index, name]));
    const canSwap = x.length > 1 || columns[x[0]].kind !== "text";
    const several = /** @type {[string, string][]} */ (
      x.length > 1 ? [[SEVERAL, `${x.length} predictors`]] : []
    );
    setOptions(xPicker, [...several, ...all.filter(([index]) => index !== y || (x.length === 1 && canSwap))]);
    setOptions(
      yPicker,
      all.filter(([index]) => columns[index].kind !== "text"),
    );
    setOptions(colourPicker, [["", "nothing"], ...all]);
    [xPicker.value, yPicker.value, colourPicker.value] = [x.length > 1 ? SEVERAL : x[0], y, colour ?? ""].map(
      String,
    );
  };
}

/** @type {(scene: Scene, removed: number) => string} What else changes, in words. */
function effectsOfRemoving({ columns, weighting }, removed) {
  const dependent = columns.filter((column) => inputsOf(column).includes(removed));
  const names = dependent.map(({ name }) => `“${name}”`).join(", ");
  return [
    weighting?.column === removed && `Without “${columns[removed].name}”, the fit is unweighted.`,
    names && `The values of ${names} are kept, but are no longer computed.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {number} index */
function heading(index) {
  const field = (/** @type {string} */ name) =>
    html("input", {
      name,
      "data-column": index,
      maxlength: LIMITS.name,
      placeholder: name,
      autocomplete: "off",
      "aria-label": `Column ${index + 1}'s ${name}`,
    });
  return html(
    "th",
    { scope: "col" },
    field("name"),
    field("unit"),
    html("button", { type: "button", class: "quiet remove", "data-column": index }, "×"),
    html("button", { type: "button", class: "quiet formula", "data-column": index }, "="),
  );
}
