/** From a pixel to the value that a point takes there: round, snapped if asked, and inside the model's domain. */

import { stripAfterMove, stripAt, stripPlaces, stripsOnStage, xColumn } from "../../scene/groups.js";
import { LIMITS } from "../../scene/limits.js";
import { addRow, select, setCells } from "../../scene/rows.js";
import { clamp, powerOfTen, roundDate, roundTo } from "../../scene/scale.js";
import { axisTransforms, modelTransforms, TRANSFORMS } from "../../scene/transforms.js";
import { weightOfNewPoint } from "../../scene/weighting.js";

/** How far rounding may move a point, in pixels: a new one gets a rounder value than a dragged one. */
const COARSE = 6;
const FINE = 1;

/**
 * NaN where no allowed value is near.
 * @param {Scene} scene
 * @param {0 | 1} axis
 * @param {import("../../scene/scale.js").Scale} scale
 * @param {number} pixel
 * @param {number} tolerance
 * @param {Cell} [present] the value that is being moved; under a reciprocal it keeps its sign
 */
export function valueAt(scene, axis, scale, pixel, tolerance, present) {
  const [shown, fitted] = [axisTransforms(scene)[axis], modelTransforms(scene)[axis]];
  const exact = scale.value(clamp(pixel, 0, scale.length));
  const place = scene.options.snap ? roundTo(exact, scale.fineStep) : exact;
  const side = typeof present === "number" && present !== 0 ? Math.sign(present) : Math.sign(place) || 1;
  const value = shown.inverse(place, side);
  const leeway = Math.abs(shown.inverse(place + side * tolerance * scale.perPixel, side) - value);
  const step = powerOfTen(leeway || scale.perPixel);
  const snapped = scene.options.snap && shown === TRANSFORMS.none;
  const rounded = scale.dates ? roundDate(value, leeway) : snapped ? value : roundTo(value, step);

  const allowed =
    Number.isFinite(fitted.forward(rounded)) && (fitted !== TRANSFORMS.reciprocal || rounded * side > 0);
  if (allowed) return Math.abs(rounded) <= LIMITS.value ? rounded : NaN;
  if (present === undefined || shown !== TRANSFORMS.none) return NaN;
  // A drag stops at the edge of the domain.
  return fitted === TRANSFORMS.sqrt ? 0 : step * (fitted === TRANSFORMS.reciprocal ? side : 1);
}

/**
 * @param {import("./curves.js").Scales} scales
 * @param {Pair} pixel
 * @param {Record<number, Cell>} others the point's cells in other columns
 * @returns {Action} which leaves the scene as it is outside the model's domain
 */
export const addPointAt =
  ({ x, y }, [left, top], others) =>
  (scene) => {
    const strips = stripsOnStage(scene);
    const across = strips ? stripAt(strips, x.value(left)) : valueAt(scene, 0, x, left, COARSE);
    const up = valueAt(scene, 1, y, top, COARSE);
    return Number.isNaN(across) || Number.isNaN(up)
      ? scene
      : addRow({ ...weightOfNewPoint(scene), ...others, [xColumn(scene)]: across, [scene.y]: up })(scene);
  };

/**
 * Moves a point and selects it. A coordinate that has moved by 0 pixels keeps its exact value.
 * @param {Scene} start
 * @param {number} row
 * @param {import("./curves.js").Scales} scales
 * @param {Pair} by pixels from where the point was in `start`
 * @returns {Action}
 */
export const movePoint = (start, row, scales, by) => (scene) => {
  /** @type {Record<number, Cell>} */
  const cells = {};
  const strips = stripsOnStage(start);
  if (strips)
    cells[strips.column] = stripAfterMove(strips, row, stripPlaces(strips)[row] + by[0] * scales.x.perPixel);
  for (const axis of /** @type {(0 | 1)[]} */ (strips ? [1] : [0, 1])) {
    const column = axis ? start.y : xColumn(start);
    const scale = axis ? scales.y : scales.x;
    const was = start.columns[column].values[row];
    const from = scale.pixel(axisTransforms(start)[axis].forward(Number(was)));
    const value = by[axis] ? valueAt(scene, axis, scale, from + by[axis], FINE, was) : was;
    if (!Number.isNaN(value)) cells[column] = value;
  }
  return select([row])(setCells(row, cells)(scene));
};
