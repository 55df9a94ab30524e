/** Computed columns. A formula is a list of tokens, in which a number is a column's index. Only Python evaluates it. */

import { resetViewAndGuess } from "./settings.js";

/** @param {Column} column */
export const isComputed = ({ formula }) => Boolean(formula?.length);

/** @param {Column} column */
export const inputsOf = ({ formula = [] }) => formula.filter((token) => typeof token === "number");

/**
 * These columns, and all that they are computed from.
 * @template {number | null | undefined} Index
 * @param {Column[]} columns
 * @param {Iterable<Index>} indices
 */
export function withInputs(columns, indices) {
  /** @type {Set<Index | number>} */
  const all = new Set(indices);
  // A set's loop also visits what is added on the way.
  for (const index of all)
    if (typeof index === "number") for (const input of inputsOf(columns[index])) all.add(input);
  return all;
}

/**
 * For when columns move. One that loses an input keeps its values, as plain numbers.
 * @param {Column} column
 * @param {(index: number) => number} moved gives -1 for a column that is gone
 * @returns {Column}
 */
export function withInputsMoved(column, moved) {
  if (!isComputed(column)) return column;
  const formula = column.formula?.map((token) => (typeof token === "number" ? moved(token) : token));
  return { ...column, formula: formula?.includes(-1) ? [] : formula };
}

/**
 * Its cells are empty until they have been computed.
 * @param {number} index past the last column for a new one
 * @param {ReadFormula} read
 * @param {string} name
 * @returns {Action}
 */
export const setFormula =
  (index, { formula }, name) =>
  (scene) => {
    const values = scene.columns[scene.y].values.map(() => null);
    /** @type {Column} */
    const column = {
      kind: "number",
      name,
      unit: scene.columns[index]?.unit ?? "",
      own: true,
      formula,
      values,
    };
    const onStage = withInputs(scene.columns, [...scene.x, scene.y]).has(index);
    return {
      ...(onStage ? resetViewAndGuess(scene) : scene),
      columns: scene.columns.toSpliced(index, 1, column),
    };
  };

/**
 * What the server needs to compute these rows.
 * @param {Column[]} columns
 * @param {number[]} rows
 */
export function rowsToCompute(columns, rows) {
  const inputs = new Set(columns.flatMap(inputsOf));
  const cells = (/** @type {Column} */ { values }) => rows.map((row) => values[row]);
  return {
    row_count: rows.length,
    columns: columns.map((column, index) => ({
      ...column,
      values: inputs.has(index) && !isComputed(column) ? cells(column) : [],
    })),
  };
}

/**
 * @param {number[]} rows
 * @param {Pick<ComputedColumn, "index" | "values">[]} results with a value for each of those rows, or else none
 * @returns {Action} which leaves the scene as it is if it has those values already
 */
export const withResults = (rows, results) => (scene) => {
  let { columns } = scene;
  for (const { index, values: fresh } of results) {
    if (rows.every((row, at) => columns[index].values[row] === (fresh[at] ?? null))) continue;
    const values = [...columns[index].values];
    for (const [at, row] of rows.entries()) values[row] = fresh[at] ?? null;
    columns = columns.with(index, { ...columns[index], values });
  }
  return columns === scene.columns ? scene : { ...scene, columns };
};

/**
 * The rows in which any of these columns differs between two tables.
 * @param {Column[]} before
 * @param {Column[]} after
 * @param {number[]} indices
 */
export function differingRows(before, after, indices) {
  const changed = indices.filter((index) => before[index].values !== after[index].values);
  const rows = [];
  for (let row = 0; changed.length && row < after[0].values.length; row++)
    if (changed.some((index) => before[index].values[row] !== after[index].values[row])) rows.push(row);
  return rows;
}
