/** What the phone and the projector both draw. */

import { pathOf } from "../sandbox/stage/curves.js";

/** @typedef {[Pair, Pair]} Line through two points */

/** @type {(line: Line) => Mark} */
export const lineMark = ([[x0, y0], [x1, y1]]) => ({ shape: "line", role: "", x: [x0, x1], y: [y0, y1] });

/** @type {(line: Line | null | undefined, scales: import("../sandbox/stage/curves.js").Scales) => string} */
export const linePath = (line, scales) => (line ? pathOf(lineMark(line), scales) : "");

/** @type {(points: Pair[], scales: import("../sandbox/stage/curves.js").Scales) => string} */
export const dotsPath = (points, scales) =>
  pathOf({ shape: "dots", role: "", x: points.map(([x]) => x), y: points.map(([, y]) => y) }, scales);

/** A question has at most this many choices. */
export const LETTERS = "ABCDEF";

/** @param {number} index of a choice */
export const letterOf = (index) => LETTERS[index];
