/** What the main plot and the residual plot have in common: a box with a grid, marks and points. */

import { changeDetector, html, svg } from "../../common/dom.js";
import { Scale } from "../../scene/scale.js";
import { px } from "./curves.js";
import { Dots } from "./dots.js";
import { paintLabels, paintPaths } from "./shapes.js";

export class Plot {
  #gridChanged = changeDetector();
  /** In pixels. `radius` is a point's, and `typeScale` is 1 for text of the usual size. */
  size = { width: 1, height: 1, radius: 5, typeScale: 1 };
  /** @type {import("../../scene/view.js").Places} */
  places = [new Float64Array(), new Float64Array()];
  scales = { x: new Scale([0, 1], 1), y: new Scale([0, 1], 1) };
  /** @type {{label: string, at: number}[]} The axis's labels, each at its pixel. */
  xTicks = [];
  /** @type {Plot["xTicks"]} */
  yTicks = [];

  #gridLines = svg("g");
  #tickLabels = svg("g");
  grid = svg("svg", { class: "grid", "aria-hidden": "true" }, this.#gridLines, this.#tickLabels);
  canvas = html("canvas", { hidden: true });
  marks = svg("svg", { class: "marks", "aria-hidden": "true" });
  under = svg("g", { "data-layer": "under" });
  over = svg("g");
  selectionBox = svg("rect", { class: "selection-box" });
  /** @type {Dots} */
  dots = new Dots(this);

  /** @param {HTMLElement} area exactly the plotting area, in which the plot puts its layers */
  constructor(area) {
    this.area = area;
    this.marks.append(this.under, this.dots.group, this.over, this.selectionBox);
    area.prepend(this.grid, this.canvas, this.marks);
  }

  /** @param {() => void} onResize called each time that the plot takes a new size from the page's layout */
  followSize(onResize) {
    // Chromium sorts the whole page into layers again whenever the marks' extent changes. This keeps it the same.
    this.marks.prepend(svg("rect", { x: -2e4, y: -2e4, width: 4e4, height: 4e4, fill: "transparent" }));
    new ResizeObserver(([{ contentRect }]) => {
      const style = getComputedStyle(this.area);
      this.size = {
        width: Math.max(contentRect.width, 1),
        height: Math.max(contentRect.height, 1),
        radius: Number.parseFloat(style.getPropertyValue("--dot")),
        typeScale: Number.parseFloat(style.fontSize) / 12,
      };
      onResize();
    }).observe(this.area);
  }

  /** @param {(row: number, left: number, top: number) => void} visit called for each point that is in view */
  eachVisible(visit) {
    const [xs, ys] = this.places;
    const { x, y } = this.scales;
    for (let row = 0; row < xs.length; row++) {
      const left = x.pixel(xs[row]);
      const top = y.pixel(ys[row]);
      if (x.shows(left) && y.shows(top)) visit(row, left, top);
    }
  }

  /** @param {Pair} pixel whose nearest point this gives, among those that can be seen */
  nearest([left, top]) {
    const [xs, ys] = this.places;
    const { x, y } = this.scales;
    const { radius } = this.size;
    let best = { row: -1, squared: Infinity };
    for (let row = 0; row < xs.length; row++) {
      const across = x.pixel(xs[row]);
      const down = y.pixel(ys[row]);
      const squared = (across - left) ** 2 + (down - top) ** 2;
      if (squared <= best.squared && x.shows(across, radius) && y.shows(down, radius))
        best = { row, squared };
    }
    return { row: best.row, distance: Math.sqrt(best.squared) };
  }

  /** A grid for residuals has no fine lines and no x labels, and its zero line stands for the fit. */
  paintGrid({ forResiduals = false } = {}) {
    const { x, y } = this.scales;
    const { typeScale } = this.size;
    if (
      !this.#gridChanged(...x.range, ...y.range, x.length, y.length, x.dates, y.dates, typeScale, ...x.labels)
    )
      return;
    /** @type {(role: string, valuesOf: (scale: Scale) => number[]) => import("./curves.js").Path} */
    const lines = (role, valuesOf) => {
      const upright = valuesOf(x).map((value) => `M${Math.round(x.pixel(value)) + 0.5} 0V${y.length}`);
      const level = valuesOf(y).map((value) => `M0 ${Math.round(y.pixel(value)) + 0.5}H${x.length}`);
      return { role, d: [...upright, ...level].join("") };
    };
    const halfWidth = (/** @type {string} */ label) => 3.3 * typeScale * label.length;
    const [xTicks, yTicks] = [x.ticks(), y.ticks()];
    this.yTicks = yTicks.map(({ value, label }) => ({ label, at: px(y.pixel(value)) }));
    this.xTicks = (forResiduals ? [] : xTicks)
      .map(({ value, label }) => ({ label, at: px(x.pixel(value)) }))
      .filter(({ label, at }) => at + halfWidth(label) < x.length + 14);
    paintPaths(this.#gridLines, [
      lines("fine", (scale) => (forResiduals || scale.dates ? [] : scale.multiples(scale.fineStep))),
      lines("major", (scale) => (scale === x ? xTicks : yTicks).map(({ value }) => value)),
      forResiduals
        ? lines("zero-residual", (scale) => (scale === y ? [0] : []))
        : lines("zero", ({ range, dates }) => (range[0] < 0 && range[1] > 0 && !dates ? [0] : [])),
    ]);
    paintLabels(this.#tickLabels, [
      // The lowest label is kept clear of the x axis's first.
      ...this.yTicks.map(({ label, at }) => ({
        role: "y",
        text: label,
        x: -6,
        y: Math.min(at, y.length - 3 * typeScale),
      })),
      // The last label is kept inside a phone's narrow margin.
      ...this.xTicks.map(({ label, at }) => ({
        role: "x",
        text: label,
        x: Math.min(at, x.length + 9 - halfWidth(label)),
        y: y.length + 5,
      })),
    ]);
  }
}
