/** Marks as SVG paths. */

import { clamp, interpolate } from "../../scene/scale.js";

/** @typedef {Record<"x" | "y", import("../../scene/scale.js").Scale>} Scales */
/** @typedef {{role: string, d: string, label?: string}} Path The role is its CSS class, and the label is for the key. */

/** Browsers draw dashes slowly, and then wrongly, on lines that run far off the page. */
export const MARGIN = 400;

/** @param {number} pixel */
export const px = (pixel) => Math.round(pixel * 10) / 10;

/** @type {(marks: Mark[], scales: Scales) => Path[]} */
export const markPaths = (marks, scales) =>
  marks.map((mark) => ({ role: mark.role, d: pathOf(mark, scales) }));

/**
 * @param {Mark} mark
 * @param {Scales} scales
 */
export function pathOf(mark, { x, y }) {
  if (mark.shape === "line")
    return pathOf({ ...mark, shape: "path", x: x.range, y: x.range.map(interpolate(mark)) }, { x, y });
  let path = "";
  /** @type {Pair | null} */
  let last = null;
  /** @type {(pen: "M" | "L", left: number, top: number) => void} */
  const to = (pen, left, top) => {
    path += `${pen}${px(clamp(left, -MARGIN, x.length + MARGIN))} ${px(clamp(top, -MARGIN, y.length + MARGIN))}`;
  };
  for (let i = 0; i < mark.x.length; i++) {
    const [left, top] = [x.pixel(mark.x[i] ?? NaN), y.pixel(mark.y[i] ?? NaN)];
    if (!Number.isFinite(left + top)) {
      last = null;
      continue;
    }
    if (mark.shape === "dots") path += `M${px(left)} ${px(top)}h0`;
    else if (!last) to("M", left, top);
    else {
      // A corner where the line crosses the margin keeps a steep line at its true angle.
      for (const edge of top > last[1] ? [-MARGIN, y.length + MARGIN] : [y.length + MARGIN, -MARGIN]) {
        const share = (edge - last[1]) / (top - last[1]);
        if (share > 0 && share < 1) to("L", last[0] + share * (left - last[0]), edge);
      }
      to("L", left, top);
    }
    last = [left, top];
  }
  return path;
}
