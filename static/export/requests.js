/** What the server is sent for an export. Cells that it does not print stay here, so any table can be exported. */

import { trimForFit } from "../scene/columns.js";
import { LIMITS } from "../scene/limits.js";
import { changedRows, withoutFormerCells } from "../scene/rows.js";

/**
 * The columns in use, their source, and which rows were changed.
 * @param {Scene} scene
 * @returns {Scene}
 */
export const exportRequest = (scene) => ({
  ...trimForFit(scene),
  source: scene.source,
  changes: withoutFormerCells(scene.changes),
});

/**
 * A report also lists the first excluded, changed and deleted rows, so it needs every cell of those.
 * @param {Scene} scene
 */
export function reportRequest(scene) {
  const { columns, excluded, changes } = scene;
  const rows = [...new Set([...excluded, ...changedRows(scene)])].sort((a, b) => a - b);
  const originals = new Map(changes.edited.map(({ row, was }) => [row, was]));
  return {
    scene: exportRequest(scene),
    listed: rows.slice(0, LIMITS.listed).map((row) => ({
      row,
      now: columns.map(({ values }) => values[row]),
      was: originals.get(row) ?? [],
    })),
    deleted: changes.deleted.slice(0, LIMITS.listed),
  };
}
