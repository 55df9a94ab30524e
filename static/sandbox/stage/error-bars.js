/** Error bars: their paths in both plots, and the handles at their ends. */

import { cellText } from "../../scene/cells.js";
import { showsData } from "../../scene/columns.js";
import { isComputed } from "../../scene/formulas.js";
import { select, setCells } from "../../scene/rows.js";
import { clamp, powerOfTen, roundTo } from "../../scene/scale.js";
import { axisTransforms, modelTransforms } from "../../scene/transforms.js";
import { errorBarsOf } from "../../scene/weighting.js";
import { MARGIN, px } from "./curves.js";
import { MOST_SVG_POINTS } from "./dots.js";

/** In pixels: half the width of a bar's cap, and of a handle. */
const CAP = 4;
const GRIP = 8;
/** A short bar's handles stand this far from the point's edge, so that both can be grabbed. */
const GRIP_CLEARANCE = 16;
/** In pixels from a handle's centre. A mouse can also take the cap of a point that is not selected. */
const REACH = { finger: 22, mouse: 10, cap: 6 };

/** @typedef {import("./plot.js").Plot} Plot */
/** @typedef {import("../../scene/transforms.js").Transform} Transform */

/** @type {(scene: Scene) => Transform} The scale of the main plot's heights. */
const stageTransform = (scene) => (showsData(scene) ? axisTransforms : modelTransforms)(scene)[1];

/** @type {(scene: Scene, count: number) => number[]} Among many points, bars would be a solid block. */
const rowsWithBars = (scene, count) =>
  count <= MOST_SVG_POINTS ? [...Array(count).keys()] : scene.selected.slice(0, MOST_SVG_POINTS);

/**
 * The pixel of one end of a row's bar. An end outside the transform's domain runs off the plot.
 * @param {Plot} plot
 * @param {Scene} scene
 * @param {Transform} transform
 * @param {number} row
 * @param {number} side 1 for y + σ, and -1 for y − σ
 */
function endPixel({ places, scales }, scene, { forward, inverse }, row, side) {
  const y = Number(scene.columns[scene.y].values[row] ?? NaN);
  const end = y + side * Number(errorBarsOf(scene)?.[row] || NaN);
  if (Number.isNaN(end)) return NaN;
  const inDomain = Number.isFinite(inverse(forward(end), y));
  const direction = Math.sign(forward(y + (end - y) * 1e-6) - forward(y));
  const reach = inDomain ? forward(end) - forward(y) : direction * Infinity;
  return clamp(scales.y.pixel(places[1][row] + reach), -MARGIN, scales.y.length + MARGIN);
}

/**
 * @param {Plot} plot
 * @param {Scene} scene
 * @param {Transform} transform
 * @returns {import("./curves.js").Path[]}
 */
export function errorBarPaths(plot, scene, transform = stageTransform(scene)) {
  if (!errorBarsOf(scene)) return [];
  const count = plot.places[0].length;
  let d = "";
  for (const row of rowsWithBars(scene, count)) {
    const left = plot.scales.x.pixel(plot.places[0][row]);
    const [low, high] = [-1, 1].map((side) => px(endPixel(plot, scene, transform, row, side)));
    if (!plot.scales.x.shows(left, CAP) || Number.isNaN(low + high)) continue;
    d += `M${px(left - CAP)} ${low}h${2 * CAP}m${-CAP} 0V${high}m${-CAP} 0h${2 * CAP}`;
  }
  const label = count > MOST_SVG_POINTS ? "Error bar of a selected point" : "";
  return [{ role: "error-bar", d, label }];
}

/**
 * The two handles of the selected point's bar.
 * @param {Plot} plot
 * @param {Scene} scene
 */
export const barHandles = (plot, scene) =>
  scene.selected.length === 1 ? handlesOfRow(plot, scene, scene.selected[0], GRIP_CLEARANCE) : [];

/**
 * The end of a bar that a press takes, if it is nearer than every point.
 * @param {import("./main-plot.js").MainPlot} plot
 * @param {Scene} scene
 * @param {Pair} at
 * @param {boolean} byTouch
 */
export function barEndAt(plot, scene, at, byTouch) {
  if (!errorBarsOf(scene)) return undefined;
  const toPoint = plot.nearest(at).distance;
  /** @type {(reach: number) => (handle: {pixel: Pair}) => boolean} */
  const within =
    (reach) =>
    ({ pixel }) =>
      toPoint > plot.size.radius + 2 &&
      Math.hypot(pixel[0] - at[0], pixel[1] - at[1]) <= Math.min(reach, toPoint);
  const selected = barHandles(plot, scene).find(within(byTouch ? REACH.finger : REACH.mouse));
  if (selected || byTouch) return selected;
  return rowsWithBars(scene, plot.places[0].length)
    .filter((row) => Math.abs(plot.scales.x.pixel(plot.places[0][row]) - at[0]) <= REACH.cap)
    .flatMap((row) => handlesOfRow(plot, scene, row, -Infinity))
    .find(within(REACH.cap));
}

/**
 * @param {Plot} plot
 * @param {Scene} scene
 * @param {number} row
 * @param {number} clearance
 * @returns {import("./handles.js").Handle[]}
 */
function handlesOfRow(plot, scene, row, clearance) {
  const column = scene.weighting?.column ?? -1;
  if (!errorBarsOf(scene) || column === scene.y || scene.x.includes(column)) return [];
  if (isComputed(scene.columns[column])) return [];
  const { x, y } = plot.scales;
  const transform = stageTransform(scene);
  const [left, centre] = [x.pixel(plot.places[0][row]), y.pixel(plot.places[1][row])];
  const value = Number(scene.columns[scene.y].values[row]);
  /** @type {(pixel: number) => number} How far from the point a pixel is, in y's own units. */
  const offsetAt = (pixel) =>
    transform.inverse(transform.forward(value) + y.value(pixel) - y.value(centre), value) - value;

  return [1, -1].flatMap((side) => {
    const end = endPixel(plot, scene, transform, row, side);
    const away = Math.sign(end - centre) || -side;
    const top = centre + away * Math.max(Math.abs(end - centre), plot.size.radius + clearance);
    if (!x.shows(left) || !y.shows(top)) return [];
    const size = cellText(scene.columns[column].values[row], "number");
    /** @type {import("./handles.js").Handle} */
    const handle = {
      name: `bar-${side}`,
      label: `${away < 0 ? "Upper" : "Lower"} end of point ${row + 1}'s error bar: ± ${size}`,
      pixel: [left, top],
      row,
      moveBy: (by) => (now) => {
        // A bar of no length would have an infinite weight, so it stops at one pixel.
        const pixel = centre + away * Math.max(1, away * (clamp(end + by[1], 0, y.length) - centre));
        const step = powerOfTen(Math.abs(offsetAt(pixel) - offsetAt(pixel - away)));
        const bar = Math.max(step, roundTo(Math.abs(offsetAt(pixel)), step));
        return by[1] && Number.isFinite(bar) ? select([row])(setCells(row, { [column]: bar })(now)) : now;
      },
      paths: [{ role: "grip bar-grip", d: `M${px(left - GRIP)} ${px(top - 3)}h${2 * GRIP}v6h${-2 * GRIP}z` }],
    };
    return [handle];
  });
}
