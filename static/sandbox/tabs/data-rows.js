/** The body of the Data tab's table. Only the visible rows have elements, so a long table costs no more than a short one. */

import { find, html, setAttributes } from "../../common/dom.js";
import { shownCell } from "../../scene/cells.js";
import { showInField } from "../../scene/fields.js";
import { isComputed } from "../../scene/formulas.js";
import { LIMITS } from "../../scene/limits.js";
import { changedRows, rowCount } from "../../scene/rows.js";

const ROW_HEIGHT = 32;
const SPARE_ROWS = 4;

export class TableRows {
  /** @type {Map<number, HTMLTableRowElement>} */
  #rows = new Map();
  #shape = "";
  /** @type {number[]} The length of each column's longest value so far. A column does not narrow as it scrolls. */
  #lengths = [];

  /** @param {HTMLElement} scroller */
  constructor(scroller) {
    this.scroller = scroller;
    this.table = find("table", HTMLTableElement, scroller);
    this.body = this.table.tBodies[0];
  }

  /**
   * @param {Scene} scene
   * @param {number} row
   * @param {number} column -1 for the tick
   */
  focus(scene, row, column) {
    const top = row * ROW_HEIGHT;
    const room = this.scroller.clientHeight - (this.table.tHead?.offsetHeight ?? 0) - ROW_HEIGHT;
    this.paint(scene);
    this.scroller.scrollTop = Math.min(top, Math.max(this.scroller.scrollTop, top - room));
    this.paint(scene);
    const input = this.#rows.get(row)?.cells[column + 1]?.querySelector("input");
    input?.focus();
    if (column >= 0) input?.select();
  }

  /** @param {number} row */
  reveal(row) {
    const [top, { scrollTop, clientHeight }] = [row * ROW_HEIGHT, this.scroller];
    if (top < scrollTop || top > scrollTop + clientHeight - 3 * ROW_HEIGHT)
      this.scroller.scrollTop = top - clientHeight / 3;
  }

  /** @param {Scene} scene */
  paint(scene) {
    const shape = [scene.title, ...scene.columns.map(({ kind }) => kind)].join();
    if (shape !== this.#shape) {
      this.#drop(() => true);
      this.#lengths = [];
    }
    this.#shape = shape;

    // The last row is always an empty one to type into.
    const total = Math.min(rowCount(scene) + 1, LIMITS.rows);
    setAttributes(this.body, { style: `height:${total * ROW_HEIGHT}px` });
    setAttributes(this.table, { "aria-rowcount": total + 1 });
    const first = Math.max(0, Math.floor(this.scroller.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(total, first + Math.ceil(this.scroller.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
    this.#drop(
      (row, element) =>
        row >= total || ((row < first || row >= end) && !element.contains(document.activeElement)),
    );
    for (let row = first; row < end; row++) if (!this.#rows.has(row)) this.#add(scene, row);

    const [selected, excluded, changed] = [scene.selected, scene.excluded, changedRows(scene)].map(
      (rows) => new Set(rows),
    );
    for (const [row, element] of this.#rows) {
      const [tick, ...inputs] = element.querySelectorAll("input");
      const state = {
        "data-new": row === rowCount(scene),
        "data-excluded": excluded.has(row),
        "data-changed": changed.has(row),
      };
      setAttributes(element, { ...state, "data-selected": selected.has(row) });
      const remarks = `${excluded.has(row) ? ", excluded" : ""}${changed.has(row) ? ", changed" : ""}`;
      Object.assign(tick, { checked: selected.has(row), disabled: state["data-new"] });
      scene.columns.forEach(({ name, kind }, column) => {
        const computed = isComputed(scene.columns[column]);
        setAttributes(inputs[column], {
          readonly: computed,
          "aria-label": `${name}, row ${row + 1}${remarks}`,
          placeholder: state["data-new"] && !computed && name,
        });
        const text = shownCell(scene.columns[column], row);
        showInField(inputs[column], text);
        // A long name may be cut short, but a number or a date never is.
        this.#lengths[column] = kind === "text" ? 0 : Math.max(this.#lengths[column] ?? 0, text.length);
      });
    }
    this.#widenColumns();
  }

  #widenColumns() {
    for (const { cells } of this.table.rows)
      this.#lengths.forEach((length, index) => {
        cells[index + 1]?.style.setProperty("--characters", String(length));
      });
  }

  /** @param {(row: number, element: HTMLElement) => boolean} goes */
  #drop(goes) {
    for (const [row, element] of this.#rows) {
      if (!goes(row, element)) continue;
      this.#rows.delete(row);
      // Chromium commits a field that is removed, which would write its text into another scene.
      element.removeAttribute("data-row");
      element.remove();
    }
  }

  /**
   * @param {Scene} scene
   * @param {number} row
   */
  #add(scene, row) {
    const tick = html("input", {
      type: "checkbox",
      tabindex: -1,
      "data-column": -1,
      "aria-label": `Select row ${row + 1}`,
    });
    const cells = scene.columns.map(({ kind }, column) =>
      html(
        "td",
        {},
        html("input", {
          class: kind,
          maxlength: LIMITS.cell,
          "data-column": column,
          autocomplete: "off",
          spellcheck: "false",
          enterkeyhint: "next",
          inputmode: kind === "number" ? "decimal" : "text",
        }),
      ),
    );
    const place = { "data-row": row, "aria-rowindex": row + 2, style: `top:${row * ROW_HEIGHT}px` };
    const element = html(
      "tr",
      place,
      html("th", { scope: "row" }, html("label", {}, tick, String(row + 1))),
      ...cells,
    );
    this.body.insertBefore(
      element,
      [...this.body.rows].find((other) => Number(other.dataset.row) > row) ?? null,
    );
    this.#rows.set(row, element);
  }
}
