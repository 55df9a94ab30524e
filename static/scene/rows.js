/** Actions on rows. On measured data they record each change, so that it can be marked and restored. */

import { isComputed } from "./formulas.js";
import { xColumn } from "./groups.js";

export const NO_CHANGES = { edited: [], added: [], deleted: [] };

export const EDITED_NOTE = "(edited)";

/** @param {Scene} scene */
export const rowCount = (scene) => scene.columns[scene.y].values.length;

/**
 * The row's measured cells. Columns that the user added come last, and are never part of the original.
 * @param {Scene} scene
 * @param {number} row
 */
const cellsOf = (scene, row) => scene.columns.filter(({ own }) => !own).map((column) => column.values[row]);

/** @param {Scene} scene */
export const changedRows = ({ changes }) => [...changes.edited.map(({ row }) => row), ...changes.added];

/**
 * Which rows were changed, without what they held before, which can be as much as the whole table.
 * @param {Changes} changes
 * @returns {Changes}
 */
export const withoutFormerCells = ({ edited, added, deleted }) => ({
  edited: edited.map(({ row }) => ({ row, was: [] })),
  added,
  deleted: deleted.map(({ row }) => ({ row, was: [] })),
});

/**
 * A scene's note describes its points as they came, so it gives way once they change.
 * Measured data keep theirs in the scene, because they can be restored.
 * @type {Action}
 */
const withNoteOutdated = (scene) => (scene.note && !scene.measured ? { ...scene, note: EDITED_NOTE } : scene);

/** @param {Scene} scene */
export const noteToShow = ({ note, changes }) =>
  note && Object.values(changes).some((rows) => rows.length) ? EDITED_NOTE : note;

/**
 * A computed column takes no cells: its formula gives them.
 * @param {number} row
 * @param {Record<number, Cell>} cells by column
 * @returns {Action}
 */
export const setCells = (row, cells) => (scene) => {
  const columns = scene.columns.map((column, index) =>
    index in cells && !isComputed(column) && cells[index] !== column.values[row]
      ? { ...column, values: column.values.with(row, cells[index]) }
      : column,
  );
  if (columns.every((column, index) => column === scene.columns[index])) return scene;
  if (!scene.measured || scene.changes.added.includes(row)) return { ...withNoteOutdated(scene), columns };

  const former = scene.changes.edited.find((edit) => edit.row === row) ?? { row, was: cellsOf(scene, row) };
  const edited = scene.changes.edited.filter((edit) => edit !== former);
  if (former.was.some((cell, index) => cell !== columns[index]?.values[row])) edited.push(former);
  return { ...scene, columns, changes: { ...scene.changes, edited } };
};

/**
 * @param {Record<number, Cell>} cells by column; the others are left empty
 * @returns {Action}
 */
export const addRow = (cells) => (scene) => ({
  ...withNoteOutdated(scene),
  columns: scene.columns.map((column, index) => ({
    ...column,
    values: [...column.values, isComputed(column) ? null : (cells[index] ?? null)],
  })),
  changes: scene.measured
    ? { ...scene.changes, added: [...scene.changes.added, rowCount(scene)] }
    : scene.changes,
});

/**
 * @param {number[]} rows
 * @returns {Action}
 */
export const deleteRows = (rows) => (scene) => {
  if (!rows.length) return scene;
  const gone = new Set(rows);
  let next = 0;
  const moved = Array.from({ length: rowCount(scene) }, (_, row) => (gone.has(row) ? -1 : next++));
  const renumber = (/** @type {number[]} */ list) => list.map((row) => moved[row]).filter((row) => row >= 0);

  const originals = new Map(scene.changes.edited.map(({ row, was }) => [row, was]));
  const added = new Set(scene.changes.added);
  // Last row first, so that each index is the one that the row had when it was deleted.
  const deleted = (scene.measured ? [...gone] : [])
    .filter((row) => !added.has(row))
    .sort((a, b) => b - a)
    .map((row) => ({ row, was: originals.get(row) ?? cellsOf(scene, row) }));
  return {
    ...withNoteOutdated(scene),
    columns: scene.columns.map((column) => ({
      ...column,
      values: column.values.filter((_, row) => !gone.has(row)),
    })),
    excluded: renumber(scene.excluded),
    selected: renumber(scene.selected),
    changes: {
      edited: scene.changes.edited
        .filter(({ row }) => !gone.has(row))
        .map(({ row, was }) => ({ row: moved[row], was })),
      added: renumber(scene.changes.added),
      deleted: [...scene.changes.deleted, ...deleted],
    },
  };
};

