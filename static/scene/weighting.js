/** Actions on the column of error bars or weights. */

import { isComputed, setFormula, withInputs } from "./formulas.js";
import { LIMITS } from "./limits.js";
import { rowCount } from "./rows.js";
import { roundStep } from "./scale.js";

/** New error bars are about this share of the range of y, which makes them easy to see and to grab. */
const FIRST_BAR = 1 / 15;

/**
 * The error bar of each row, in y's own units, or null if the scene has none.
 * @param {Scene} scene
 */
export const errorBarsOf = ({ weighting, columns }) =>
  weighting && weighting.kind !== "weights" ? columns[weighting.column].values : null;

/**
 * @param {number | null} column
 * @returns {Action}
 */
export const weighBy = (column) => (scene) => {
  if (column === null) return { ...scene, weighting: null };
  const kind = /^w$|weights?$/i.test(scene.columns[column].name) ? "weights" : "sigma";
  return { ...scene, weighting: { column, kind, new: null }, guess: null };
};

/**
 * @param {{column: number, name: string, formula: ReadFormula["formula"]}} weights the column is new if it is past the last
 * @returns {Action}
 */
export const weighByFormula =
  ({ column, name, formula }) =>
  (scene) => {
    const added =
      column < scene.columns.length
        ? scene
        : setFormula(column, { formula, name, mistake: null }, name)(scene);
    return setWeightKind("weights")(weighBy(column)(added));
  };

/**
 * What was typed for a new observation was of the old kind, so it goes.
 * @param {WeightColumn["kind"]} kind
 * @returns {Action}
 */
export const setWeightKind = (kind) => (scene) => {
  const { weighting } = scene;
  if (!weighting) return scene;
  const stillBars = kind !== "weights" && weighting.kind !== "weights";
  return { ...scene, weighting: { ...weighting, kind, new: stillBars ? weighting.new : null } };
};

/**
 * Adds a column of equal error bars, which leave the fit as it is until one is changed.
 * @param {Pair} range of y
 * @returns {Action}
 */
export const addErrorBars =
  ([low, high]) =>
  (scene) => {
    const { name, unit } = scene.columns[scene.y];
    const values = Array(rowCount(scene)).fill(roundStep((high - low) * FIRST_BAR));
    /** @type {Column} */
    const column = { kind: "number", name: `± ${name}`.slice(0, LIMITS.name), unit, own: true, values };
    const added = weighBy(scene.columns.length)({ ...scene, columns: [...scene.columns, column] });
    return setWeightKind("sigma")(added);
  };

/**
 * The cell that a clicked point needs in order to join a weighted fit: the same as the last row that has one.
 * @param {Scene} scene
 * @returns {Record<number, Cell>}
 */
export const weightOfNewPoint = ({ weighting, columns }) =>
  weighting ? { [weighting.column]: columns[weighting.column].values.findLast(Boolean) ?? 1 } : {};

/**
 * The typed cells, other than x and y, that a row's error bar or weight comes from.
 * @param {Scene} scene
 * @param {number} row
 */
export const weightCells = ({ weighting, columns, x, y }, row) =>
  [...withInputs(columns, weighting ? [weighting.column] : [])]
    .filter((index) => index !== y && !x.includes(index) && !isComputed(columns[index]))
    .map((index) => columns[index].values[row]);
