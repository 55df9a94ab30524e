/** What the stage paints, taken at one size and in the light theme, whatever the screen has. */

import { byId, find, findAll, svg } from "../common/dom.js";
import { MOST_SVG_POINTS } from "../stage/dots.js";
import { copyShapes, lightTheme } from "./standalone.js";

export const WIDTH = 660;
const SIZES = [
  { width: WIDTH, height: 380, radius: 5, typeScale: 1 },
  { width: WIDTH, height: 110, radius: 3.6, typeScale: 1 },
];
/** Handles are for working the stage, and say nothing about the data. */
const HANDLES = ".grip, .hovered";
/** How many points must share a spot for each further coat of ink. */
const COATS = [1, 2, 4, 8, 16, 32];

/** @typedef {ReturnType<typeof copyPlot>} PlotCopy */

/**
 * The stage is repainted, copied and put back within one task, so the screen never shows it.
 * @param {import("../stage/stage.js").Stage} stage
 */
export function snapshot(stage) {
  const [plots, figure, theme] = [[stage.plot, stage.residualPlot], byId("figure"), lightTheme()];
  const own = plots.map(({ width, height, radius, typeScale }) => ({ width, height, radius, typeScale }));
  const ownStyle = figure.style.cssText;
  const paintAt = (/** @type {typeof SIZES} */ sizes) => {
    for (const [i, plot] of plots.entries()) Object.assign(plot, sizes[i]);
    stage.paint();
  };
  try {
    for (const [name, value] of Object.entries({ ...theme, "--stroke": "1px" }))
      figure.style.setProperty(name, value);
    paintAt(SIZES);
    const frame = stage.measure();
    const inks = inksOf(stage.store.scene, frame, theme);
    const [main, residuals] = plots.map((plot) => copyPlot(plot, inks));
    const solid = find("#solid-range", SVGElement).cloneNode(true);
    const hatch = find("#hatch", SVGElement).cloneNode(true);
    find("path", SVGElement, /** @type {Element} */ (hatch)).setAttribute("stroke", theme["--paper"]);
    return { theme, frame, main, residuals, key: copyKey(), ramp: copyRamp(), defs: [solid, hatch] };
  } finally {
    figure.style.cssText = ownStyle;
    paintAt(own);
  }
}

/**
 * @param {import("../stage/plot.js").Plot} plot
 * @param {(row: number) => string} inks
 */
function copyPlot(plot, inks) {
  const { area, width, height, places, scales } = plot;
  const shapes = (/** @type {string} */ selector) =>
    findAll(selector, SVGElement, area)
      .flatMap(copyShapes)
      .filter((shape) => !shape.matches(HANDLES));
  const [xs, ys] = places;
  const inView = (/** @type {number} */ value, /** @type {Pair} */ [low, high]) =>
    !(value < low || value > high);
  let outside = 0;
  for (let row = 0; row < xs.length; row++)
    if (
      Number.isFinite(xs[row] + ys[row]) &&
      !(inView(xs[row], scales.x.range) && inView(ys[row], scales.y.range))
    )
      outside++;
  const cloud = xs.length > MOST_SVG_POINTS ? cloudOf(plot, inks) : [];
  const tick = (/** @type {string} */ axis) =>
    findAll(`text.${axis}`, SVGElement, plot.grid).map((label) => ({
      label: label.textContent ?? "",
      at: Number(label.getAttribute(axis)),
    }));
  return {
    width,
    height,
    outside,
    shapes: [...shapes("#map, .grid"), ...cloud, ...shapes(".marks")],
    xTicks: tick("x"),
    yTicks: tick("y"),
  };
}

/**
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {Record<string, string>} theme
 * @returns {(row: number) => string} the colour of a row in a dense cloud
 */
function inksOf(scene, frame, theme) {
  const [excluded, selected] = [new Set(scene.excluded), new Set(scene.selected)];
  return (row) => {
    if (selected.has(row)) return theme["--selected"];
    if (excluded.has(row)) return theme["--axis"];
    const group = frame.groups?.codes[row] ?? -1;
    return theme[group < 0 ? "--point" : `--group-${group}`];
  };
}

/**
 * The stage stamps a dense cloud into pixels of its own theme. This one stays sharp when enlarged,
 * and has a dot for each spot rather than each row, so that its size is bounded by the plot's area.
 * @param {import("../stage/plot.js").Plot} plot
 * @param {(row: number) => string} inks
 */
function cloudOf({ places: [xs, ys], scales: { x, y }, width, height }, inks) {
  const [size, opacity, cell] =
    xs.length > 20_000 ? [2.4, 0.3, 2] : xs.length > 3000 ? [3, 0.45, 1] : [4.6, 0.6, 1];
  /** @type {Map<string, Map<number, {count: number, dot: string}>>} By ink, then by spot. */
  const spots = new Map();
  for (let row = 0; row < xs.length; row++) {
    const [left, top] = [x.pixel(xs[row]), y.pixel(ys[row])];
    if (!(left >= 0 && left <= width && top >= 0 && top <= height)) continue;
    const [ink, place] = [inks(row), Math.floor(top / cell) * 2 * width + Math.floor(left / cell)];
    const ofInk = spots.get(ink) ?? new Map();
    const spot = ofInk.get(place) ?? { count: 0, dot: `M${left.toFixed(1)} ${top.toFixed(1)}h0` };
    spot.count++;
    spots.set(ink, ofInk.set(place, spot));
  }
  const look = { class: "cloud", "stroke-width": size, "stroke-opacity": opacity, "stroke-linecap": "round" };
  return COATS.flatMap((least) =>
    [...spots].flatMap(([stroke, ofInk]) => {
      const dots = [...ofInk.values()].filter(({ count }) => count >= least).map(({ dot }) => dot);
      // Outlining one path of many thousands of dots takes a renderer far longer than many short ones.
      const paths = [];
      while (dots.length) paths.push(svg("path", { d: dots.splice(-200).join("") }));
      return paths.length ? [svg("g", { ...look, stroke }, ...paths)] : [];
    }),
  );
}

function copyKey() {
  return findAll("#legend li", HTMLElement).map((item) => ({
    label: item.textContent ?? "",
    shapes: copyShapes(item),
  }));
}

/** The influence map's scale: each shade, and the value at which the next one starts. */
function copyRamp() {
  const shades = findAll("#map-key .ramp > span", HTMLElement);
  const paths = shades.map(({ className }, i) =>
    svg("path", { class: className, d: `M${56 * i} 0h56v10h-56z` }),
  );
  const holder = byId("figure").appendChild(svg("svg", { class: "marks" }, ...paths));
  const shapes = copyShapes(holder);
  holder.remove();
  return {
    title: document.querySelector("#map-key p")?.textContent ?? "",
    shapes,
    steps: shades.map((shade, i) => ({ label: shade.textContent ?? "", at: 56 * (i + 1) })),
  };
}
