/** Place the line: two handles that move up and down, by finger or as sliders. */

import { find, setAttributes } from "../../common/dom.js";
import { px } from "../../sandbox/stage/curves.js";
import { clamp, interpolate } from "../../scene/scale.js";
import { lineMark, linePath } from "../drawing.js";
import { spoken } from "./plot.js";

/** @typedef {import("../drawing.js").Line} Line */

/** A press within this many pixels of a handle's height takes it without moving it. */
const GRAB_PIXELS = 30;
/** As shares of the plot's width: the least gap between the handles, and between a handle and the edge. */
const LEAST_GAP = 0.25;
const MARGIN = 0.07;

export class PlaceLine {
  /** @type {Line | null} The line as the student has it now, which may not have been sent. */
  draft = null;
  /** @type {PhonePlot | null} null while the line cannot be moved */
  #asked = null;
  /** @type {Map<number, {end: number, offset: number}>} By pointer, so that each thumb can hold one end. */
  #grips = new Map();
  #sliders = [0, 1].map((end) => find(`#height-${end}`, HTMLInputElement));

  /**
   * @param {import("./plot.js").QuestionPlot} plot
   * @param {() => void} onChange
   */
  constructor(plot, onChange) {
    this.plot = plot;
    this.onChange = onChange;
    plot.area.addEventListener("pointerdown", (event) => this.#grab(event));
    plot.area.addEventListener("pointermove", (event) => this.#drag(event));
    plot.area.addEventListener("lostpointercapture", ({ pointerId }) => this.#grips.delete(pointerId));
    this.#sliders.forEach((slider, end) => {
      slider.addEventListener("input", () =>
        this.#move(end, plot.scales.y.length * (1 - slider.valueAsNumber / 100)),
      );
    });
  }

  /**
   * @param {PhonePlot | null} asked the plot of an open question of this kind
   * @param {Line | undefined} sent
   */
  show(asked, sent) {
    // A new plot may have other axes, which the handles must stay within.
    if (asked && (asked !== this.#asked || !this.draft)) this.draft = handlesFor(asked, this.draft ?? sent);
    this.#asked = asked;
    const { scales, paths, handles } = this.plot;
    const held = asked && this.draft;
    setAttributes(paths.guess, { d: linePath(held ?? sent, scales) });
    for (const end of [0, 1]) {
      setAttributes(handles[end], { d: held ? handlePath(held[end], scales) : "" });
      if (!held) continue;
      const [x, y] = held[end];
      this.#sliders[end].value = String(100 * (1 - scales.y.pixel(y) / scales.y.length));
      const place = `${asked.y.title} ${spoken(y, asked.y)}, at ${asked.x.title} ${spoken(x, asked.x)}`;
      setAttributes(this.#sliders[end], { "aria-valuetext": place });
    }
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    if (!this.#asked || !this.draft || event.button) return;
    const { x, y } = this.plot.scales;
    const [left, top] = this.plot.pixelOf(event);
    const end = left < x.pixel((this.draft[0][0] + this.draft[1][0]) / 2) ? 0 : 1;
    const offset = y.pixel(this.draft[end][1]) - top;
    const near = Math.abs(offset) < GRAB_PIXELS;
    this.#grips.set(event.pointerId, { end, offset: near ? offset : 0 });
    this.plot.area.setPointerCapture(event.pointerId);
    if (!near) this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const grip = this.#grips.get(event.pointerId);
    if (grip) this.#move(grip.end, this.plot.pixelOf(event)[1] + grip.offset);
  }

  /** @type {(end: number, top: number) => void} */
  #move(end, top) {
    if (!this.#asked || !this.draft) return;
    this.draft = [...this.draft];
    this.draft[end] = [this.draft[end][0], this.plot.scales.y.roundValue(top)];
    this.onChange();
  }
}

/** @type {(at: Pair, scales: import("../../sandbox/stage/curves.js").Scales) => string} A disc with two arrows. */
const handlePath = (at, { x, y }) =>
  `M${px(x.pixel(at[0]))} ${px(y.pixel(at[1]))}m-15 0a15 15 0 1 0 30 0a15 15 0 1 0 -30 0m11 -4l4 -4l4 4m-8 8l4 4l4 -4`;

/**
 * The handles are at the two ends of the data, where a good line is in view.
 * They start on the student's own line, or else on the frozen line, or else level.
 * @param {PhonePlot} plot
 * @param {Line | undefined} own
 * @returns {Line}
 */
function handlesFor({ x, y, points, before }, own) {
  const [left, right] = x.range;
  if (own?.every((end) => clamp(end[0], left, right) === end[0] && clamp(end[1], ...y.range) === end[1]))
    return own;
  const [margin, gap] = [MARGIN, LEAST_GAP].map((share) => share * (right - left));
  const xs = points.map((point) => point[0]);
  const first = clamp(Math.min(...xs), left + margin, right - margin - gap);
  const last = clamp(Math.max(...xs), first + gap, right - margin);
  const start = own ?? before;
  const heightAt = start ? interpolate(lineMark(start)) : () => (y.range[0] + y.range[1]) / 2;
  return [
    [first, clamp(heightAt(first), ...y.range)],
    [last, clamp(heightAt(last), ...y.range)],
  ];
}
