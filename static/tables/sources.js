/** The three ways in: the Open button, a drop, and a paste anywhere on the page. */

import { find, isTyping, within } from "../common/dom.js";
import { notify } from "../common/notices.js";
import { CellError, parseCell } from "../scene/cells.js";
import { LIMITS } from "../scene/limits.js";
import { fillColumn } from "../scene/rows.js";
import { setView } from "../scene/settings.js";

/** @param {import("./importer.js").Importer} importer */
export function setUpSources(importer) {
  const picker = find("#import", HTMLInputElement);
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) importer.open(picker.files[0]);
    // So that choosing the same file again, once corrected, opens it.
    picker.value = "";
  });

  const dropping = (/** @type {boolean} */ state) => document.body.classList.toggle("dropping", state);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dropping(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || dropping(false));
  addEventListener("drop", (event) => {
    dropping(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    importer.open(file);
  });

  addEventListener("paste", (event) => {
    if (document.querySelector("dialog[open]")) return;
    // Excel puts a picture of the cells on the clipboard too, so text comes first.
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (isTyping(event) && !/[\t\n\r]/.test(text.trim())) return;
    const file = text.trim() ? new File([`\uFEFF${text}`], "Pasted cells") : event.clipboardData?.files[0];
    if (!file) return;
    event.preventDefault();
    if (!fillDown(importer.store, event, text)) return importer.open(file);
    if (
      !text
        .trim()
        .split(/[\r\n]+/)
        .every((line) => line.includes(","))
    )
      return;
    const asColumns = () => importer.open(new File([`\uFEFF${text.replaceAll(",", "\t")}`], file.name));
    notify("These were read as one column, with decimal commas.", {
      sticky: true,
      actions: { "Read as two columns": asColumns },
    });
  });
}

/**
 * One column of plain values, pasted into a cell of the user's own table, fills down from there.
 * @param {import("../scene/store.js").Store} store
 * @param {Event} event
 * @param {string} text
 * @returns {boolean} whether it was that; anything else is for the importer
 */
function fillDown(store, event, text) {
  const row = Number(within(event, "#data-table [data-row]")?.dataset.row);
  const column = Number(within(event, "[data-column]")?.dataset.column);
  const lines = text.trimEnd().split(/\r\n|\r|\n/);
  const mixedMarks = text.includes(",") && text.includes(".");
  if (
    !(row + lines.length <= LIMITS.rows && column >= 0) ||
    store.scene.measured ||
    text.includes("\t") ||
    mixedMarks
  )
    return false;
  try {
    const values = lines.map((line) => parseCell(line, store.scene.columns[column].kind));
    store.edit((scene) => setView(null, null)(fillColumn(row, column, values)(scene)));
    return true;
  } catch (error) {
    if (error instanceof CellError) return false;
    throw error;
  }
}
