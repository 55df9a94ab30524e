/** The gaps between points and lines, drawn as segments or as true squares. */

import { interpolate, nearStage, px } from "./curves.js";

/** Past this many, segments are a solid block; an even share of them shows the same. */
export const MOST_GAPS = 500;

/** @typedef {(row: number) => number} Height */

export class Gaps {
  /**
   * @param {import("../../scene/view.js").Places} places
   * @param {import("./curves.js").Scales} scales
   * @param {number[]} excluded
   */
  constructor([xs, ys], scales, excluded) {
    const left = new Set(excluded);
    const stride = Math.ceil(xs.length / MOST_GAPS);
    this.rows = Array.from({ length: Math.ceil(xs.length / stride) || 0 }, (_, i) => i * stride).filter(
      (row) => !left.has(row),
    );
    this.xs = xs;
    this.scales = scales;
    /** @type {Height} */
    this.point = (row) => ys[row];
  }

  /**
   * @param {Mark} mark
   * @returns {Height}
   */
  on(mark) {
    const height = interpolate(mark);
    return (row) => height(this.xs[row]);
  }

  /**
   * @param {Height} from
   * @param {Height} to
   * @param {{shift?: number, rows?: number[]}} options shift sets segments side by side, in pixels
   */
  segments(from, to, { shift = 0, rows = this.rows } = {}) {
    return this.#each(rows, from, to, (left, start, end) => `M${px(left + shift)} ${px(start)}V${px(end)}`);
  }

  /**
   * Each opens toward the middle of the stage, where there is room for it.
   * @param {Height} from
   * @param {Height} to
   */
  squares(from, to) {
    return this.#each(this.rows, from, to, (left, start, end) => {
      const side = px(Math.abs(end - start));
      const edge = left < this.scales.x.length / 2 ? left : left - side;
      return `M${px(edge)} ${px(Math.min(start, end))}h${side}v${side}h${-side}z`;
    });
  }

  /**
   * Horizontal segments from each point to an x.
   * @param {number} centre
   */
  across(centre) {
    const { x } = this.scales;
    const end = px(nearStage(x.pixel(centre), x.length));
    return this.#each(this.rows, this.point, this.point, (left, top) => `M${px(left)} ${px(top)}H${end}`);
  }

  /**
   * The rectangle between each point and the centre, for the points whose product of deviations has this sign.
   * @param {Pair} centre
   * @param {1 | -1} sign
   */
  rectangles(centre, sign) {
    const middle = this.scales.x.pixel(centre[0]);
    return this.#each(
      this.rows,
      this.point,
      () => centre[1],
      (left, top, level) =>
        (left - middle) * (level - top) * sign > 0
          ? `M${px(middle)} ${px(level)}H${px(left)}V${px(top)}H${px(middle)}z`
          : "",
    );
  }

  /**
   * @param {number[]} rows
   * @param {Height} from
   * @param {Height} to
   * @param {(left: number, start: number, end: number) => string} draw
   */
  #each(rows, from, to, draw) {
    const { x, y } = this.scales;
    let path = "";
    for (const row of rows) {
      const [left, start, end] = [x.pixel(this.xs[row]), y.pixel(from(row)), y.pixel(to(row))];
      if (left === nearStage(left, x.length) && Number.isFinite(start + end)) {
        path += draw(
          left,
          .../** @type {Pair} */ ([start, end].map((top) => Math.max(-1e4, Math.min(1e4, top)))),
        );
      }
    }
    return path;
  }
}
