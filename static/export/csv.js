/** The whole table as CSV. The page writes it, because a table can be far larger than one request may be. */

import { DAY_MS } from "../scene/cells.js";
import { rowCount } from "../scene/rows.js";

/** Text that a spreadsheet would run as a formula. East Asian versions take the full-width signs too. */
const FORMULA = /^([\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** Without it, Excel reads UTF-8 as the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** The days of the years 1 to 9999, which is as far as ISO dates go. */
const FIRST_DAY = -719_162;
const LAST_DAY = 2_932_896;
const CELLS_AT_ONCE = 200_000;

/** @typedef {Pick<Column, "kind" | "name" | "values">} Written a column under its header */

/**
 * Deleted rows come last, with values only in the "original" columns, so that a new fit leaves them out.
 * @param {Scene} scene
 * @param {Written[]} results the server's columns of fitted values, influence and history
 */
export async function csvFile(scene, results) {
  const columns = tableOf(scene, results);
  const writers = columns.map(writerFor);
  const total = rowCount(scene) + scene.changes.deleted.length;
  const rowsAtOnce = Math.ceil(CELLS_AT_ONCE / columns.length);
  /** @type {BlobPart[]} */
  const parts = [BYTE_ORDER_MARK, line(columns.map(({ name }) => guarded(name)))];
  for (let start = 0; start < total; start += rowsAtOnce) {
    const lines = Array.from({ length: Math.min(rowsAtOnce, total - start) }, (_, offset) =>
      line(columns.map(({ values }, index) => writers[index](values[start + offset] ?? null))),
    );
    parts.push(new Blob([lines.join("")]));
    // A pause lets the browser handle input.
    await new Promise((resume) => setTimeout(resume));
  }
  return new Blob(parts, { type: "text/csv" });
}

/** @type {(scene: Scene, results: Written[]) => Written[]} */
function tableOf(scene, results) {
  const taken = new Set(["row", ...results.map(({ name }) => name)]);
  /** @param {string} wanted */
  function claim(wanted) {
    let name = wanted;
    for (let repeat = 2; taken.has(name); repeat++) name = `${wanted} ${repeat}`;
    taken.add(name);
    return name;
  }
  const data = scene.columns.map(({ kind, name, unit, values }, index) => ({
    kind,
    name: claim((unit ? `${name} (${unit})` : name) || `column ${index + 1}`),
    values,
  }));
  const originals = data.flatMap(({ kind, name }, index) => {
    const values = originalValues(scene, index);
    return values ? [{ kind, name: claim(`original ${name}`), values }] : [];
  });
  const numbers = Array.from({ length: rowCount(scene) }, (_, row) => row + 1);
  return [{ kind: "number", name: "row", values: numbers }, ...data, ...results, ...originals];
}

/**
 * A column's values before the edits and deletions; null if they did not touch it.
 * @type {(scene: Scene, index: number) => Cell[] | null}
 */
function originalValues(scene, index) {
  const { values } = scene.columns[index];
  const edited = scene.changes.edited.filter(({ was }) => index < was.length);
  const deleted = scene.changes.deleted.map(({ was }) => was[index] ?? null);
  if (deleted.every((cell) => cell === null) && edited.every(({ row, was }) => was[index] === values[row]))
    return null;
  const originals = new Map(edited.map(({ row, was }) => [row, was[index]]));
  return [...values.map((_, row) => originals.get(row) ?? null), ...deleted];
}

/** @type {(column: Written) => (cell: Cell) => string} */
function writerFor({ kind, values }) {
  if (kind === "text") return (cell) => guarded(String(cell ?? ""));
  if (kind === "number") return (cell) => String(cell ?? "");
  const moments = values.filter(isOnCalendar).map(momentOf);
  const has = (/** @type {number} */ partOf) => moments.some((moment) => moment % partOf);
  // One value with a time of day sets the format of all. Spreadsheets read a blank before the time, but not a T.
  const length = has(1000) ? 23 : has(DAY_MS) ? 19 : 10;
  return (cell) =>
    isOnCalendar(cell)
      ? new Date(momentOf(cell)).toISOString().slice(0, length).replace("T", " ")
      : String(cell ?? "");
}

const isOnCalendar = (/** @type {Cell} */ days) =>
  typeof days === "number" && days >= FIRST_DAY && days <= LAST_DAY;
const momentOf = (/** @type {Cell} */ days) => Math.round(Number(days) * DAY_MS);
const guarded = (/** @type {string} */ text) => (FORMULA.test(text) ? `'${text}` : text);
const quoted = (/** @type {string} */ field) => `"${field.replaceAll('"', '""')}"`;

/** @param {string[]} fields */
function line(fields) {
  // A spreadsheet may also split at a semicolon or a tab, and would then run a formula that follows it.
  const quoteAll = /[;\t]/.test(fields.join(""));
  return `${fields.map((field) => (quoteAll || /[",\r\n]/.test(field) ? quoted(field) : field)).join(",")}\r\n`;
}
