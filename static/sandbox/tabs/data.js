/** The Data tab: typing into the table, with a spreadsheet's keys. */

import { byId, changeDetector, within } from "../../common/dom.js";
import { cellText } from "../../scene/cells.js";
import { readField, revertField } from "../../scene/fields.js";
import { isComputed } from "../../scene/formulas.js";
import { addRow, rowCount, setCells, toggleSelected } from "../../scene/rows.js";
import { keepInView } from "../../scene/view.js";
import { setUpColumns } from "./data-columns.js";
import { setUpFormulas } from "./data-formulas.js";
import { TableRows } from "./data-rows.js";

/** @typedef {{input: HTMLInputElement, row: number, column: number}} TableCell column -1 selects the row */

const touchScreen = matchMedia("(pointer: coarse)");

/** @param {import("../../scene/store.js").Store} store */
export function setUpTable(store) {
  const scroller = byId("data-table");
  scroller.removeAttribute("aria-busy");
  const rows = new TableRows(scroller);
  const paintColumns = setUpColumns(store);
  const formulas = setUpFormulas(store, paint);
  const selectionChanged = changeDetector();
  /** The column where a run of Tabs began, which Enter goes back to. */
  let home = -1;

  /**
   * @param {TableCell} cell
   * @returns {boolean} false if its text was refused
   */
  function commit({ input, row, column }) {
    if (column < 0 || input.value === input.dataset.shown) return true;
    if (formulas.takes(input, column)) return false;
    const { kind } = store.scene.columns[column];
    const value = readField(input, kind);
    if (value === undefined) return false;
    const isNew = row === rowCount(store.scene);
    input.value = cellText(value, kind);
    if (isNew && value === null) return true;
    store.edit((scene) => {
      const next = (isNew ? addRow({ [column]: value }) : setCells(row, { [column]: value }))(scene);
      if (next === scene) return scene;
      // The blank scene's advice does not describe typed data.
      return keepInView(row)(rowCount(scene) ? next : { ...next, note: "" });
    });
    return true;
  }

  rows.body.addEventListener("change", (event) => {
    const cell = cellOf(event);
    if (cell?.column === -1) store.adjust(toggleSelected(cell.row));
    else if (cell) commit(cell);
  });
  rows.body.addEventListener("pointerdown", () => {
    home = -1;
  });
  rows.body.addEventListener("keydown", (event) => {
    const cell = cellOf(event);
    if (!cell || event.isComposing) return;
    const { input, row, column } = cell;
    if (event.key === "Escape" && column >= 0) return revertField(input);
    const target = cellAfterKey(event, cell, store.scene.columns, home);
    if (!target) return;
    // Enter keeps a refused cell open, to be corrected. Other keys move on, so that the next value has its own cell.
    if (!commit(cell) && event.key === "Enter" && !touchScreen.matches) return event.preventDefault();
    home = event.key === "Tab" && target[0] === row ? (home < 0 ? column : home) : -1;
    // From the empty last row, Tab leaves the table.
    if (target[0] < 0 || target[0] > rowCount(store.scene)) return;
    event.preventDefault();
    rows.focus(store.scene, ...target);
  });

  function paint() {
    const { scene } = store;
    if (scene.tab !== "data") return;
    if (!store.gestureStart) paintColumns(scene);
    formulas.paint(scene);
    rows.paint(scene);
    const inUse = scroller.contains(document.activeElement);
    if (selectionChanged(scene.selected) && scene.selected.length && !inUse) rows.reveal(scene.selected[0]);
  }
  store.subscribe(paint);
  scroller.addEventListener("scroll", paint);
  new ResizeObserver(paint).observe(scroller);
}

/** @param {Event} event */
function cellOf(event) {
  const [input, line] = [event.target, within(event, "[data-row]")];
  if (!(input instanceof HTMLInputElement) || !line) return null;
  return { input, row: Number(line.dataset.row), column: Number(input.dataset.column) };
}

/**
 * The row and column that a key moves to, if any.
 * @param {KeyboardEvent} event
 * @param {TableCell} cell
 * @param {Column[]} columns
 * @param {number} home the column that Enter goes back to, or -1
 */
function cellAfterKey(event, { input, row, column }, columns, home) {
  const last = columns.length - 1;
  const whole = column < 0 || (input.selectionStart === 0 && input.selectionEnd === input.value.length);
  // Typing goes on past the computed columns.
  const typed = columns.flatMap((one, index) => (isComputed(one) ? [] : [index]));
  const next = typed.find((index) => index > column);
  /** @type {Pair} */
  const onward = next === undefined ? [row + 1, typed[0] ?? 0] : [row, next];
  /** @type {Record<string, Pair | false>} */
  const moves = {
    Tab: !event.shiftKey && onward,
    // A phone's keyboard has no Tab, so its Next key does that job.
    Enter: event.shiftKey
      ? [row - 1, column]
      : touchScreen.matches
        ? onward
        : [row + 1, home < 0 ? column : home],
    ArrowDown: [row + 1, column],
    ArrowUp: [row - 1, column],
    ArrowLeft: (whole || input.selectionEnd === 0) && column >= 0 && [row, column - 1],
    ArrowRight: (whole || input.selectionStart === input.value.length) && column < last && [row, column + 1],
  };
  return moves[event.key];
}
