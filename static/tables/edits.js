/**
 * Carries the user's work from one reading of a file to the next.
 *
 * Rows are known by their line in the file, and columns by their place in it. Rows that the user added have the
 * lines -1, -2 and so on. Work on a row or column that a reading lacks is kept for a later one that has it.
 */

import { CellError, cellText, parseCell } from "../scene/cells.js";
import { removeColumns } from "../scene/columns.js";
import { isComputed, withInputsMoved } from "../scene/formulas.js";
import { deleteRows, rowCount } from "../scene/rows.js";
import { fingerprintOf, matchColumns } from "./fingerprint.js";
import { applyRoles, collectRoles } from "./roles.js";

/**
 * @typedef {object} Edits
 * @property {Record<number, Record<string, {kind: Column["kind"], value: Cell}>>} cells by line, then column key
 * @property {number[]} excluded lines
 * @property {number[]} deleted lines
 * @property {number} added how many rows
 * @property {Record<string, Partial<Column>>} labels changed names, units and baselines, by column key
 * @property {string[]} removed column keys
 * @property {OwnColumn[]} ownColumns
 * @property {import("./roles.js").Roles} roles
 * @property {Pick<Scene, "title" | "note" | "model">} rest what depends on no row or column
 *
 * @typedef {object} OwnColumn
 * @property {Column} column without its values
 * @property {Record<number, Cell>} byLine
 * @property {string[]} keys of the columns, which its formula refers to by index
 */

/**
 * Edits belong to one sheet. With its rows turned into columns, it counts as another.
 * @param {ImportTable} table
 */
export const sheetKey = ({ sheet, settings }) => `${sheet} ${settings.transposed}`;

/**
 * A name for each of the table's columns that stays the same when other columns come and go.
 * @param {ImportTable} table
 */
function columnKeys({ columns, preview, settings }) {
  const places = new Map(preview?.columns.map(({ column, place }) => [column, place]));
  // With another separator, the same place is another column. A column that the importer made has no place.
  return columns.map(({ name }, index) =>
    places.has(index) ? `place ${places.get(index)}${settings.separator}` : `made ${name}`,
  );
}

/** @param {Column} column that the user added */
const ownKey = ({ name }) => `own ${name}`;

/** @type {(count: number) => number[]} */
const addedLines = (count) => Array.from({ length: count }, (_, index) => -1 - index);

/**
 * @param {Scene} scene
 * @param {import("./readings.js").Reading} reading that the scene came from
 * @returns {Edits}
 */
export function collectEdits(scene, { table, fingerprint, edits }) {
  /** @type {Edits | undefined} Those that were applied to this reading. */
  const earlier = edits[sheetKey(table)];
  const tableKeys = columnKeys(table);
  const indices = matchColumns(fingerprintOf(scene), fingerprint) ?? [];
  const own = scene.columns.filter((column) => column.own);
  const measuredKeys = indices.map((index) => tableKeys[index]);
  const keys = [...measuredKeys, ...own.map(ownKey)];

  const lines = [...table.lines];
  const deleted = scene.changes.deleted.flatMap(({ row }) => lines.splice(row, 1));
  const added = rowCount(scene) - lines.length;
  const lineOf = lines.concat(addedLines(added));
  const present = new Set(table.lines);
  const absent = (/** @type {number[]} */ list = []) => list.filter((line) => line > 0 && !present.has(line));

  const labels = indices.map((index, at) => [
    keys[at],
    changedLabels(scene.columns[at], table.columns[index]),
  ]);
  const usesGuess = scene.x.length === 1 && indices[scene.x[0]] === table.x && indices[scene.y] === table.y;
  return {
    cells: withChangedCells(waitingCells(table, earlier), scene, measuredKeys, lineOf),
    excluded: absent(earlier?.excluded).concat(scene.excluded.map((row) => lineOf[row])),
    deleted: absent(earlier?.deleted).concat(deleted),
    added,
    labels: { ...earlier?.labels, ...Object.fromEntries(labels) },
    removed: [...new Set([...(earlier?.removed ?? []), ...tableKeys])].filter((key) => !keys.includes(key)),
    ownColumns: own.map((column) => {
      const before = earlier?.ownColumns.find((other) => other.column.name === column.name);
      const byLine = Object.fromEntries(column.values.map((value, row) => [lineOf[row], value]));
      // A formula waits for inputs that this reading lacks, unless the user has typed over its values.
      const isWaiting =
        before &&
        !isComputed(column) &&
        !isComputed(withFormula(before, keys, scene.columns)) &&
        lineOf.every((line) => byLine[line] === (before.byLine[line] ?? null));
      return {
        column: { ...column, values: [], formula: (isWaiting ? before.column : column).formula },
        byLine: { ...before?.byLine, ...byLine },
        keys: isWaiting ? before.keys : keys,
      };
    }),
    roles: collectRoles(scene, keys, usesGuess, earlier?.roles),
    rest: { title: scene.title, note: scene.note, model: scene.model },
  };
}

