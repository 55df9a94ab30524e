/** Marks as SVG paths, and the height of a drawn curve. */

/** @typedef {{x: import("../../scene/scale.js").Scale, y: import("../../scene/scale.js").Scale}} Scales */

/** Browsers draw dashes slowly, and then wrongly, on lines that run far off the page. */
const MARGIN = 400;

/** @param {number} pixel */
export const px = (pixel) => Math.round(pixel * 10) / 10;

/**
 * The mark's y at any x. A line runs on for ever; a path has no height beyond its ends.
 * @param {Mark} mark with x in rising order
 * @returns {(x: number) => number}
 */
export function interpolate({ shape, x: xs, y: ys }) {
  return (x) => {
    let [left, right] = [0, xs.length - 1];
    if (shape !== "line" && !(x >= Number(xs[left]) && x <= Number(xs[right]))) return NaN;
    while (right - left > 1) {
      const middle = (left + right) >> 1;
      if (Number(xs[middle]) <= x) left = middle;
      else right = middle;
    }
    const share = (x - Number(xs[left])) / (Number(xs[right]) - Number(xs[left]));
    return (ys[left] ?? NaN) * (1 - share) + (ys[right] ?? NaN) * share;
  };
}

/**
 * @param {number} pixel
 * @param {number} length
 */
export const nearStage = (pixel, length) => Math.max(-MARGIN, Math.min(length + MARGIN, pixel));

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
  const to = (/** @type {string} */ pen, /** @type {number} */ left, /** @type {number} */ top) => {
    path += `${pen}${px(nearStage(left, x.length))} ${px(nearStage(top, y.length))}`;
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
      // Stopping where it crosses the margin keeps a steep line's true angle.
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
