/** The residual plot, on the stage's x axis. Its own axis grows during a drag, and shrinks only after it. */

import { reducedMotion } from "../common/dom.js";
import { px } from "./curves.js";
import { MOST_SVG_POINTS } from "./dots.js";
import { Plot } from "./plot.js";
import { roundStep, Scale } from "./scale.js";
import { paintPaths } from "./shapes.js";
import { extent } from "./view.js";

const HEADROOM = 1.2;
const EASING = 0.3;

export class ResidualPlot extends Plot {
  #reach = 0;

  /**
   * @param {import("./view.js").Places} places
   * @param {import("./curves.js").Scales} stage
   * @param {import("./dots.js").Look} look
   * @param {{holding: boolean, stems: boolean}} options
   * @returns {boolean} whether the axis is still on its way to its size
   */
  paint(places, stage, look, { holding, stems }) {
    const [low, high] = extent(places[1]);
    const needed = HEADROOM * Math.max(-low, high, 0);
    const wanted = needed || (this.#reach && holding ? this.#reach : roundStep(stage.y.perPixel * 20));
    const eases = this.#reach > 1.01 * wanted && this.#reach < 30 * wanted && !reducedMotion.matches;
    if (holding) this.#reach = Math.max(this.#reach, wanted);
    else this.#reach = eases ? this.#reach + (wanted - this.#reach) * EASING : wanted;

    const y = new Scale([-this.#reach, this.#reach], this.height, { upward: true });
    // As fine as its labels have room for, but with a tick on each side of 0.
    const roomy = roundStep(y.perPixel * 17 * this.typeScale);
    y.step = roomy <= this.#reach ? roomy : roundStep(this.#reach / 2.5);
    this.places = places;
    this.scales = { x: stage.x, y };
    this.paintGrid({ xLabels: false, fine: false });
    this.dots.paint(places, this.scales, { ...look, radius: this.radius });

    const [xs, residuals] = places;
    const rows =
      stems && xs.length <= MOST_SVG_POINTS
        ? [...xs.keys()]
        : look.adorned.selected.slice(0, MOST_SVG_POINTS);
    const path = rows
      .filter((row) => Number.isFinite(xs[row] + residuals[row]))
      .map((row) => `M${px(stage.x.pixel(xs[row]))} ${px(y.pixel(0))}V${px(y.pixel(residuals[row]))}`);
    paintPaths(this.layer("under"), [["residual", path.join("")]]);
    return eases && !holding;
  }
}
