/** Computed columns in the Data tab: the ways into the formula's form, and why a cell has no value. */

import { report } from "../../common/api.js";
import { byId, findAll, html, setAttributes, setText, within } from "../../common/dom.js";
import { lazyPart } from "../../common/lazy.js";
import { counted } from "../../common/numbers.js";
import { revertField } from "../../scene/fields.js";
import { isComputed } from "../../scene/formulas.js";
import { ComputedColumns } from "./data-computed.js";

/**
 * @param {import("../../scene/store.js").Store} store
 * @param {() => void} repaint
 */
export function setUpFormulas(store, repaint) {
  const table = byId("data-table");
  const computed = new ComputedColumns(store, repaint);
  const loadForm = lazyPart(
    import.meta.resolve("./data-formula-form.js"),
    (/** @type {typeof import("./data-formula-form.js")} */ { FormulaForm }) =>
      new FormulaForm(store, computed),
  );

  /** @type {(index: number, typed?: string) => Promise<void>} */
  const open = (index, typed) => loadForm().then((form) => form.open(index, typed), report);

  byId("add-computed-column").addEventListener("click", () => open(store.scene.columns.length));
  table.addEventListener("click", (event) => {
    const button = within(event, "button.formula");
    if (button) open(Number(button.dataset.column));
  });

  return {
    /**
     * As in a spreadsheet, a cell that starts with = is a formula. It takes the column over only if that is a new one.
     * @param {HTMLInputElement} input
     * @param {number} index
     * @returns {boolean} whether it was one
     */
    takes(input, index) {
      const { columns } = store.scene;
      const { kind, own, values } = columns[index];
      const typed = input.value.trim();
      if (kind === "text" || !typed.startsWith("=")) return false;
      revertField(input);
      open(own && values.every((value) => value === null) ? index : columns.length, typed);
      return true;
    },

    /** @param {Scene} scene */
    paint({ columns }) {
      setAttributes(table, { "data-computing": computed.waiting && !store.gestureStart });
      if (computed.waiting) return;
      for (const button of findAll("button.formula", HTMLElement, table)) {
        const index = Number(button.dataset.column);
        const text = `=${computed.about(index)?.text ?? ""}`;
        setText(button, text);
        setAttributes(button, { title: text, "aria-label": `Change the formula ${text}` });
      }
      const notes = columns.flatMap((column, index) =>
        isComputed(column) ? gapNotes(column.name, computed.about(index)?.reasons) : [],
      );
      const list = byId("formula-gaps");
      if (list.textContent !== notes.join(""))
        list.replaceChildren(...notes.map((note) => html("li", {}, note)));
    },
  };
}

/** @type {(name: string, reasons?: Map<number, string>) => string[]} */
function gapNotes(name, reasons = new Map()) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const reason of reasons.values()) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return [...counts].map(([reason, rows]) => `${name} has no value in ${counted(rows, "row")}: ${reason}.`);
}
