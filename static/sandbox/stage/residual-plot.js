/** The residual plot, on the main plot's x axis. Its y axis grows during a drag, and shrinks only after it. */

import { reducedMotion, svg } from "../../common/dom.js";
import { clamp, roundStep, Scale } from "../../scene/scale.js";
import { extent } from "../../scene/view.js";
import { px } from "./curves.js";
import { MOST_SVG_POINTS } from "./dots.js";
import { Plot } from "./plot.js";
import { OFF_SCALE, paintPaths } from "./shapes.js";

const HEADROOM = 1.3;
const EASING = 0.3;

export class ResidualPlot extends Plot {
  /** The y axis runs from -limit to limit. */
  #limit = 0;
  /** Whether the axis is still shrinking, and so needs another paint. */
  easing = false;
  /** @type {{role: string, label: string}[]} What this plot adds to the key. */
  key = [];
  bars = this.marks.insertBefore(svg("g"), this.under);

  /**
   * @param {import("../../scene/view.js").Places} places
   * @param {import("./curves.js").Scales} main the main plot's scales
   * @param {import("./dots.js").DotStyle} style
   * @param {{inGesture: boolean, stems: boolean}} options
   */
  paint([xs, residuals], main, style, { inGesture, stems }) {
    const needed = HEADROOM * largestResidual(residuals, style.excluded);
    const wanted = needed || (this.#limit && inGesture ? this.#limit : roundStep(main.y.perPixel * 20));
    this.easing =
      !inGesture && this.#limit > 1.01 * wanted && this.#limit < 30 * wanted && !reducedMotion.matches;
    if (inGesture) this.#limit = Math.max(this.#limit, wanted);
    else this.#limit = this.easing ? this.#limit + (wanted - this.#limit) * EASING : wanted;

    const limit = this.#limit;
    const y = new Scale([-limit, limit], this.size.height, { upward: true });
    // Use the smallest step whose labels fit, but keep a tick on each side of 0.
    const smallest = roundStep(y.perPixel * 17 * this.size.typeScale);
    y.step = smallest <= limit ? smallest : roundStep(limit / 2.5);
    // An excluded point that is off the scale becomes an arrow at the edge.
    const beyond = style.excluded.filter((row) => Math.abs(residuals[row]) > limit);
    const offScale = new Map(beyond.map((row) => [row, residuals[row] > 0 ? OFF_SCALE.up : OFF_SCALE.down]));
    const role = `point excluded off-scale-${residuals[beyond[0]] > 0 ? "up" : "down"}`;
    this.key = beyond.length ? [{ role, label: "Residual off the scale" }] : [];
    const ys = beyond.length ? residuals.map((value) => clamp(value, -limit, limit)) : residuals;
    /** @type {import("../../scene/view.js").Places} */
    this.places = [xs, ys];
    this.scales = { x: main.x, y };
    this.paintGrid({ forResiduals: true });
    this.dots.paint({ ...style, offScale });

    const all = stems && xs.length <= MOST_SVG_POINTS;
    const segments = (all ? [...xs.keys()] : style.marked.selected.slice(0, MOST_SVG_POINTS))
      .filter((row) => Number.isFinite(xs[row] + ys[row]))
      .map((row) => `M${px(main.x.pixel(xs[row]))} ${px(y.pixel(0))}V${px(y.pixel(ys[row]))}`);
    paintPaths(this.under, [{ role: "residual", d: segments.join("") }]);
  }
}

/**
 * An excluded point counts for at most three times the largest fitted residual, so that those stay readable.
 * @param {Float64Array} residuals
 * @param {number[]} excluded
 */
function largestResidual(residuals, excluded) {
  const largest = (/** @type {Float64Array} */ values) =>
    Math.max(0, ...extent(values).map(Math.abs).filter(Number.isFinite));
  if (!excluded.length) return largest(residuals);
  const fitted = residuals.slice();
  for (const row of excluded) fitted[row] = 0;
  return Math.min(largest(residuals), 3 * largest(fitted) || Infinity);
}
