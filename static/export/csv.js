/** Arranges the CSV export's columns, and cuts them into pieces, since a table can be larger than one request. */

import { rowCount } from "../scene/rows.js";

const BYTES_AT_ONCE = 4_000_000;
/** The most that a number takes in JSON, and a character of text. */
const NUMBER_BYTES = 25;
const CHARACTER_BYTES = 6;

/** @typedef {Pick<Column, "kind" | "name" | "values">} Written a column under its header */

/**
 * Deleted rows come last, with values only in the "original" columns, so that a new fit leaves them out.
 * @param {Scene} scene
 * @param {Written[]} results the server's columns of fitted values, influence and history
 * @returns the requests for app/export/csv_text.py, the header first
 */
export function* csvPieces(scene, results) {
  const columns = tableOf(scene, results);
  yield { starts_the_file: true, columns: columns.map(({ name }) => ({ kind: "text", texts: [name] })) };
  // One value with a time of day sets the format of the whole column.
  const kinds = columns.map(({ kind, values }) =>
    kind === "date" && values.some((days) => Number(days) % 1) ? "date_and_time" : kind,
  );
  const total = rowCount(scene) + scene.changes.deleted.length;
  const rowsAtOnce = Math.ceil(BYTES_AT_ONCE / columns.reduce((sum, column) => sum + widestCell(column), 0));
  for (let start = 0; start < total; start += rowsAtOnce) {
    const length = Math.min(rowsAtOnce, total - start);
    const piece = columns.map(({ kind, values }, index) => ({
      kind: kinds[index],
      [kind === "text" ? "texts" : "numbers"]: Array.from(
        { length },
        (_, row) => values[start + row] ?? null,
      ),
    }));
    yield { columns: piece };
  }
}

/** @param {Written} column */
function widestCell({ values }) {
  let bytes = NUMBER_BYTES;
  for (const cell of values)
    if (typeof cell === "string") bytes = Math.max(bytes, CHARACTER_BYTES * cell.length);
  return bytes;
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
