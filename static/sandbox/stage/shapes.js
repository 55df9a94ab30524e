/** The outlines of points and of their markers, and groups of SVG paths and labels that are repainted in place. */

import { setAttributes, setText, svg } from "../../common/dom.js";
import { px } from "./curves.js";

/** @typedef {(x: number, y: number, radius: number) => string} Shape */

/** @type {Shape} */
export const circle = (x, y, r) =>
  `M${px(x - r)} ${px(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/**
 * @param {Pair[]} corners in radii
 * @returns {Shape}
 */
const polygon =
  (...corners) =>
  (x, y, r) =>
    `M${corners.map(([dx, dy]) => `${px(x + dx * r)} ${px(y + dy * r)}`).join("L")}z`;

export const square = polygon([-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]);
const diamond = polygon([0, -1.3], [1.3, 0], [0, 1.3], [-1.3, 0]);
const triangle = polygon([0, -1.35], [1.25, 0.85], [-1.25, 0.85]);

/** @type {Record<"up" | "down", Shape>} Drawn in place of a point that lies beyond an edge. The tip is at the edge. */
export const OFF_SCALE = {
  up: (x, y) => `M${px(x)} ${px(y + 1)}l6 7h-4v7h-4v-7h-4z`,
  down: (x, y) => `M${px(x)} ${px(y - 1)}l6 -7h-4v-7h-4v7h-4z`,
};

/** Groups differ in shape as well as colour. */
export const GROUP_SHAPES = [
  circle,
  triangle,
  square,
  diamond,
  polygon([0, 1.35], [1.25, -0.85], [-1.25, -0.85]),
  polygon([-1.1, -1.1], [1.1, 1.1], [1.1, -1.1], [-1.1, 1.1]),
];

/** @type {Record<string, Shape>} What is drawn around a point of radius r, by role. */
export const MARKERS = {
  selected: (x, y, r) => circle(x, y, r + 5),
  hovered: (x, y, r) => circle(x, y, r + 5),
  high_leverage: (x, y, r) => square(x, y, r + 7),
  outlier: (x, y, r) => diamond(x, y, r + 4.5),
  influential: (x, y, r) => circle(x, y, r + 8),
  changed: (x, y, r) => `M${px(x + r + 2)} ${px(y - r - 5)}h7m-5.3 -3l3.6 6m0 -6l-3.6 6`,
};

/**
 * Hatches the influence map's falling shades, so that they differ from the rising ones without colour.
 * @param {import("./curves.js").Path[]} paths
 */
export const withHatching = (paths) =>
  paths.flatMap((path) => (path.role.startsWith("map-down") ? [path, { ...path, role: "map-hatch" }] : path));

/**
 * Gives the group this many children. It reuses those that it has, since new ones would each need a style and a box.
 * @type {(group: Element, tag: "path" | "text", count: number) => HTMLCollection}
 */
function childrenFor(group, tag, count) {
  const { children } = group;
  while (children.length < count) group.append(svg(tag));
  while (children.length > count) group.lastElementChild?.remove();
  return children;
}

/** @type {(group: Element, paths: import("./curves.js").Path[]) => void} */
export function paintPaths(group, paths) {
  const drawn = paths.filter(({ d }) => d);
  const elements = childrenFor(group, "path", drawn.length);
  for (const [i, { role, d }] of drawn.entries()) setAttributes(elements[i], { class: role, d });
}

/** @type {(group: Element, labels: {role: string, x: number, y: number, text: string}[]) => void} */
export function paintLabels(group, labels) {
  const elements = childrenFor(group, "text", labels.length);
  for (const [i, { role, x, y, text }] of labels.entries())
    setText(setAttributes(elements[i], { class: role, x, y }), text);
}
