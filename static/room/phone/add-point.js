/** Add a point: tapped on the plot, or typed in two fields. The fields always hold it. */

import { byId, find, setAttributes, setText } from "../../common/dom.js";
import { CellError, cellText, parseCell } from "../../scene/cells.js";
import { roundDate } from "../../scene/scale.js";
import { dotsPath } from "../drawing.js";

const AXES = /** @type {const} */ (["x", "y"]);

const kindOf = (/** @type {PhoneAxis} */ { dates }) => (dates ? "date" : "number");

export class AddPoint {
  /** @type {PhonePlot | null} null while the point cannot be changed */
  #asked = null;
  #fields = { x: find("#x-value", HTMLInputElement), y: find("#y-value", HTMLInputElement) };

  /**
   * @param {import("./plot.js").QuestionPlot} plot
   * @param {() => void} onChange
   */
  constructor(plot, onChange) {
    this.plot = plot;
    this.onChange = onChange;
    plot.area.addEventListener("pointerdown", (event) => this.#tap(event));
    plot.area.addEventListener("pointermove", (event) => this.#tap(event));
    byId("point-fields").addEventListener("input", onChange);
  }

  /** @type {(plot: PhonePlot, point: Pair | undefined) => void} */
  fill(plot, point) {
    AXES.forEach((axis, index) => {
      this.#fields[axis].value = cellText(point?.[index] ?? null, kindOf(plot[axis]));
    });
  }

  /** @returns {Pair | string} the point in the fields, or what is wrong with them */
  read() {
    const values = [];
    for (const axis of AXES) {
      if (!this.#asked) return "";
      try {
        const value = parseCell(this.#fields[axis].value, kindOf(this.#asked[axis]));
        if (value === null) return `Type a value for ${this.#asked[axis].title}, or tap the plot.`;
        values.push(Number(value));
      } catch (error) {
        if (error instanceof CellError) return error.message;
        throw error;
      }
    }
    return [values[0], values[1]];
  }

  /**
   * @param {PhonePlot | null} asked the plot of an open question of this kind
   * @param {Pair | undefined} sent
   */
  show(asked, sent) {
    this.#asked = asked;
    for (const axis of asked ? AXES : []) {
      const { title, dates, range } = /** @type {PhonePlot} */ (asked)[axis];
      setText(byId(`${axis}-label`), title);
      // An iPhone's decimal keypad has no minus sign.
      this.#fields[axis].inputMode = dates || range[0] < 0 ? "text" : "decimal";
    }
    const point = asked ? this.read() : sent;
    setAttributes(this.plot.paths.own, {
      d: dotsPath(Array.isArray(point) ? [point] : [], this.plot.scales),
    });
  }

  /** @param {PointerEvent} event */
  #tap(event) {
    if (!this.#asked || event.buttons !== 1) return;
    const pixel = this.plot.pixelOf(event);
    const [x, y] = AXES.map((axis, index) => {
      const scale = this.plot.scales[axis];
      const value = scale.roundValue(pixel[index]);
      return scale.dates ? roundDate(value, 4 * scale.perPixel) : value;
    });
    this.fill(this.#asked, [x, y]);
    this.onChange();
  }
}