/** @type {Action} */
export const restoreOriginal = (scene) => {
  const rest = deleteRows(scene.changes.added)(scene);
  const originals = new Map(rest.changes.edited.map(({ row, was }) => [row, was]));
  /** @type {{row: number, was?: Cell[]}[]} */
  const order = Array.from({ length: rowCount(rest) }, (_, row) => ({ row, was: originals.get(row) }));
  for (const { row, was } of rest.changes.deleted.toReversed()) order.splice(row, 0, { row: -1, was });
  const excluded = new Set(rest.excluded);
  return {
    ...rest,
    columns: rest.columns.map((column, index) => ({
      ...column,
      values: order.map(({ row, was }) =>
        was && index < was.length ? was[index] : (column.values[row] ?? null),
      ),
    })),
    excluded: order.flatMap(({ row }, position) => (excluded.has(row) ? [position] : [])),
    selected: [],
    changes: NO_CHANGES,
  };
};

/**
 * @param {number[]} rows
 * @returns {Action}
 */
export const select = (rows) => (scene) => {
  // The screen can be one reply late, and so can show a row that has been deleted.
  const selected = rows.filter((row) => row < rowCount(scene));
  const same =
    selected.length === scene.selected.length && selected.every((row, i) => row === scene.selected[i]);
  return same ? scene : { ...scene, selected };
};

/**
 * @param {number} row
 * @returns {Action}
 */
export const toggleSelected = (row) => (scene) =>
  select(
    scene.selected.includes(row) ? scene.selected.filter((other) => other !== row) : [...scene.selected, row],
  )(scene);

/**
 * @param {Scene} scene
 * @param {number[]} rows
 */
export function allExcluded(scene, rows) {
  const excluded = new Set(scene.excluded);
  return rows.every((row) => excluded.has(row));
}

/**
 * Excludes the rows or, if they all are already, brings them back.
 * @param {number[]} rows
 * @returns {Action}
 */
export const toggleExcluded = (rows) => (scene) => {
  const chosen = new Set(rows);
  const others = scene.excluded.filter((row) => !chosen.has(row));
  return { ...scene, excluded: allExcluded(scene, rows) ? others : [...others, ...rows] };
};

/**
 * Writes a block of cells, adding rows as needed.
 * @param {number} firstRow
 * @param {number} firstColumn
 * @param {Cell[][]} block row by row
 * @returns {Action}
 */
export const fillCells = (firstRow, firstColumn, block) => (scene) => {
  const length = Math.max(rowCount(scene), firstRow + block.length);
  const columns = scene.columns.map((column, index) => ({
    ...column,
    values: Array.from({ length }, (_, row) => {
      const cell = block[row - firstRow]?.[index - firstColumn];
      return cell === undefined ? (column.values[row] ?? null) : cell;
    }),
  }));
  if (!scene.measured) return { ...withNoteOutdated(scene), columns };

  const originals = new Map(scene.changes.edited.map(({ row, was }) => [row, was]));
  const added = new Set(scene.changes.added);
  for (let row = firstRow; row < firstRow + block.length; row++) {
    if (row >= rowCount(scene)) added.add(row);
    else if (!added.has(row) && !originals.has(row)) originals.set(row, cellsOf(scene, row));
  }
  const edited = [...originals]
    .map(([row, was]) => ({ row, was }))
    .filter(({ row, was }) => was.some((cell, index) => cell !== columns[index].values[row]));
  return { ...scene, columns, changes: { ...scene.changes, edited, added: [...added] } };
};

/**
 * Whether two scenes have the same cells, apart from where one row lies on the stage.
 * @param {Scene} a
 * @param {Scene} b
 * @param {number} moved
 */
export const sameExceptRow = (a, b, moved) =>
  a.columns.length === b.columns.length &&
  a.columns.every(({ values: before }, column) => {
    const after = b.columns[column].values;
    const movable =
      (column === xColumn(a) || column === a.y) && before[moved] !== null && after[moved] !== null;
    return (
      before === after ||
      (before.length === after.length &&
        before.every((value, row) => value === after[row] || (movable && row === moved)))
    );
  });
