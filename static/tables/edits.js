/**
 * Carries the user's work from one reading of a file to the next.
 *
 * Rows are known by their line in the file, and columns by their place in it. Rows that the user added have the
 * lines -1, -2 and so on. Work on a row or column that a reading lacks is kept for a later one that has it.
 */

import { CellError, cellText, parseCell } from "../scene/cells.js";
import { removeColumns } from "../scene/columns.js";
import { withInputsMoved } from "../scene/formulas.js";
import { deleteRows, rowCount } from "../scene/rows.js";
import { fingerprintOf, matchColumns } from "./fingerprint.js";

/**
 * @typedef {object} Edits
 * @property {Record<number, Record<string, {kind: Column["kind"], value: Cell}>>} cells by line, then column key
 * @property {number[]} excluded lines
 * @property {number[]} deleted lines
 * @property {number} added how many rows
 * @property {Record<string, Partial<Column>>} labels changed names, units and baselines, by column key
 * @property {string[]} removed column keys
 * @property {{column: Column, byLine: Record<number, Cell>}[]} ownColumns
 * @property {string[]} keys of the scene's columns, which a formula refers to by index
 * @property {{x: string[], y: string, interactions?: string[][]} | null} axes column keys, unless the importer's own choice still stands
 * @property {string | null} colour a column key
 * @property {{key: string, role: WeightColumn} | null} weighting with its column's key
 * @property {ModelOptions} model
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
    removed: tableKeys.filter((key) => !keys.includes(key)),
    ownColumns: own.map((column) => ({
      column: { ...column, values: [] },
      byLine: {
        ...earlier?.ownColumns.find((other) => other.column.name === column.name)?.byLine,
        ...Object.fromEntries(column.values.map((value, row) => [lineOf[row], value])),
      },
    })),
    keys,
    axes: usesGuess
      ? null
      : {
          x: scene.x.map((index) => keys[index]),
          y: keys[scene.y],
          interactions: scene.interactions.map((pair) => pair.map((index) => keys[index])),
        },
    colour: scene.colour === null ? null : keys[scene.colour],
    weighting: scene.weighting && { key: keys[scene.weighting.column], role: scene.weighting },
    model: scene.model,
  };
}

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
  const moved = (/** @type {number} */ former) => {
    const index = keys.indexOf(edits.keys[former]);
    return measured[index]?.kind === "text" ? -1 : index;
  };
  const own = edits.ownColumns.map(({ column, byLine }) => ({
    ...withInputsMoved(column, moved),
    values: lineOf.map((line) => byLine[line] ?? null),
  }));
  const columns = [...measured, ...own];
  const whole = {
    ...scene,
    ...rolesOf(edits, keys, columns),
    columns,
    model: edits.model,
    excluded: rowsOf(edits.excluded),
    changes: { edited, added: rowsOf(addedLines(edits.added)), deleted: [] },
  };
  const withoutRemoved = removeColumns((_, index) => edits.removed.includes(keys[index]));
  return withoutRemoved(deleteRows(rowsOf(edits.deleted))(whole));
}

/** @type {(edits: Edits, keys: string[], columns: Column[]) => Partial<Scene>} Those that the columns allow. */
function rolesOf({ axes, colour, weighting }, keys, columns) {
  const x = axes?.x.map((key) => keys.indexOf(key)) ?? [];
  const y = keys.indexOf(axes?.y ?? "");
  const canPlot = axes && !x.includes(-1) && columns[y] && columns[y].kind !== "text";
  const colourIndex = keys.indexOf(colour ?? "");
  const weights = keys.indexOf(weighting?.key ?? "");
  return {
    ...(canPlot
      ? { x, y, interactions: (axes.interactions ?? []).map(([a, b]) => [keys.indexOf(a), keys.indexOf(b)]) }
      : {}),
    colour: colourIndex < 0 ? null : colourIndex,
    weighting:
      weighting && columns[weights]?.kind === "number" ? { ...weighting.role, column: weights } : null,
  };
}
