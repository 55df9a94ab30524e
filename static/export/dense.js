/** A dense cloud of points, for the exported figure. */

import { svg } from "../common/dom.js";
import { COLOURS, cloudStyle } from "../sandbox/stage/cloud.js";

/** A spot is painted once more, and so darker, when it holds each of these numbers of points. */
const COATS = [1, 2, 4, 8, 16, 32];

/**
 * Unlike the stage's cloud of pixels, this one stays sharp when enlarged.
 * It has a dot for each spot rather than each row, so that its size is bounded by the plot's area.
 * @param {import("../sandbox/stage/plot.js").Plot} plot
 * @param {Uint8Array} codes each row's colour
 * @param {Record<string, string>} theme
 */
export function cloudOf(plot, codes, theme) {
  const { radius, opacity, cell } = cloudStyle(plot.places[0].length);
  /** @type {Map<string, Map<number, {count: number, dot: string}>>} By colour, then by spot. */
  const spots = new Map();
  plot.eachVisible((row, left, top) => {
    const colour = theme[COLOURS[codes[row]]];
    const place = Math.floor(top / cell) * 2 * plot.size.width + Math.floor(left / cell);
    const ofColour = spots.get(colour) ?? new Map();
    const spot = ofColour.get(place) ?? { count: 0, dot: `M${left.toFixed(1)} ${top.toFixed(1)}h0` };
    spot.count++;
    spots.set(colour, ofColour.set(place, spot));
  });
  const look = {
    class: "cloud",
    "stroke-width": 2 * radius,
    "stroke-opacity": opacity,
    "stroke-linecap": "round",
  };
  return COATS.flatMap((least) =>
    [...spots].flatMap(([stroke, ofColour]) => {
      const dots = [...ofColour.values()].filter(({ count }) => count >= least).map(({ dot }) => dot);
      // Outlining one path of many thousands of dots takes a renderer far longer than many short ones.
      const paths = [];
      while (dots.length) paths.push(svg("path", { d: dots.splice(-200).join("") }));
      return paths.length ? [svg("g", { ...look, stroke }, ...paths)] : [];
    }),
  );
}
