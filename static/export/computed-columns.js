/** The page's computed values can be one answer behind its cells, so an export asks for them afresh. */

import { ask } from "../common/api.js";
import { inputsOf, isComputed, rowsToCompute, withResults } from "../scene/formulas.js";

/** Few enough for one request, however long the numbers are. */
const CELLS_AT_ONCE = 400_000;

/** @param {Scene} scene */
export async function withComputedColumns(scene) {
  const { columns } = scene;
  if (!columns.some(isComputed)) return scene;
  const everyRow = [...columns[0].values.keys()];
  const rowsAtOnce = Math.ceil(CELLS_AT_ONCE / (new Set(columns.flatMap(inputsOf)).size + 1));
  let fresh = scene;
  for (let start = 0; start < everyRow.length; start += rowsAtOnce) {
    const rows = everyRow.slice(start, start + rowsAtOnce);
    fresh = withResults(rows, await ask("ui/computed", rowsToCompute(columns, rows)))(fresh);
  }
  return fresh;
}
