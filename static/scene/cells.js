/** Between a cell's value and the text in its field. Dates are held as days since 1970. */

import { counted, toSignificant } from "../common/numbers.js";
import { isComputed } from "./formulas.js";
import { LIMITS } from "./limits.js";

export const DAY_MS = 86_400_000;

/** Text that cannot be a cell's value. The message says what to type. */
export class CellError extends Error {}

/**
 * @param {Cell} value
 * @param {Column["kind"]} kind
 */
export function cellText(value, kind) {
  if (typeof value !== "number") return value ?? "";
  const date = new Date(Math.round(value * DAY_MS));
  if (kind !== "date" || Number.isNaN(date.getTime())) return String(value);
  return date
    .toISOString()
    .replace(/(T00:00:00)?\.000Z$|Z$/, "")
    .replace("T", " ");
}

/**
 * A cell of a column. A computed one is cut to ten digits, so that 1.3² does not show as 1.6900000000000002.
 * @param {Column} column
 * @param {number} row
 */
export function shownCell(column, row) {
  const value = column.values[row] ?? null;
  const isLong = isComputed(column) && typeof value === "number" && !Number.isInteger(value);
  return cellText(isLong ? toSignificant(value, 10) : value, column.kind);
}

/** @param {string} iso a date, or a date and a time, with no zone */
export const daysOf = (iso) => Date.parse(iso.length > 10 ? `${iso.replace(" ", "T")}Z` : iso) / DAY_MS;

/**
 * @param {string} typed
 * @param {Column["kind"]} kind
 * @returns {Cell}
 */
export function parseCell(typed, kind) {
  const text = typed.trim();
  if (!text || kind === "text") return text || null;
  return kind === "date" ? parseDate(text) : parseNumber(text);
}

/**
 * The cells of lines that were copied from a spreadsheet, row by row.
 * @param {string[]} lines
 * @param {Column[]} columns those that they go into
 * @param {number} firstRow
 */
export function parseBlock(lines, columns, firstRow) {
  if (firstRow + lines.length > LIMITS.rows)
    throw new CellError(`The limit is ${counted(LIMITS.rows, "row")}.`);
  return lines.map((line) =>
    line.split("\t").map((text, index) => {
      if (index >= columns.length) throw new CellError("These cells reach beyond the table's last column.");
      if (isComputed(columns[index]))
        throw new CellError(`“${columns[index].name}” is computed, so it takes no cells.`);
      if (text.length > LIMITS.cell) throw new CellError(`A cell holds ${LIMITS.cell} characters at most.`);
      return parseCell(text, columns[index].kind);
    }),
  );
}

/** @param {string} text */
function parseDate(text) {
  const days = daysOf(text);
  // Date.parse turns 30 February into March, and guesses at forms that are not ISO.
  if (cellText(days, "date").slice(0, 10) === text.slice(0, 10) && !Number.isNaN(days)) return days;
  throw new CellError(`“${text}” is not a date. Type it as year-month-day, such as 2026-04-03.`);
}

/** @param {string} text */
function parseNumber(text) {
  const [value, other] = numberReadings(text);
  if (other === undefined) return value;
  const whole = text.replace(",", "");
  throw new CellError(`“${text}” could be ${whole} or ${text.replace(",", ".")}. Type the one you mean.`);
}

/**
 * Each number that typed text could mean. "1,250" has two readings, and most text has one.
 * @param {string} text
 */
export function numberReadings(text) {
  const plain = text.replaceAll("−", "-");
  const grouped = /^[+-]?\d{1,3}(,\d{3})+\.\d*$|^[+-]?\d{1,3}(,\d{3}){2,}$/.test(plain);
  const decimal = grouped ? plain.replaceAll(",", "") : plain.replace(",", ".");
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(decimal)) {
    throw new CellError(`“${text}” is not a number. Type digits, such as 12.5 or -0.3.`);
  }
  const value = Number(decimal);
  if (Math.abs(value) > LIMITS.value)
    throw new CellError(`“${text}” is too large: the limit is ${LIMITS.value}.`);
  return /^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain) ? [value, Number(plain.replace(",", ""))] : [value];
}
