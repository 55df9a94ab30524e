/** The phone's plot: a question's points, and whatever the student and the solution add. */

import { byId, find, setAttributes, setText, svg } from "../../common/dom.js";
import { toSignificant } from "../../common/numbers.js";
import { cellText } from "../../scene/cells.js";
import { Scale } from "../../scene/scale.js";
import { dotsPath, linePath } from "../drawing.js";

/** Finer digits than these are read aloud to no purpose. */
const SPOKEN_DIGITS = 6;

/** @type {(value: number, axis: PhoneAxis) => string} */
export const spoken = (value, { dates }) =>
  dates ? cellText(value, "date") : cellText(toSignificant(value, SPOKEN_DIGITS), "number");

export class QuestionPlot {
  area = byId("plot-area");
  scales = { x: new Scale([0, 1], 1), y: new Scale([0, 1], 1) };
  #grid = svg("svg", { class: "grid", "aria-hidden": "true" });
  /** Each is painted over those before it. */
  paths = {
    before: svg("path", { class: "before" }),
    excluded: svg("path", { class: "dots excluded" }),
    points: svg("path", { class: "dots" }),
    guess: svg("path", { class: "guess", "data-testid": "own-line" }),
    fit: svg("path", { class: "fit", pathLength: 1, "data-testid": "true-line" }),
    own: svg("path", { class: "dots own", "data-testid": "own-point" }),
  };
  handles = [0, 1].map((end) => svg("path", { class: `handle handle-${end}` }));
  /** @type {PhonePlot | null} */
  #plot = null;

  /** @param {() => void} onResize */
  constructor(onResize) {
    this.area.append(
      this.#grid,
      svg("svg", { "aria-hidden": "true" }, ...Object.values(this.paths)),
      svg("svg", { class: "handles", "aria-hidden": "true" }, ...this.handles),
    );
    new ResizeObserver(() => {
      if (this.#plot) this.#paint(this.#plot);
      onResize();
    }).observe(this.area);
  }

  /** @param {PhonePlot} plot */
  show(plot) {
    if (plot === this.#plot) return;
    this.#plot = plot;
    const { x, y, points } = plot;
    setText(byId("x-title"), x.title);
    setText(byId("y-title"), y.title);
    byId("before-key").hidden = !plot.before;
    const [across, up] = [x, y].map(
      (axis) => `${axis.title}, from ${axis.range.map((end) => spoken(end, axis)).join(" to ")}`,
    );
    setAttributes(this.area, {
      "aria-label": `Scatter plot. Across: ${across}. Up: ${up}. Points: ${points.length}.`,
      "data-x-range": x.range.join(" "),
      "data-y-range": y.range.join(" "),
    });
    const listed = points
      .toSorted((a, b) => a[0] - b[0])
      .map((point) => `(${spoken(point[0], x)}, ${spoken(point[1], y)})`);
    setText(find("#point-list p", HTMLElement), listed.join(", "));
    this.#paint(plot);
  }

  /** @type {(event: PointerEvent) => Pair} */
  pixelOf({ clientX, clientY }) {
    const { left, top } = this.area.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @param {PhonePlot} plot */
  #paint(plot) {
    const width = Math.max(this.area.clientWidth, 1);
    const height = Math.max(this.area.clientHeight, 1);
    const x = new Scale(plot.x.range, width, { dates: plot.x.dates, spacing: 44 });
    const y = new Scale(plot.y.range, height, { dates: plot.y.dates, spacing: 36, upward: true });
    this.scales = { x, y };
    const [xTicks, yTicks] = [x.ticks(), y.ticks()];
    const upright = xTicks.map(({ value }) => `M${x.pixel(value)} 0V${height}`);
    const level = yTicks.map(({ value }) => `M0 ${y.pixel(value)}H${width}`);
    this.#grid.replaceChildren(
      svg("path", { d: [...upright, ...level].join("") }),
      ...xTicks.map(({ value, label }) =>
        svg("text", { class: "x", x: x.pixel(value), y: height + 5 }, label),
      ),
      ...yTicks.map(({ value, label }) => svg("text", { class: "y", x: -5, y: y.pixel(value) }, label)),
    );
    const longest = Math.max(2, ...yTicks.map(({ label }) => label.length));
    byId("plot").style.setProperty("--label-length", String(longest));
    setAttributes(this.paths.before, { d: linePath(plot.before, this.scales) });
    setAttributes(this.paths.excluded, { d: dotsPath(plot.excluded, this.scales) });
    setAttributes(this.paths.points, { d: dotsPath(plot.points, this.scales) });
    this.area.toggleAttribute("data-dense", plot.points.length > 150);
  }
}
