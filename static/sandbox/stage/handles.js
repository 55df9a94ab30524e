/** What can be dragged on the stage besides points: the x of a prediction, and the ends of the user's line. */

import { cellText } from "../../scene/cells.js";
import { predictAt } from "../../scene/settings.js";
import { axisTransforms } from "../../scene/transforms.js";
import { px } from "./curves.js";
import { valueAt } from "./placing.js";
import { square } from "./shapes.js";

/**
 * @typedef {object} Handle
 * @property {string} name
 * @property {string} label
 * @property {Pair} pixel
 * @property {(pixel: Pair) => number} distance
 * @property {(pixel: Pair) => Action} moveTo
 * @property {[role: string, path: string][]} paths
 */

/**
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {import("./curves.js").Scales} scales
 * @returns {Handle[]}
 */
export function handlesOf(scene, frame, scales) {
  const ends = scene.guess && (frame.guessing || frame.curve) ? scene.guess.handles : [];
  const probing = scene.tab === "predict" && typeof frame.probe === "number";
  return [
    ...(probing ? [probe(scene, Number(frame.probe), scales)] : []),
    ...ends.map((at, end) => lineEnd(at, end, scales)),
  ];
}

/**
 * @param {Scene} scene
 * @param {number} typical where the server puts it until the user does
 * @param {import("./curves.js").Scales} scales
 * @returns {Handle}
 */
function probe(scene, typical, { x, y }) {
  const [asked, shown] = [scene.query.at[0], axisTransforms(scene)[0]];
  const value = typeof asked === "number" ? asked : Number(shown.inverse(typical, typical).toPrecision(12));
  const [left, top] = [x.pixel(shown.forward(value)), y.length - 11];
  const inSight = left >= 0 && left <= x.length;
  return {
    name: "probe",
    label: `Predict at x₀ = ${cellText(value, scene.columns[scene.x[0]].kind)}`,
    pixel: [left, top],
    // The whole line can be grabbed, but a point beside it wins.
    distance: ([across, down]) => Math.abs(across - left) + Math.min(12, Math.abs(down - top) / 2),
    moveTo:
      ([across]) =>
      (now) => {
        const moved = valueAt(now, 0, x, across, 4, value);
        return Number.isNaN(moved) ? now : predictAt(0, moved)(now);
      },
    paths: inSight
      ? [
          ["probe", `M${px(left)} 0V${y.length}`],
          ["grip probe-grip", `M${px(left)} ${top - 10}l9 9v10h-18v-10z`],
        ]
      : [],
  };
}

/**
 * @param {Pair} at
 * @param {number} end
 * @param {import("./curves.js").Scales} scales
 * @returns {Handle}
 */
function lineEnd(at, end, { x, y }) {
  const [left, top] = [x.pixel(at[0]), y.pixel(at[1])];
  return {
    name: `end-${end}`,
    label: `Handle ${end + 1} of your line: ${at.map((value) => Number(value.toPrecision(6))).join(", ")}`,
    pixel: [left, top],
    distance: ([across, down]) => Math.hypot(across - left, down - top) - 8,
    moveTo:
      ([across, down]) =>
      (scene) => {
        if (!scene.guess) return scene;
        const handles = /** @type {[Pair, Pair]} */ (
          scene.guess.handles.with(end, [x.roundValue(across), y.roundValue(down)])
        );
        return handles[0][0] === handles[1][0] ? scene : { ...scene, guess: { ...scene.guess, handles } };
      },
    paths: [["grip guess-grip", square(left, top, 9)]],
  };
}
