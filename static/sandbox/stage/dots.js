/** The points of one plot. A few are drawn in SVG. Many are drawn as a cloud, with the marked ones in SVG on top. */

import { changeDetector, darkScheme, svg } from "../../common/dom.js";
import { colourCodes, paintCloud } from "./cloud.js";
import { circle, GROUP_SHAPES, MARKERS, paintPaths } from "./shapes.js";

export const MOST_SVG_POINTS = 400;

/**
 * @typedef {object} DotStyle
 * @property {number[]} excluded
 * @property {Record<string, number[]>} marked rows, by the role of the marker that is drawn around them
 * @property {number[]} [groups] each row's group, or -1
 * @property {Frame["sizes"]} [sizes] from 0 to 1
 * @property {number} [dragged]
 * @property {Map<number, import("./shapes.js").Shape>} [offScale] the arrow of each row that is off the scale
 */

export class Dots {
  #cloudChanged = changeDetector();
  group = svg("g");

  /** @param {import("./plot.js").Plot} plot */
  constructor(plot) {
    this.plot = plot;
  }

  /** @param {DotStyle} style */
  paint(style) {
    const { groups, excluded, marked, dragged = -1 } = style;
    const { plot } = this;
    const [xs, ys] = plot.places;
    const { x, y } = plot.scales;
    const dense = xs.length > MOST_SVG_POINTS;
    paintPaths(this.group, pointPaths(plot, dense ? notableRows(style) : xs.keys(), style));

    // While one point is dragged, the rest of the cloud needs no repainting.
    const content = dragged < 0 ? [xs, ys, groups, excluded, marked.selected] : [dragged];
    if (
      !this.#cloudChanged(dense, ...content, ...x.range, ...y.range, x.length, y.length, darkScheme.matches)
    )
      return;
    if (dense) paintCloud(plot, colourCodes(xs.length, style), dragged);
    plot.canvas.toggleAttribute("hidden", !dense);
  }
}

/**
 * One path for each role.
 * @param {import("./plot.js").Plot} plot
 * @param {Iterable<number>} rows
 * @param {DotStyle} style
 */
function pointPaths({ places: [xs, ys], scales: { x, y }, size }, rows, style) {
  const { groups, sizes, marked } = style;
  const base = size.radius * (xs.length > 200 ? 0.55 : xs.length > 70 ? 0.7 : 0.95);
  /** @type {Record<string, string>} These two come first, so that they are painted under the points. */
  const paths = { selected: "", hovered: "" };
  /** @type {(role: string, shape: import("./shapes.js").Shape, row: number) => void} */
  const draw = (role, shape, row) => {
    const [left, top] = [x.pixel(xs[row]), y.pixel(ys[row])];
    if (!x.shows(left, 20) || !y.shows(top, 20)) return;
    const radius = sizes ? Math.round(base * 5 * Math.sqrt(1 + 35 * (sizes[row] ?? 0))) / 10 : base;
    paths[role] = (paths[role] ?? "") + shape(left, top, radius);
  };

  const excluded = new Set(style.excluded);
  for (const row of rows) {
    const group = groups?.[row] ?? -1;
    const role = `point${group < 0 ? "" : ` group-${group}`}${excluded.has(row) ? " excluded" : ""}`;
    const shape = style.offScale?.get(row) ?? GROUP_SHAPES[group] ?? circle;
    // In a path of its own, the dragged point leaves the others' path as it was.
    draw(row === style.dragged ? `${role} dragged` : role, shape, row);
  }
  for (const [role, markedRows] of Object.entries(marked)) {
    if (markedRows.length <= MOST_SVG_POINTS) for (const row of markedRows) draw(role, MARKERS[role], row);
  }
  return Object.entries(paths).map(([role, d]) => ({ role, d }));
}

/** @param {DotStyle} style */
function notableRows({ excluded, marked, sizes = [], offScale = new Map() }) {
  const large = [];
  for (let row = 0; row < sizes.length; row++) if ((sizes[row] ?? 0) > 0.15) large.push(row);
  large.sort((a, b) => Number(sizes[b]) - Number(sizes[a]));
  const arrows = [...offScale.keys()].slice(0, MOST_SVG_POINTS);
  const lists = [excluded, arrows, ...Object.values(marked), large.slice(0, MOST_SVG_POINTS)];
  return new Set(lists.filter((rows) => rows.length <= MOST_SVG_POINTS).flat());
}
