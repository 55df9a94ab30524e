/** Where the points are in the stage's coordinates, and which part of those the stage shows. */

import { showsData } from "./columns.js";
import { stripPlaces, stripsOnStage, xColumn } from "./groups.js";
import { LIMITS } from "./limits.js";
import { clamp, roundStep, roundTo } from "./scale.js";
import { setView } from "./settings.js";
import { axisTransforms, TRANSFORMS } from "./transforms.js";
import { errorBarsOf } from "./weighting.js";

/** @typedef {[Float64Array, Float64Array]} Places x and y of every row, NaN where it has none */

/**
 * The places are held weakly, because Undo keeps many columns that are no longer drawn.
 * @type {WeakMap<object, {transform: unknown, places: WeakRef<Float64Array>}>}
 */
const cache = new WeakMap();

/**
 * @param {Cell[]} values
 * @param {import("./transforms.js").Transform} transform
 */
export function toPlaces(values, transform = TRANSFORMS.none) {
  const cached = cache.get(values);
  const known = cached?.transform === transform && cached.places.deref();
  if (known) return known;
  const places = new Float64Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    const place = typeof value === "number" ? transform.forward(value) : NaN;
    places[row] = Number.isFinite(place) ? place : NaN;
  }
  cache.set(values, { transform, places: new WeakRef(places) });
  return places;
}

/**
 * @param {Scene} scene
 * @param {Frame} [frame] which has the points of an added-variable plot
 * @returns {Places}
 */
export function placesOf(scene, frame) {
  if (!showsData(scene)) return [toPlaces(frame?.points?.[0] ?? []), toPlaces(frame?.points?.[1] ?? [])];
  const [x, y] = axisTransforms(scene);
  const strips = stripsOnStage(scene);
  const across = strips ? stripPlaces(strips) : toPlaces(scene.columns[xColumn(scene)].values, x);
  return [across, toPlaces(scene.columns[scene.y].values, y)];
}

/**
 * The least and the greatest, leaving out NaN.
 * @param {ArrayLike<number>} places
 * @returns {Pair}
 */
export function extent(places) {
  let low = Infinity;
  let high = -Infinity;
  for (let row = 0; row < places.length; row++) {
    if (places[row] < low) low = places[row];
    if (places[row] > high) high = places[row];
  }
  return [low, high];
}

/**
 * An axis range around the places, padded to leave room for dragging, with round ends.
 * @param {ArrayLike<number>} places
 * @returns {Pair}
 */
export function rangeAround(places) {
  const [low, high] = extent(places);
  if (low > high) return [0, 20];
  const size = Math.max(-low, high);
  const span = high - low > 1e-13 * size && size > 1e-200 ? high - low : size > 1e-200 ? size : 1;
  const step = roundStep(span / 25);
  const from = low > 0 && low < span / 4 ? 0 : roundTo(low - 0.07 * span - step / 2, step);
  return bounded([from, roundTo(high + 0.07 * span + step / 2, step)]) ?? [-LIMITS.value, LIMITS.value];
}

/**
 * The range, within the limits, or null if it is too narrow for floats to resolve.
 * @param {Pair} range
 * @returns {Pair | null}
 */
export function bounded(range) {
  const [low, high] = range.map((end) => clamp(end, -LIMITS.value, LIMITS.value));
  return high - low > Math.max(1e-13 * Math.max(-low, high), 1e-200) ? [low, high] : null;
}

/**
 * @param {Scene} scene
 * @param {Frame} [frame]
 * @returns {[Pair, Pair]}
 */
export function rangesOf(scene, frame) {
  const { y } = scene.view;
  const strips = stripsOnStage(scene);
  /** @type {Pair | null} Every strip is always in view. */
  const x = strips ? [0.5, strips.names.length + 0.5] : scene.view.x;
  const [xs, ys] = placesOf(scene, frame);
  return [
    (x && bounded(x) && x) || rangeAround(xs),
    (y && bounded(y) && y) || rangeAround(withErrorBars(scene, ys)),
  ];
}

/** @type {(scene: Scene, ys: Float64Array) => ArrayLike<number>} The heights that a fitted view must show. */
function withErrorBars(scene, ys) {
  const bars = showsData(scene) && errorBarsOf(scene);
  if (!bars) return ys;
  const { forward } = axisTransforms(scene)[1];
  const { values } = scene.columns[scene.y];
  const ends = (/** @type {number} */ side) =>
    extent(ys.map((_, row) => forward(Number(values[row] ?? NaN) + side * Number(bars[row]))));
  return [...extent(ys), ...ends(1), ...ends(-1)].filter(Number.isFinite);
}

/**
 * Stores the present ranges in the scene, so that the axes stop following the data.
 * @type {Action}
 */
export const pinView = (scene) => (showsData(scene) ? setView(...rangesOf(scene))(scene) : scene);

/**
 * After typing: refits the view if the row is out of sight, or if the data fill only a small part of it.
 * @param {number} row
 * @returns {Action}
 */
export const keepInView = (row) => (scene) => {
  if (!showsData(scene)) return scene;
  const ranges = rangesOf(scene);
  const lost = placesOf(scene).some((places, axis) => {
    const [from, to] = ranges[axis];
    const [low, high] = extent(places);
    const tiny = places.length > 2 && high > low && high - low < (to - from) / 12;
    return places[row] < from || places[row] > to || tiny;
  });
  return lost ? setView(null, null)(scene) : scene;
};

/**
 * @param {Pair} range
 * @param {number} factor above 1 zooms in
 * @param {number} fixed the value that stays where it is
 * @returns {Pair}
 */
export const zoomed = (range, factor, fixed = (range[0] + range[1]) / 2) =>
  bounded([fixed + (range[0] - fixed) / factor, fixed + (range[1] - fixed) / factor]) ?? range;

/**
 * @param {Pair} range
 * @param {number} by
 * @returns {Pair}
 */
export const shifted = (range, by) => bounded([range[0] + by, range[1] + by]) ?? range;