/** @type {(own: OwnColumn, keys: string[], columns: Column[]) => Column} Unless an input is gone, or is text. */
const withFormula = (own, keys, columns) =>
  withInputsMoved(own.column, (former) => {
    const index = keys.indexOf(own.keys[former]);
    return columns[index]?.kind === "text" ? -1 : index;
  });

/** @type {(table: ImportTable, earlier?: Edits) => Edits["cells"]} Edits that this reading had no place for. */
function waitingCells(table, earlier) {
  const keys = columnKeys(table);
  const present = new Set(table.lines);
  const rows = Object.entries(earlier?.cells ?? {}).map(([line, cells]) => {
    const hasRow = present.has(Number(line)) || Number(line) < 0;
    const waiting = Object.entries(cells).filter(([key, { kind }]) => {
      const column = table.columns[keys.indexOf(key)];
      return !(hasRow && column && canHold(column.kind, kind));
    });
    return [line, Object.fromEntries(waiting)];
  });
  return Object.fromEntries(rows);
}

/** @type {(cells: Edits["cells"], scene: Scene, keys: string[], lineOf: number[]) => Edits["cells"]} */
function withChangedCells(cells, scene, keys, lineOf) {
  const changed = [...scene.changes.edited, ...scene.changes.added.map((row) => ({ row, was: null }))];
  for (const { row, was } of changed) {
    cells[lineOf[row]] ??= {};
    for (const [index, key] of keys.entries()) {
      const { kind, values } = scene.columns[index];
      if (values[row] !== (was?.[index] ?? null)) cells[lineOf[row]][key] = { kind, value: values[row] };
    }
  }
  return cells;
}

/** @type {(column: Column, read: ImportColumn) => Partial<Column>} */
function changedLabels({ name, unit, baseline }, read) {
  /** @type {Partial<Column>} */
  const labels = {};
  if (name !== (read.short_name || read.name)) labels.name = name;
  if (unit !== read.unit) labels.unit = unit;
  if (baseline) labels.baseline = baseline;
  return labels;
}

/** @type {(kind: Column["kind"], editedKind: Column["kind"]) => boolean} */
const canHold = (kind, editedKind) => kind === editedKind || kind === "text" || editedKind === "text";

/** @type {(value: Cell, from: Column["kind"], to: Column["kind"]) => Cell} As if it had been typed there. */
function convert(value, from, to) {
  if (from === to) return value;
  try {
    return parseCell(cellText(value, from), to);
  } catch (error) {
    if (error instanceof CellError) return null;
    throw error;
  }
}

/**
 * @param {Scene} scene fresh from the table
 * @param {ImportTable} table
 * @param {Edits} edits
 * @returns {Scene}
 */
export function applyEdits(scene, table, edits) {
  const keys = [...columnKeys(table), ...edits.ownColumns.map(({ column }) => ownKey(column))];
  const lineOf = table.lines.concat(addedLines(edits.added));
  const rowOf = new Map(lineOf.map((line, row) => [line, row]));
  const rowsOf = (/** @type {number[]} */ lines) => lines.flatMap((line) => rowOf.get(line) ?? []);

  const measured = scene.columns.map((column, index) => {
    const { baseline, ...labels } = edits.labels[keys[index]] ?? {};
    const values = lineOf.map((_, row) => column.values[row] ?? null);
    return { ...column, ...labels, ...(baseline && values.includes(baseline) ? { baseline } : {}), values };
  });
  const edited = [];
  for (const [line, cells] of Object.entries(edits.cells)) {
    const row = rowOf.get(Number(line));
    if (row === undefined) continue;
    const was = measured.map(({ values }) => values[row]);
    for (const [key, { kind, value }] of Object.entries(cells)) {
      const column = measured[keys.indexOf(key)];
      if (column && canHold(column.kind, kind)) column.values[row] = convert(value, kind, column.kind);
    }
    if (Number(line) > 0 && was.some((cell, index) => cell !== measured[index].values[row]))
      edited.push({ row, was });
  }
  const own = edits.ownColumns.map((one) => ({
    ...withFormula(one, keys, measured),
    values: lineOf.map((line) => one.byLine[line] ?? null),
  }));
  const whole = {
    ...applyRoles({ ...scene, columns: [...measured, ...own] }, keys, edits.roles),
    ...edits.rest,
    excluded: rowsOf(edits.excluded),
    changes: { edited, added: rowsOf(addedLines(edits.added)), deleted: [] },
  };
  const withoutRemoved = removeColumns((_, index) => edits.removed.includes(keys[index]));
  return withoutRemoved(deleteRows(rowsOf(edits.deleted))(whole));
}
