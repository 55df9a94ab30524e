/** Draws a scene and its frame into a pair of plots: the stage's own, or those of an export. */

import { groupsOnStage } from "../../scene/groups.js";
import { changedRows, rowCount } from "../../scene/rows.js";
import { modelTransforms } from "../../scene/transforms.js";
import { placesOf, toPlaces } from "../../scene/view.js";
import { markPaths } from "./curves.js";
import { errorBarPaths } from "./error-bars.js";
import { gapPaths } from "./gap-paths.js";
import { keyOf } from "./legend.js";
import { paintPaths } from "./shapes.js";

/**
 * @typedef {object} Picture
 * @property {Scene} scene
 * @property {Frame} frame
 * @property {Scene} [frameScene] the scene that the frame answers, which in a drag is an earlier one
 * @property {InfluenceMap | null} [map]
 * @property {ReturnType<import("./preview.js").Preview["curve"]>} [preview] drawn instead of the frame's curve
 * @property {import("./gap-paths.js").Highlight | null} [highlight]
 * @property {number} [hovered] a row, or -1
 * @property {number} [dragged] a row, or -1
 * @property {boolean} [inGesture]
 */

/** More than this wait for each reply. One point hardly moves them, and painting them between replies delays those. */
const MOST_PREVIEWED_RESIDUALS = 3000;

/** @type {Frame} */
export const NO_FRAME = { titles: ["", ""], readouts: {}, sentence: "" };

/**
 * @param {{plot: import("./main-plot.js").MainPlot, residualPlot: import("./residual-plot.js").ResidualPlot}} target
 * @param {Picture} picture
 * @returns the entries of the picture's key
 */
export function paintPicture({ plot, residualPlot }, picture) {
  const {
    scene,
    frame,
    frameScene = scene,
    map,
    preview,
    hovered = -1,
    dragged,
    inGesture = false,
  } = picture;
  const { marks = [] } = frame;
  // A preview has only the shapes, so each group's role and label come from the frame.
  const groupCurves = frame.curves?.map(({ role, label }, group, all) => ({
    ...(preview?.curves[group] ?? all[group]),
    role,
    label,
  }));
  const curve = groupsOnStage(scene) ? undefined : (preview?.curves[0] ?? frame.curve);
  const curves = curve ? [curve] : (groupCurves ?? []);
  plot.measure(scene, frame);
  plot.paintMap(map);
  plot.paintGrid();
  plot.paintCurve(curve, frame.solid);

  const gaps = [...errorBarPaths(plot, scene), ...gapPaths(plot, picture, curves)];
  const lines = marks.filter(({ shape }) => shape !== "dots");
  // A crowded group would hide its own line.
  const onTop = [...(groupCurves ?? []), ...marks.filter(({ shape }) => shape === "dots")];
  paintPaths(plot.under, [...markPaths(lines, plot.scales), ...gaps]);
  paintPaths(plot.over, [...markPaths(onTop, plot.scales), ...plot.handles.flatMap(({ paths }) => paths)]);

  // The frame's values for each row are out of date once a row is added or deleted.
  const { groups, sizes, flags = [] } = rowCount(frameScene) === rowCount(scene) ? frame : NO_FRAME;
  const chosen = { selected: scene.selected, hovered: hovered < 0 ? [] : [hovered] };
  const flagged = Object.fromEntries(flags.map(({ role, rows }) => [role, rows]));
  const style = { excluded: scene.excluded, groups: groups?.codes, marked: chosen };
  plot.dots.paint({
    ...style,
    sizes,
    dragged,
    marked: { ...chosen, ...flagged, changed: changedRows(scene) },
  });

  const stems = scene.layers.includes("residuals");
  residualPlot.paint(residualsOf(picture), plot.scales, style, { inGesture, stems });
  paintPaths(residualPlot.bars, errorBarPaths(residualPlot, scene, modelTransforms(scene)[1]));
  return keyOf(scene, frame, [...curves, ...marks, ...gaps, ...(map?.marks ?? [])]).concat(residualPlot.key);
}

/**
 * @param {Picture} picture
 * @returns {import("../../scene/view.js").Places}
 */
function residualsOf({ scene, frame, frameScene = scene, preview }) {
  if (preview && rowCount(scene) <= MOST_PREVIEWED_RESIDUALS) {
    const [xs] = placesOf(scene, frame);
    const { values } = scene.columns[scene.y];
    const { forward } = modelTransforms(scene)[1];
    return [xs, xs.map((x, row) => forward(Number(values[row] ?? NaN)) - preview.heightAt(x, row))];
  }
  if (!frame.residuals) return [new Float64Array(), new Float64Array()];
  return [placesOf(frameScene, frame)[0], toPlaces(frame.residuals)];
}
