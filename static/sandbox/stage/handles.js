/** What can be dragged on the stage besides points: the x of a prediction, and the ends of the user's line. */

import { toSignificant } from "../../common/numbers.js";
import { cellText } from "../../scene/cells.js";
import { xColumn } from "../../scene/groups.js";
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
 * @property {boolean} [upright] whether it has a vertical line, which can be dragged too
 * @property {number} [row] whose data it changes
 * @property {(by: Pair) => Action} moveBy
 * @property {import("./curves.js").Path[]} paths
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
 * @param {number} typical the server's choice of x, used until the user makes one
 * @param {import("./curves.js").Scales} scales
 * @returns {Handle}
 */
function probe(scene, typical, { x, y }) {
  const position = scene.x.indexOf(xColumn(scene));
  const asked = scene.query.at[position];
  const [shown] = axisTransforms(scene);
  const value = typeof asked === "number" ? asked : toSignificant(shown.inverse(typical, typical), 12);
  const [left, top] = [x.pixel(shown.forward(value)), y.length - 11];
  const line = { role: "probe", d: `M${px(left)} 0V${y.length}` };
  const grip = { role: "grip probe-grip", d: `M${px(left)} ${top - 10}l9 9v10h-18v-10z` };
  return {
    name: "probe",
    label: `Predict at x₀ = ${cellText(value, scene.columns[xColumn(scene)].kind)}`,
    pixel: [left, top],
    upright: true,
    moveBy: (by) => (now) => {
      const moved = valueAt(now, 0, x, left + by[0], 4, value);
      return Number.isNaN(moved) ? now : predictAt(position, moved)(now);
    },
    paths: x.shows(left) ? [line, grip] : [],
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
    label: `Handle ${end + 1} of your line: ${at.map((value) => toSignificant(value, 6)).join(", ")}`,
    pixel: [left, top],
    moveBy: (by) => (scene) => {
      if (!scene.guess) return scene;
      /** @type {[Pair, Pair]} */
      const handles = [...scene.guess.handles];
      handles[end] = [x.roundValue(left + by[0]), y.roundValue(top + by[1])];
      return handles[0][0] === handles[1][0] ? scene : { ...scene, guess: { ...scene.guess, handles } };
    },
    paths: [{ role: "grip guess-grip", d: square(left, top, 9) }],
  };
}
