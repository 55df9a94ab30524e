/** A scene drawn off screen, at one size, in the light theme and with nothing selected, as standalone shapes. */

import { find, html, setAttributes, svg } from "../common/dom.js";
import { placeCallouts } from "../sandbox/stage/callout-places.js";
import { colourCodes } from "../sandbox/stage/cloud.js";
import { MOST_SVG_POINTS } from "../sandbox/stage/dots.js";
import { symbolOf } from "../sandbox/stage/legend.js";
import { MainPlot } from "../sandbox/stage/main-plot.js";
import { paintPicture } from "../sandbox/stage/picture.js";
import { ResidualPlot } from "../sandbox/stage/residual-plot.js";
import { paintPaths, withHatching } from "../sandbox/stage/shapes.js";
import { cloudOf } from "./dense.js";
import { copyShapes, lightTheme, text } from "./standalone.js";

export const WIDTH = 660;
export const SHADE_WIDTH = 56;
const EDGE = { class: "edge", stroke: "white", "stroke-width": 5 };

/** @typedef {ReturnType<typeof copyPlot>} PlotCopy */

/** @param {import("../sandbox/stage/picture.js").Picture} picture */
export function snapshot({ scene, frame, map }) {
  const theme = lightTheme();
  const plot = new MainPlot(html("div"));
  const residualPlot = new ResidualPlot(html("div"));
  plot.size = { width: WIDTH, height: 380, radius: 5, typeScale: 1 };
  residualPlot.size = { width: WIDTH, height: 110, radius: 3.6, typeScale: 1 };
  // The line without the selected points goes with the selection.
  const marks = frame.marks?.filter(({ role }) => role !== "without");
  const key = paintPicture(
    { plot, residualPlot },
    { scene: { ...scene, selected: [] }, frame: { ...frame, marks }, map },
  );
  const style = { excluded: scene.excluded, groups: frame.groups?.codes, marked: { selected: [] } };
  const codes = colourCodes(plot.places[0].length, style);
  const hatch = document.importNode(find("#hatch", SVGElement), true);
  find("path", SVGElement, hatch).setAttribute("stroke", theme["--paper"]);

  // The stylesheet applies only to elements in the page. These leave it before the browser next paints.
  const samples = svg("svg", { class: "marks" });
  const holder = document.body.appendChild(html("div", {}, plot.area, residualPlot.area, samples));
  for (const [name, value] of Object.entries({ ...theme, "--stroke": "1px" }))
    holder.style.setProperty(name, value);
  /** @param {import("../sandbox/stage/curves.js").Path[]} paths */
  function styled(paths) {
    paintPaths(samples, paths);
    return copyShapes(samples);
  }
  const shades = (map?.shades ?? []).map((role, i) => ({
    role,
    d: `M${SHADE_WIDTH * i} 0h${SHADE_WIDTH}v10h-${SHADE_WIDTH}z`,
  }));
  try {
    return {
      theme,
      main: copyPlot(plot, codes, theme, placeCallouts(plot, frame)),
      residuals: copyPlot(residualPlot, codes, theme),
      key: key.map((entry) => ({
        label: entry.label,
        width: symbolOf(entry).width,
        shapes: styled(symbolOf(entry).paths),
      })),
      shades: styled(withHatching(shades)),
      defs: [plot.clip, hatch],
    };
  } finally {
    holder.remove();
  }
}

/**
 * @param {import("../sandbox/stage/plot.js").Plot} plot
 * @param {Uint8Array} codes each row's colour in a dense cloud
 * @param {Record<string, string>} theme
 * @param {import("../sandbox/stage/callout-places.js").Callout[]} callouts
 */
function copyPlot(plot, codes, theme, callouts = []) {
  const { size, scales, xTicks, yTicks } = plot;
  const [xs, ys] = plot.places;
  const background = [...plot.area.querySelectorAll(".map, .grid")].flatMap(copyShapes);
  const cloud = xs.length > MOST_SVG_POINTS ? cloudOf(plot, codes, theme) : [];
  // A handle's grip is a control, and says nothing about the data.
  const marks = copyShapes(plot.marks).filter((shape) => !shape.matches(".grip"));
  // A white edge keeps a line visible over the darkest part of the cloud.
  const edges = (cloud.length ? marks : [])
    .filter((mark) => mark.matches(".fit:not(.beyond), [class^=group]"))
    .map((line) => setAttributes(document.importNode(line), EDGE));
  const words = callouts.map(({ text: said, left, top, width, height }) =>
    text(said, left + width / 2, top + 0.75 * height, { "text-anchor": "middle", "font-weight": "bold" }),
  );
  /** @type {(value: number, range: Pair) => boolean} */
  const beyond = (value, [low, high]) => value < low || value > high;
  const outside = xs.filter(
    (x, row) =>
      Number.isFinite(x + ys[row]) && (beyond(x, scales.x.range) || beyond(ys[row], scales.y.range)),
  );
  return {
    ...size,
    xTicks,
    yTicks,
    outside: outside.length,
    shapes: [...background, ...cloud, ...edges, ...marks, ...words],
  };
}
