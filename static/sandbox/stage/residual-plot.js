/** The residual plot, on the stage's x axis. Its own axis grows during a drag, and shrinks only after it. */

import { reducedMotion } from "../../common/dom.js";
import { roundStep, Scale } from "../../scene/scale.js";
import { extent } from "../../scene/view.js";
import { px } from "./curves.js";
import { MOST_SVG_POINTS } from "./dots.js";
import { Plot } from "./plot.js";
import { paintPaths } from "./shapes.js";

const HEADROOM = 1.3;
const EASING = 0.3;

export class ResidualPlot extends Plot {
  #reach = 0;

  /** Makes the next paint take the axis straight to its size. */
  skipEasing() {
    this.#reach = 0;
  }

  /**
   * @param {import("../../scene/view.js").Places} places
   * @param {import("./curves.js").Scales} stage
   * @param {import("./dots.js").Look} look
   * @param {{holding: boolean, stems: boolean}} options
   * @returns {boolean} whether the axis is still on its way to its size
   */
  paint(places, stage, look, { holding, stems }) {
    const needed = HEADROOM * reachOf(places[1], look.excluded);
    const wanted = needed || (this.#reach && holding ? this.#reach : roundStep(stage.y.perPixel * 20));
    const eases = this.#reach > 1.01 * wanted && this.#reach < 30 * wanted && !reducedMotion.matches;
    if (holding) this.#reach = Math.max(this.#reach, wanted);
    else this.#reach = eases ? this.#reach + (wanted - this.#reach) * EASING : wanted;

    const y = new Scale([-this.#reach, this.#reach], this.height, { upward: true });
    // As fine as its labels have room for, but with a tick on each side of 0.
    const roomy = roundStep(y.perPixel * 17 * this.typeScale);
    y.step = roomy <= this.#reach ? roomy : roundStep(this.#reach / 2.5);
    // An excluded point that is off the scale waits on its edge.
    const pin = (/** @type {number} */ residual) => Math.max(-this.#reach, Math.min(this.#reach, residual));
    /** @type {import("../../scene/view.js").Places} */
    const shown = [places[0], look.excluded.length ? places[1].map(pin) : places[1]];
    this.places = shown;
    this.scales = { x: stage.x, y };
    this.paintGrid({ xLabels: false, fine: false });
    this.dots.paint(shown, this.scales, { ...look, radius: this.radius });

    const [xs, residuals] = shown;
    const rows =
      stems && xs.length <= MOST_SVG_POINTS ? [...xs.keys()] : look.marked.selected.slice(0, MOST_SVG_POINTS);
    const path = rows
      .filter((row) => Number.isFinite(xs[row] + residuals[row]))
      .map((row) => `M${px(stage.x.pixel(xs[row]))} ${px(y.pixel(0))}V${px(y.pixel(residuals[row]))}`);
    paintPaths(this.layer("under"), [["residual", path.join("")]]);
    return eases && !holding;
  }
}

/**
 * The largest residual, except that excluded points may not flatten those of the fit.
 * @param {Float64Array} residuals
 * @param {number[]} excluded
 */
function reachOf(residuals, excluded) {
  const largest = (/** @type {Float64Array} */ values) =>
    Math.max(0, ...extent(values).map(Math.abs).filter(Number.isFinite));
  if (!excluded.length) return largest(residuals);
  const fitted = residuals.slice();
  for (const row of excluded) fitted[row] = 0;
  return Math.min(largest(residuals), 3 * largest(fitted) || Infinity);
}
