/** What a frozen stage shows in place of its own fit, and how that survives a reload. */

import { ask } from "../common/api.js";
import { recall, remember } from "../common/tab-memory.js";
import { fitRequest } from "../sandbox/fit/fits.js";
import { showsData } from "../scene/columns.js";
import { pinView } from "../scene/view.js";

/** Stands for a number that the room is to predict. */
export const UNKNOWN = "?";
const MEMORY = "frozen-frame";

/**
 * Identifies the axes, since a frozen line is valid only on the axes that it was frozen on.
 * @param {Scene} scene
 */
export function axesOf(scene) {
  const { columns, x, y, view, model } = scene;
  return JSON.stringify([
    [...x, y].map((index) => [columns[index].name, columns[index].unit]),
    view.axes === "transformed" && [model.x_transform, model.y_transform],
    !showsData(scene) && view.term,
  ]);
}

/** @type {(scene: Scene) => string} */
const fitOf = ({ columns, x, y, excluded, model, weighting }) =>
  JSON.stringify([columns.map(({ values }) => values), x, y, excluded, model, weighting]);

/**
 * The scene whose line a step shows while it is frozen. That is never the very line that the room is to place.
 * @param {Step[]} steps
 * @param {number} index
 */
export function sceneBefore(steps, index) {
  const [earlier, step] = [steps[index - 1]?.scene, steps[index]];
  const isAnswer = earlier && step.question?.kind === "line" && fitOf(earlier) === fitOf(step.scene);
  return isAnswer ? undefined : earlier;
}

/**
 * The earlier scene's line and numbers or, if there is none on the same axes, no line at all.
 * @param {Scene} scene
 * @param {Scene | undefined} earlier
 * @returns {Promise<Frame>}
 */
export async function frameBefore(scene, earlier) {
  if (earlier && axesOf(earlier) === axesOf(scene))
    return ask("ui/frame", fitRequest({ ...earlier, view: pinView(scene).view }));
  const { titles, readouts } = await ask("ui/frame", fitRequest(scene));
  const unknowns = Object.fromEntries(Object.keys(readouts).map((name) => [name, UNKNOWN]));
  return { titles, readouts: unknowns, sentence: "" };
}

/**
 * Keeps the frame for this tab, since the points that it was fitted to may have moved by the next reload.
 * @param {Frame} frame
 * @returns {number} its key
 */
export function keepFrame({ titles, equation, readouts, curve, curves }) {
  const key = Date.now();
  const frame = { titles, equation, readouts, curve, curves, sentence: "" };
  remember(MEMORY, { key, frame });
  return key;
}

/**
 * @param {unknown} key
 * @returns {Frame | null}
 */
export function keptFrame(key) {
  const kept = recall(MEMORY);
  return kept && kept.key === key ? kept.frame : null;
}
