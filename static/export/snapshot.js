/** What the stage paints, taken at one size and in the light theme, with nothing selected, whatever the screen has. */

import { byId, find, findAll, setAttributes, svg } from "../common/dom.js";
import { MOST_SVG_POINTS } from "../sandbox/stage/dots.js";
import { Store } from "../scene/store.js";
import { cloudOf, inksOf } from "./dense.js";
import { copyShapes, lightTheme } from "./standalone.js";

export const WIDTH = 660;
const SIZES = [
  { width: WIDTH, height: 380, radius: 5, typeScale: 1 },
  { width: WIDTH, height: 110, radius: 3.6, typeScale: 1 },
];
const EDGE = { class: "edge", stroke: "white", "stroke-width": 5 };
const SHADE_WIDTH = 56;
/** Handles are for working the stage, and say nothing about the data. */
const HANDLES = ".grip, .hovered";

/** @typedef {ReturnType<typeof copyPlot>} PlotCopy */

/**
 * The stage is repainted, copied and put back within one task, so the screen never shows it.
 * @param {import("../sandbox/stage/stage.js").Stage} stage
 */
export function snapshot(stage) {
  const [plots, figure, theme] = [[stage.plot, stage.residualPlot], byId("figure"), lightTheme()];
  const own = plots.map(({ width, height, radius, typeScale }) => ({ width, height, radius, typeScale }));
  const [ownStyle, { store, filter }] = [figure.style.cssText, stage];
  const paintAt = (/** @type {typeof SIZES} */ sizes) => {
    for (const [i, plot] of plots.entries()) Object.assign(plot, sizes[i]);
    stage.residualPlot.skipEasing();
    stage.paint();
  };
  try {
    for (const [name, value] of Object.entries({ ...theme, "--stroke": "1px" }))
      figure.style.setProperty(name, value);
    stage.store = new Store({ ...store.scene, selected: [] });
    stage.filter = (frame) => unselected(filter?.(frame) ?? frame);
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
    Object.assign(stage, { store, filter });
    paintAt(own);
  }
}

/** @type {(frame: Frame) => Frame} Less the line that a selection adds. */
const unselected = (frame) => ({ ...frame, marks: frame.marks?.filter(({ role }) => role !== "without") });

/**
 * @param {import("../sandbox/stage/plot.js").Plot} plot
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
  const marks = shapes(".marks");
  // A pale edge keeps a line in sight over the cloud's dark core.
  const edges = (cloud.length ? marks : [])
    .filter((mark) => mark.matches(".fit:not(.beyond), [class^=group]"))
    .map((line) => setAttributes(/** @type {SVGElement} */ (line.cloneNode()), EDGE));
  const tick = (/** @type {string} */ axis) =>
    findAll(`text.${axis}`, SVGElement, plot.grid).map((label) => ({
      label: label.textContent ?? "",
      at: Number(label.getAttribute(axis)),
    }));
  return {
    width,
    height,
    outside,
    shapes: [...shapes("#map, .grid"), ...cloud, ...edges, ...marks],
    xTicks: tick("x"),
    yTicks: tick("y"),
  };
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
  const paths = shades.flatMap(({ className }, i) =>
    [className, ...(className.startsWith("map-down") ? ["map-hatch"] : [])].map((role) =>
      svg("path", { class: role, d: `M${SHADE_WIDTH * i} 0h${SHADE_WIDTH}v10h-${SHADE_WIDTH}z` }),
    ),
  );
  const holder = byId("figure").appendChild(svg("svg", { class: "marks" }, ...paths));
  const shapes = copyShapes(holder);
  holder.remove();
  return {
    title: document.querySelector("#map-key:not(.awaited) p")?.textContent ?? "",
    shapes,
    steps: shades.map((shade, i) => ({ label: shade.textContent ?? "", at: SHADE_WIDTH * (i + 1) })),
  };
}
