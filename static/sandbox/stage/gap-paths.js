/** The gaps between points and lines, drawn as segments or squares: residuals, deviations and highlighted terms. */

import { clamp, interpolate } from "../../scene/scale.js";
import { MARGIN, pathOf, px } from "./curves.js";
import { heightOnOwnCurve } from "./group-lines.js";

/** More segments than this look like a solid block, so an evenly spaced sample of them is drawn. */
const MOST_GAPS = 500;

/** @typedef {(x: number, row: number, y: number) => number} Height One end of the gap of the point at (x, y). */
/** @typedef {{part: string, centre: Pair}} Highlight A term of the hand calculation, and the two means. */

/** @type {Height} */
const atPoint = (_x, _row, y) => y;

/**
 * @param {import("./plot.js").Plot} plot
 * @param {import("./picture.js").Picture} picture
 * @param {Mark[]} curves the fit, with a curve for each group where the stage shows groups
 * @returns {import("./curves.js").Path[]}
 */
export function gapPaths(plot, { scene, frame, highlight }, curves) {
  const count = plot.places[0].length;
  const stride = Math.ceil(count / MOST_GAPS);
  const excluded = new Set(scene.excluded);
  const sample = [];
  for (let row = 0; row < count; row += stride) if (!excluded.has(row)) sample.push(row);
  const gaps = new Gaps(plot, sample);
  const note = count > MOST_GAPS ? " (a sample)" : "";

  const paths = [];
  if (frame.guessing && scene.guess) {
    const [[x0, y0], [x1, y1]] = scene.guess.handles;
    /** @type {Mark} */
    const line = { shape: "line", role: "guess", x: [x0, x1], y: [y0, y1] };
    paths.push(
      { role: "squares", d: gaps.squares(interpolate(line)), label: `Squared residuals${note}` },
      { role: "guess", d: pathOf(line, plot.scales), label: "Your line" },
    );
  }
  if (!curves.length) return paths;
  if (highlight) return [...paths, ...highlightPaths(highlight, gaps, curves[0])];

  const fitted = heightOnOwnCurve(scene, curves);
  const baseline = frame.marks?.find(({ role }) => role === "baseline");
  if (baseline) {
    const mean = interpolate(baseline);
    paths.push(
      { role: "total", d: gaps.segments(atPoint, mean, -3), label: `Total${note}` },
      { role: "explained", d: gaps.segments(fitted, mean, 3), label: "Explained" },
    );
  }
  if (baseline || scene.layers.includes("residuals"))
    return [...paths, { role: "residual", d: gaps.segments(atPoint, fitted), label: `Residual${note}` }];
  const selected = new Gaps(plot, scene.selected.slice(0, MOST_GAPS));
  return [...paths, { role: "residual", d: selected.segments(atPoint, fitted) }];
}

/** @type {(highlight: Highlight, gaps: Gaps, curve: Mark) => import("./curves.js").Path[]} */
function highlightPaths({ part, centre: [xMean, yMean] }, gaps, curve) {
  const { scales } = gaps.plot;
  const fitted = interpolate(curve);
  /** @type {(x: number[], y: number[]) => string} */
  const through = (x, y) => pathOf({ shape: "path", role: "", x, y }, scales);
  const upright = through([xMean, xMean], scales.y.range);
  const level = through(scales.x.range, [yMean, yMean]);
  const xNext = xMean + scales.x.step;
  const [xCentre, yCentre] = [scales.x.pixel(xMean), scales.y.pixel(yMean)];
  const toMeanX = px(clamp(xCentre, -MARGIN, scales.x.length + MARGIN));
  const mean = () => yMean;
  /** The rectangles between the centre and the points whose product of deviations has this sign. */
  const rectangles = (/** @type {number} */ sign) =>
    gaps.draw(atPoint, mean, (left, top, end) =>
      (left - xCentre) * (yCentre - top) * sign > 0
        ? `M${px(xCentre)} ${px(end)}H${px(left)}V${px(top)}H${px(xCentre)}z`
        : "",
    );
  /** @type {Record<string, () => Record<string, string>>} Each part's paths, by role. */
  const parts = {
    "x-mean": () => ({ highlight: upright }),
    "y-mean": () => ({ highlight: level }),
    "x-deviations": () => ({
      baseline: upright,
      "highlight thin": gaps.draw(atPoint, atPoint, (left, top) => `M${px(left)} ${px(top)}H${toMeanX}`),
    }),
    "y-deviations": () => ({ baseline: level, "highlight thin": gaps.segments(atPoint, mean) }),
    products: () => ({
      "product-up": rectangles(1),
      "product-down": rectangles(-1),
      baseline: upright + level,
    }),
    slope: () => ({ highlight: through([xMean, xNext, xNext], [yMean, yMean, fitted(xNext)]) }),
    intercept: () => ({ highlight: through([0, 0], [0, fitted(0)]) + pathOf(curve, scales) }),
    residuals: () => ({ "highlight thin": gaps.segments(atPoint, fitted) }),
    squares: () => ({ squares: gaps.squares(fitted) }),
    line: () => ({ "highlight wide": pathOf(curve, scales) }),
  };
  return Object.entries(parts[part]()).map(([role, d]) => ({ role, d }));
}

/** Makes SVG path data with one shape for each of some rows. */
class Gaps {
  /**
   * @param {import("./plot.js").Plot} plot
   * @param {number[]} rows
   */
  constructor(plot, rows) {
    this.plot = plot;
    this.rows = rows;
  }

  /** @type {(from: Height, to: Height, shift?: number) => string} `shift` moves the segments sideways, in pixels. */
  segments(from, to, shift = 0) {
    return this.draw(from, to, (left, start, end) => `M${px(left + shift)} ${px(start)}V${px(end)}`);
  }

  /** @param {Height} line Each square extends toward the middle of the plot, where there is room for it. */
  squares(line) {
    return this.draw(atPoint, line, (left, start, end) => {
      const side = px(Math.abs(end - start));
      const edge = left < this.plot.scales.x.length / 2 ? left : left - side;
      return `M${px(edge)} ${px(Math.min(start, end))}h${side}v${side}h${-side}z`;
    });
  }

  /** @type {(from: Height, to: Height, shape: (left: number, start: number, end: number) => string) => string} */
  draw(from, to, shape) {
    const [xs, ys] = this.plot.places;
    const { x, y } = this.plot.scales;
    let path = "";
    for (const row of this.rows) {
      const left = x.pixel(xs[row]);
      const start = y.pixel(from(xs[row], row, ys[row]));
      const end = y.pixel(to(xs[row], row, ys[row]));
      if (x.shows(left, MARGIN) && Number.isFinite(start + end))
        path += shape(left, clamp(start, -1e4, 1e4), clamp(end, -1e4, 1e4));
    }
    return path;
  }
}
