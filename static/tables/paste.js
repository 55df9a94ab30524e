/** A paste. In the Data tab's table it fills cells, as in a spreadsheet. Elsewhere on the page it opens a new table. */

import { isTyping, within } from "../common/dom.js";
import { dismiss, notify } from "../common/notices.js";
import { CellError, parseBlock } from "../scene/cells.js";
import { fillCells, rowCount } from "../scene/rows.js";
import { setView } from "../scene/settings.js";

/** @typedef {Pick<import("./importer.js").Importer, "store" | "open">} Importer */

const NO_TABLE =
  "Nothing was pasted: a table needs several rows. To paste one value, choose its cell under Data.";

/** @param {string} text with a byte-order mark, so that its encoding is not guessed */
export const fileOf = (text) => new File([`\uFEFF${text}`], "Pasted cells");

/** @type {(importer: Importer, event: ClipboardEvent) => void} */
export function paste(importer, event) {
  if (document.querySelector("dialog[open]")) return;
  // Excel puts a picture of the cells on the clipboard too, so text comes first.
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const file = event.clipboardData?.files[0];
  const oneValue = !/[\t\n\r]/.test(text.trim());
  if (isTyping(event) && (oneValue || !within(event, "#data-table"))) return;
  event.preventDefault();
  dismiss("paste");

  const line = within(event, "#data-table [data-row]");
  const column = Math.max(0, Number(within(event, "[data-column]")?.dataset.column ?? 0));
  if (!text.trim()) file && importer.open(file);
  else if (line && !oneValue) fillTable(importer, text, Number(line.dataset.row), column);
  else if (/[\n\r]/.test(text.trim())) importer.open(fileOf(text));
  else notify(NO_TABLE, { key: "paste" });
}

/** @type {(line: string, columns: Column[]) => boolean} */
function fits(line, columns) {
  try {
    parseBlock([line], columns, 0);
    return true;
  } catch (error) {
    if (error instanceof CellError) return false;
    throw error;
  }
}

/** @type {(importer: Importer, text: string, row: number, column: number) => void} */
function fillTable(importer, text, row, column) {
  const { store } = importer;
  const before = store.scene;
  const lines = text.replace(/[\r\n]+$/, "").split(/\r\n|\r|\n/);
  const hasColumns = text.includes("\t");
  const atCorner = row === 0 && column === 0;
  const openTable = () => void importer.open(fileOf(text));
  if (atCorner && hasColumns && !rowCount(before)) return openTable();

  try {
    const block = parseBlock(lines, before.columns.slice(column), row);
    store.edit((scene) => setView(null, null)(fillCells(row, column, block)(scene)));
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    // A first line that does not fit has headings or other columns. A later one is a slip, and must replace no points.
    const isTable = !rowCount(before) || !fits(lines[0], before.columns);
    if (atCorner && lines.length > 1 && isTable) return openTable();
    const actions = { "Open as a new table": openTable };
    return notify(`Nothing was pasted. ${error.message}`, { key: "paste", sticky: true, actions });
  }

  const filled = store.scene.columns;
  if (!hasColumns && before.columns[column].kind === "number" && lines.every((line) => line.includes(","))) {
    const asColumns = () => {
      if (store.scene.columns === filled) store.undo();
      fillTable(importer, text.replaceAll(",", "\t"), row, column);
    };
    const actions = { "Read as two columns": asColumns };
    notify("These were read as one column, with decimal commas.", { key: "paste", sticky: true, actions });
  } else if (atCorner && hasColumns && lines.length > 1 && lines.length < rowCount(before)) {
    const actions = { "Open as a new table": openTable };
    notify(`The rows after row ${lines.length} are still the old ones.`, { key: "paste", actions });
  }
}
