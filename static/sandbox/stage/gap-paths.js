/** What is drawn between the points and the lines: residuals, deviations, squares, and the lit-up term. */

import { pathOf } from "./curves.js";
import { Gaps, MOST_GAPS } from "./gaps.js";

/** @typedef {{role: string, path: string, label?: string}} Drawn */

/**
 * @param {import("./plot.js").Plot} plot
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {Mark | undefined} curve
 * @param {Highlight | null} highlight
 * @returns {Drawn[]}
 */
export function gapPaths(plot, scene, frame, curve, highlight) {
  const gaps = new Gaps(plot.places, plot.scales, scene.excluded);
  const share = plot.places[0].length > MOST_GAPS ? " (a sample)" : "";
  /** @type {Drawn[]} */
  const drawn = [];
  if (frame.guessing && scene.guess) {
    const [[x0, y0], [x1, y1]] = scene.guess.handles;
    /** @type {Mark} */
    const line = { shape: "line", role: "guess", x: [x0, x1], y: [y0, y1] };
    drawn.push(
      { role: "squares", path: gaps.squares(gaps.point, gaps.on(line)), label: `Squared residuals${share}` },
      { role: "guess", path: pathOf(line, plot.scales), label: "Your line" },
    );
  }
  if (!curve) return drawn;

  const fitted = gaps.on(curve);
  if (highlight) return [...drawn, ...lit(highlight, gaps, fitted, curve)];
  const baseline = frame.marks?.find(({ role }) => role === "baseline");
  if (baseline) {
    const mean = gaps.on(baseline);
    drawn.push(
      { role: "total", path: gaps.segments(gaps.point, mean, { shift: -3 }), label: `Total${share}` },
      { role: "explained", path: gaps.segments(fitted, mean, { shift: 3 }), label: "Explained" },
    );
  }
  const all = baseline || scene.layers.includes("residuals");
  const path = gaps.segments(gaps.point, fitted, all ? {} : { rows: scene.selected.slice(0, MOST_GAPS) });
  return [...drawn, { role: "residual", path, label: all ? `Residual${share}` : undefined }];
}

/**
 * @typedef {object} Highlight a term of the hand calculation, to be shown on the stage
 * @property {string} part
 * @property {Pair} centre the means, in the stage's coordinates
 */

/**
 * @param {Highlight} highlight
 * @param {Gaps} gaps
 * @param {import("./gaps.js").Height} fitted
 * @param {Mark} curve
 * @returns {Drawn[]}
 */
function lit({ part, centre }, gaps, fitted, curve) {
  const [[xMean, yMean], { scales }] = [centre, gaps];
  const path = (/** @type {Gappy} */ x, /** @type {Gappy} */ y) =>
    pathOf({ shape: "path", role: "", x, y }, scales);
  const [vertical, level] = [path([xMean, xMean], scales.y.range), path(scales.x.range, [yMean, yMean])];
  const run = scales.x.step;
  const line = new Gaps([Float64Array.of(0, xMean + run), new Float64Array(2)], scales, []).on(curve);
  /** @type {Record<string, () => [role: string, path: string][]>} */
  const parts = {
    "x-mean": () => [["lit", vertical]],
    "y-mean": () => [["lit", level]],
    "x-deviations": () => [
      ["baseline", vertical],
      ["lit thin", gaps.across(xMean)],
    ],
    "y-deviations": () => [
      ["baseline", level],
      ["lit thin", gaps.segments(gaps.point, () => yMean)],
    ],
    products: () => [
      ["product-up", gaps.rectangles(centre, 1)],
      ["product-down", gaps.rectangles(centre, -1)],
      ["baseline", vertical + level],
    ],
    slope: () => [["lit", path([xMean, xMean + run, xMean + run], [yMean, yMean, line(1)])]],
    intercept: () => [["lit", path([0, 0], [0, line(0)]) + pathOf(curve, scales)]],
    residuals: () => [["lit thin", gaps.segments(gaps.point, fitted)]],
    squares: () => [["squares", gaps.squares(gaps.point, fitted)]],
    line: () => [["lit wide", pathOf(curve, scales)]],
  };
  return parts[part]().map(([role, d]) => ({ role, path: d }));
}
