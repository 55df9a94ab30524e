/** From what /api/import returns to a scene. */

import { daysOf } from "../scene/cells.js";
import { LIMITS } from "../scene/limits.js";

/**
 * By whole characters, since half of a surrogate pair is not valid JSON.
 * @param {string} text
 * @param {number} most
 */
const shortened = (text, most) => [...text].slice(0, most).join("");

/** @param {string} fileName */
export const titleOfFile = (fileName) => shortened(fileName.replace(/\.\w{1,4}$/, ""), LIMITS.name);

/**
 * @param {Scene} blank
 * @param {ImportTable} table
 * @param {string} fileName
 * @returns {Scene}
 */
export function sceneOfTable(blank, table, fileName) {
  const columns = table.columns.map(({ kind, name, short_name, unit, values }) => ({
    kind,
    name: short_name || name,
    unit,
    own: false,
    values: kind === "date" ? values.map((iso) => (iso === null ? null : daysOf(String(iso)))) : values,
  }));
  return {
    ...blank,
    title: titleOfFile(fileName),
    source: shortened(table.source ? `${table.source} (${fileName})` : fileName, LIMITS.prose),
    measured: true,
    note: "",
    columns,
    x: [table.x],
    y: table.y,
    view: { ...blank.view, x: null, y: null },
  };
}
