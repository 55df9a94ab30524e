/** Finds room for the words beside marked points, such as "pulls the line". The server writes the words. */

import { clamp, interpolate } from "../../scene/scale.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Box in the plot's pixels */
/** @typedef {Box & {role: string, text: string}} Callout */

const FONT_SIZE = 12;
/** The key explains the other marks of the same kind. */
const MOST_OF_A_KIND = 2;
/** How far a point's mark reaches beyond its edge, with a little air. */
const MARK_REACH = 11;
/** @type {Pair[]} The sides of the point to try, in order: right, left, above, below, then the corners. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

/**
 * A callout is left out where it would leave the plot, or cover a point, a handle or another callout.
 * @param {import("./main-plot.js").MainPlot} plot
 * @param {Pick<Frame, "flags" | "curve">} frame
 * @param {Box[]} [reserved] also kept clear
 * @returns {Callout[]}
 */
export function placeCallouts(plot, { flags = [], curve }, reserved = []) {
  const { size, places, scales } = plot;
  const reach = size.radius + MARK_REACH;
  /** @type {(row: number) => Pair} */
  const pixelOf = (row) => [scales.x.pixel(places[0][row]), scales.y.pixel(places[1][row])];
  const marks = [
    ...flags.flatMap(({ rows }) => rows.map(pixelOf)),
    ...plot.handles.map(({ pixel }) => pixel),
  ];
  /** @type {Callout[]} */
  const placed = [];
  for (const { role, rows, callout: text } of flags) {
    // Measuring the text would force a layout, so its width is a generous estimate.
    const width = (0.56 * text.length + 0.4) * FONT_SIZE * size.typeScale;
    const height = 1.4 * FONT_SIZE * size.typeScale;
    for (const [left, top] of rows.slice(0, MOST_OF_A_KIND).map(pixelOf)) {
      if (!scales.x.shows(left) || !scales.y.shows(top)) continue;
      const free = SIDES.map((side) => boxBeside([left, top], side, reach, { width, height }))
        // Above or below a point near an edge, the words slide along to stay in the plot.
        .map((box) => ({ ...box, left: clamp(box.left, 0, size.width - width) }))
        .filter(
          (box) =>
            isInside(box, size) &&
            ![...reserved, ...placed].some((other) => overlap(box, other)) &&
            !marks.some(([x, y]) => distance(box, x, y) < reach - 1),
        );
      const clear = withoutPoints(free, plot);
      const best = clear.find((box) => !curve || !crosses(curve, box, scales)) ?? clear[0];
      if (best) placed.push({ ...best, role, text });
    }
  }
  return placed;
}

/** @type {(point: Pair, side: Pair, reach: number, size: {width: number, height: number}) => Box} */
function boxBeside([left, top], [across, down], reach, { width, height }) {
  const gap = reach / Math.hypot(across, down);
  return {
    left: left + across * (gap + width / 2) - width / 2,
    top: top + down * (gap + height / 2) - height / 2,
    width,
    height,
  };
}

/** @type {(box: Box, size: {width: number, height: number}) => boolean} */
const isInside = ({ left, top, width, height }, size) =>
  left >= 0 && top >= 0 && left + width <= size.width && top + height <= size.height;

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** @type {(box: Box, x: number, y: number) => number} */
const distance = ({ left, top, width, height }, x, y) =>
  Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height));

/** @type {(boxes: Box[], plot: import("./plot.js").Plot) => Box[]} It passes over the points only once. */
function withoutPoints(boxes, plot) {
  if (!boxes.length) return boxes;
  const margin = plot.size.radius + 2;
  const from = Math.min(...boxes.map(({ left }) => left)) - margin;
  const to = Math.max(...boxes.map(({ left, width }) => left + width)) + margin;
  const highest = Math.min(...boxes.map(({ top }) => top)) - margin;
  const lowest = Math.max(...boxes.map(({ top, height }) => top + height)) + margin;
  const clear = new Set(boxes);
  plot.eachVisible((_, x, y) => {
    if (x < from || x > to || y < highest || y > lowest) return;
    for (const box of clear) if (distance(box, x, y) < margin) clear.delete(box);
  });
  return [...clear];
}

/** @type {(curve: Mark, box: Box, scales: import("./curves.js").Scales) => boolean} */
function crosses(curve, { left, top, width, height }, { x, y }) {
  const heightAt = interpolate(curve);
  const ends = [left, left + width].map((pixel) => y.pixel(heightAt(x.value(pixel))));
  return Math.min(...ends) < top + height && Math.max(...ends) > top;
}
