/** The file's own rows, marked as header, data or skipped, under a picker for each column's kind. */

import { findAll, html, within } from "../common/dom.js";
import { counted } from "../common/numbers.js";
import { picker } from "./preview-controls.js";

/** @typedef {import("./preview.js").Change} Change */

const KINDS = [
  { key: "number", label: "Number" },
  { key: "date", label: "Date" },
  { key: "time", label: "Time" },
  { key: "text", label: "Text" },
];

/**
 * @param {ImportTable} table
 * @param {ImportPreview} preview
 * @param {boolean} isHeaderChosen whether the user has picked the present header
 * @param {Change} change
 */
export function previewTable(table, preview, isHeaderChosen, change) {
  const noun = table.sheet === null ? "Line" : "Row";
  const heads = preview.columns.map((column) => columnHead(table, preview, column, change));
  const header = preview.rows.filter(({ role }) => role === "header").map(({ line }) => line);
  const body = html("tbody");
  for (const [index, row] of preview.rows.entries()) {
    if (row.hidden_before) body.append(remark(moreRows(row.hidden_before), heads.length));
    const isNextToHeader = [index - 1, index + 1].some((other) => preview.rows[other]?.role === "header");
    // A press replaces a guessed header. Next to one that the user picked, it adds a row to it.
    const headerWithRow = isHeaderChosen && isNextToHeader ? [...header, row.line] : [row.line];
    const controls = rowControls(row, noun, header, headerWithRow, change);
    body.append(
      html("tr", { class: row.role, "data-attention": row.unread.length > 0 }, controls, ...rowCells(row)),
    );
    if (row.reason) body.append(remark(`↑ ${row.reason}`, heads.length, true));
  }
  // The rows are one stop for the Tab key, and the arrow keys move among them.
  body.querySelector("input")?.setAttribute("tabindex", "0");
  body.addEventListener("focusin", ({ target }) => {
    body.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    if (target instanceof HTMLElement) target.tabIndex = 0;
  });
  const head = html("thead", {}, html("tr", {}, html("th", { scope: "col" }, noun), ...heads));
  return html("table", { "aria-label": "The file's rows. The arrow keys move between them." }, head, body);
}

/** @type {(table: ImportTable, preview: ImportPreview, column: ImportPreviewColumn, change: Change) => HTMLElement} */
function columnHead(table, { formats }, { place, column }, change) {
  if (column === null) return html("th", { scope: "col" }, html("span", { class: "aside" }, "No values"));
  const { name } = table.columns[column];
  const used = table.settings.columns[place];
  /** @param {ImportColumnSettings} settings */
  const set = (settings) => change({ columns: { [place]: settings } });
  const kind = picker(`kind ${place}`, KINDS, used.kind, (key) =>
    set({ kind: /** @type {typeof used.kind} */ (key), format: null, missing: null }),
  );
  kind.ariaLabel = `Kind of ${name}`;
  const format = picker(`format ${place}`, formats[used.kind], used.format, (key) =>
    set({ ...used, format: key }),
  );
  format.ariaLabel = `Format of ${name}`;
  format.hidden = !format.length;
  return html("th", { scope: "col" }, html("span", { title: name }, name), kind, format);
}

/**
 * @param {ImportPreviewRow} row
 * @param {string} noun
 * @param {number[]} header its lines
 * @param {number[]} headerWithRow what it becomes if this row's button is pressed
 * @param {Change} change
 */
function rowControls({ line, role }, noun, header, headerWithRow, change) {
  const headerWithoutRow = header.filter((other) => other !== line);
  const use = html("input", {
    type: "checkbox",
    checked: role === "data",
    tabindex: -1,
    "aria-label": `${noun} ${line} is data`,
    "data-control": `data ${line}`,
  });
  use.addEventListener("change", () =>
    change({
      rows: { [line]: use.checked ? "data" : "skipped" },
      header_rows: role === "header" ? headerWithoutRow : null,
    }),
  );
  const attributes = {
    type: "button",
    tabindex: -1,
    "aria-label": `${noun} ${line} is the header`,
    "aria-pressed": String(role === "header"),
    "data-control": `header ${line}`,
  };
  const button = html("button", attributes, "Header");
  button.addEventListener("click", () =>
    change({ header_rows: role === "header" ? headerWithoutRow : headerWithRow }),
  );
  return html("th", { scope: "row" }, html("div", {}, html("label", {}, use, String(line)), button));
}

/** @param {ImportPreviewRow} row */
function rowCells({ role, cells, unread }) {
  // A title or a note would make its column as wide as itself.
  const isNote = role === "skipped" && !cells.slice(1).some(Boolean);
  if (isNote) return [html("td", { colspan: cells.length, class: "note" }, html("span", {}, cells[0]))];
  return cells.map((cell, index) =>
    unread.includes(index)
      ? html("td", {}, html("mark", {}, cell), html("span", { class: "unseen" }, " (not read)"))
      : html("td", {}, html("span", {}, cell)),
  );
}

/** @type {(text: string, columns: number, needsAttention?: boolean) => HTMLElement} A row across the table. */
const remark = (text, columns, needsAttention = false) =>
  html(
    "tr",
    { "data-attention": needsAttention },
    html("td", { colspan: columns + 1, class: "aside" }, text),
  );

/** @param {number} count */
const moreRows = (count) => `⋮ ${counted(count, "more row")}`;

/** @param {KeyboardEvent} event */
export function moveWithArrows(event) {
  const body = within(event, "tbody");
  if (!body || !(event.target instanceof HTMLElement)) return;
  // Each row has two controls.
  const controls = findAll("[data-control]", HTMLElement, body);
  const at = controls.indexOf(event.target);
  const targets = {
    ArrowUp: at - 2,
    ArrowDown: at + 2,
    ArrowLeft: at - (at % 2),
    ArrowRight: at - (at % 2) + 1,
    Home: at % 2,
    End: controls.length - 2 + (at % 2),
  };
  const next = controls[Reflect.get(targets, event.key)];
  if (!next || next === event.target) return;
  event.preventDefault();
  next.focus();
}
