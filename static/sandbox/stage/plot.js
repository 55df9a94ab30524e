/** What the stage and the residual plot have in common: a measured box with a grid, marks and points. */

import { changeDetector, find, svg } from "../../common/dom.js";
import { Scale } from "../../scene/scale.js";
import { px } from "./curves.js";
import { Dots, nearest } from "./dots.js";

export class Plot {
  #gridChanged = changeDetector();
  width = 1;
  height = 1;
  radius = 5;
  /** How much larger than usual the type is, as it is when presenting. */
  typeScale = 1;
  /** @type {import("../../scene/view.js").Places} */
  places = [new Float64Array(), new Float64Array()];
  scales = { x: new Scale([0, 1], 1), y: new Scale([0, 1], 1) };
  widestLabel = 0;

  /**
   * @param {HTMLElement} area exactly the plotting area
   * @param {() => void} onResize
   */
  constructor(area, onResize) {
    this.area = area;
    this.grid = find(".grid", SVGSVGElement, area);
    this.dots = new Dots(this.layer("dots"), find("canvas", HTMLCanvasElement, area));
    new ResizeObserver(([{ contentRect }]) => {
      const style = getComputedStyle(area);
      [this.width, this.height] = [Math.max(contentRect.width, 1), Math.max(contentRect.height, 1)];
      this.radius = Number.parseFloat(style.getPropertyValue("--dot"));
      this.typeScale = Number.parseFloat(style.fontSize) / 12;
      onResize();
    }).observe(area);
  }

  /** @param {string} name */
  layer(name) {
    return find(`[data-layer=${name}]`, SVGGElement, this.area);
  }

  /** @param {Pair} pixel */
  nearest(pixel) {
    return nearest(this.places, this.scales, pixel);
  }

  /** @param {{xLabels: boolean, fine: boolean}} options */
  paintGrid({ xLabels, fine }) {
    const { x, y } = this.scales;
    if (!this.#gridChanged(...x.range, ...y.range, x.length, y.length, x.dates, y.dates, this.typeScale))
      return;
    const crisp = (/** @type {number} */ pixel) => Math.round(pixel) + 0.5;
    const lines = (/** @type {number[]} */ across, /** @type {number[]} */ up) =>
      across.map((value) => `M${crisp(x.pixel(value))} 0V${y.length}`).join("") +
      up.map((value) => `M0 ${crisp(y.pixel(value))}H${x.length}`).join("");
    const [xTicks, yTicks] = [x.ticks(), y.ticks()];
    const [xFine, yFine] = [x, y].map((scale) =>
      fine && !scale.dates ? scale.multiples(scale.fineStep) : [],
    );
    const [xZero, yZero] = [x, y].map(({ range, dates }) =>
      range[0] < 0 && range[1] > 0 && !dates ? [0] : [],
    );
    this.widestLabel = Math.max(0, ...yTicks.map(({ label }) => label.length));
    this.grid.replaceChildren(
      svg("path", { class: "fine", d: lines(xFine, yFine) }),
      svg("path", {
        class: "major",
        d: lines(
          xTicks.map(({ value }) => value),
          yTicks.map(({ value }) => value),
        ),
      }),
      svg("path", { class: "zero", d: lines(fine ? xZero : [], yZero) }),
      ...yTicks.map(({ value, label }) => svg("text", { class: "y", x: -6, y: px(y.pixel(value)) }, label)),
      ...(xLabels ? xTicks : [])
        .filter(({ value, label }) => x.pixel(value) + 3.3 * this.typeScale * label.length < x.length + 14)
        .map(({ value, label }) =>
          svg("text", { class: "x", x: px(x.pixel(value)), y: y.length + 5 }, label),
        ),
    );
  }
}
