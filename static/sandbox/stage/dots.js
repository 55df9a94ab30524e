/** The points of one plot: SVG while they are few, and a cloud under the marked ones when they are many. */

import { changeDetector, darkScheme } from "../../common/dom.js";
import { Cloud, INKS } from "./cloud.js";
import { circle, GROUP_SHAPES, MARKERS, paintPaths } from "./shapes.js";

export const MOST_SVG_POINTS = 400;

/**
 * @typedef {object} Look
 * @property {number} radius
 * @property {number[]} excluded
 * @property {Record<string, number[]>} marked rows, by the role of what is drawn around them
 * @property {number[]} [groups] each row's group, or -1
 * @property {Gappy} [sizes] from 0 to 1
 * @property {number} [dragged]
 */

export class Dots {
  #cloudChanged = changeDetector();

  /**
   * @param {SVGGElement} group
   * @param {HTMLCanvasElement} canvas
   */
  constructor(group, canvas) {
    this.group = group;
    this.cloud = new Cloud(canvas);
  }

  /**
   * @param {import("../../scene/view.js").Places} places
   * @param {import("./curves.js").Scales} scales
   * @param {Look} look
   */
  paint(places, scales, look) {
    const [[xs, ys], { x, y }, { groups, sizes, marked, dragged = -1 }] = [places, scales, look];
    const dense = xs.length > MOST_SVG_POINTS;
    const base = look.radius * (xs.length > 200 ? 0.55 : xs.length > 70 ? 0.7 : 0.95);
    /** @type {Record<string, string>} In painting order: halos go under the points. */
    const paths = { selected: "", hovered: "" };
    const draw = (
      /** @type {string} */ role,
      /** @type {import("./shapes.js").Shape} */ shape,
      row = 0,
      clearance = 0,
    ) => {
      const [left, top] = [x.pixel(xs[row]), y.pixel(ys[row])];
      if (!(left > -20 && left < x.length + 20 && top > -20 && top < y.length + 20)) return;
      const radius = sizes ? Math.round(base * 5 * Math.sqrt(1 + 35 * (sizes[row] ?? 0))) / 10 : base;
      paths[role] = (paths[role] ?? "") + shape(left, top, radius + clearance, 0.75 * base);
    };

    const excluded = new Set(look.excluded);
    for (const row of dense ? this.#standingOut(look) : xs.keys()) {
      const group = groups?.[row] ?? -1;
      const role = `point${group < 0 ? "" : ` group-${group}`}${excluded.has(row) ? " excluded" : ""}`;
      draw(role, GROUP_SHAPES[group] ?? circle, row);
    }
    for (const [role, rows] of Object.entries(marked)) {
      if (rows.length > MOST_SVG_POINTS) continue;
      for (const row of rows)
        draw(role, MARKERS[role], row, role === "high_leverage" ? clearanceOf(row, marked) : 0);
    }
    paintPaths(this.group, Object.entries(paths));

    // While one point is dragged the rest of the cloud stands still.
    const content = !dense ? [] : dragged < 0 ? [xs, ys, groups, look.excluded, marked.selected] : [dragged];
    if (!this.#cloudChanged(...content, ...x.range, ...y.range, x.length, y.length, darkScheme.matches))
      return;
    if (dense) this.cloud.paint(places, scales, inksOf(xs.length, look), dragged);
    else this.cloud.hide();
  }

  /** @param {Look} look */
  #standingOut({ excluded, marked, sizes = [] }) {
    const large = [];
    for (let row = 0; row < sizes.length; row++) if ((sizes[row] ?? 0) > 0.15) large.push(row);
    large.sort((a, b) => Number(sizes[b]) - Number(sizes[a]));
    const lists = [excluded, ...Object.values(marked), large.slice(0, MOST_SVG_POINTS)];
    return new Set(lists.filter((rows) => rows.length <= MOST_SVG_POINTS).flat());
  }
}

/**
 * How far the other marks around a point reach, so that its fulcrum goes below them.
 * @param {number} row
 * @param {Look["marked"]} marked
 */
function clearanceOf(row, { influential, outlier, selected }) {
  if (influential?.includes(row) || outlier?.includes(row)) return 13;
  return selected.length <= MOST_SVG_POINTS && selected.includes(row) ? 4 : 0;
}

/**
 * @param {number} count
 * @param {Look} look
 */
function inksOf(count, { groups = [], excluded, marked }) {
  const inks = new Uint8Array(count);
  for (let row = 0; row < groups.length; row++) inks[row] = groups[row] + 1;
  for (const row of excluded) inks[row] = INKS.indexOf("axis");
  for (const row of marked.selected) inks[row] = INKS.indexOf("selected");
  return inks;
}

/**
 * The row nearest to a pixel, and how far it is.
 * @param {import("../../scene/view.js").Places} places
 * @param {import("./curves.js").Scales} scales
 * @param {Pair} pixel
 */
export function nearest([xs, ys], { x, y }, [left, top]) {
  let [row, least] = [-1, Infinity];
  for (let i = 0; i < xs.length; i++) {
    const squared = (x.pixel(xs[i]) - left) ** 2 + (y.pixel(ys[i]) - top) ** 2;
    if (squared <= least) {
      row = i;
      least = squared;
    }
  }
  return { row, distance: Math.sqrt(least) };
}
