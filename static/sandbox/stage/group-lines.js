/** The fit where the stage shows groups, which has a curve for each. */

import { find } from "../../common/dom.js";
import { groupsOnStage, linesOnStage } from "../../scene/groups.js";
import { interpolate } from "../../scene/scale.js";

/**
 * The height of each row's own curve.
 * @param {Scene} scene
 * @param {Mark[]} curves one for each group or, without groups, just one
 * @returns {(x: number, row: number) => number}
 */
export function heightOnOwnCurve(scene, curves) {
  const heights = curves.map(interpolate);
  const codes = groupsOnStage(scene)?.codes;
  return codes ? (x, row) => heights[codes[row]]?.(x) ?? NaN : heights[0];
}

/**
 * The group of a point that is added among lines: the one chosen in the Groups card, or else that of the nearest line.
 * @param {import("./stage.js").Stage} stage
 * @param {Pair} pixel
 * @returns {Record<number, Cell>} by column; empty on any other stage
 */
export function groupOfNewPoint({ store, fits, plot }, [left, top]) {
  const lines = linesOnStage(store.scene);
  if (!lines) return {};
  const { x, y } = plot.scales;
  const gaps = (fits.answer?.frame.curves ?? []).map((curve) =>
    Math.abs(y.pixel(interpolate(curve)(x.value(left))) - top),
  );
  const nearestLine = gaps.indexOf(Math.min(...gaps.filter(Number.isFinite)));
  const chosen = find("#group-picker select", HTMLSelectElement).value;
  // Until there is a fit, there is only the nearest point to go by.
  const nearest = lines.names[nearestLine] ?? lines.names[lines.codes[plot.nearest([left, top]).row]];
  return { [lines.column]: chosen || nearest || lines.names[0] };
}
