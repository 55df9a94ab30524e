/** A dense cloud of points, for the exported figure. */

import { svg } from "../common/dom.js";

/** How many points must share a spot for each further coat of ink. */
const COATS = [1, 2, 4, 8, 16, 32];

/**
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {Record<string, string>} theme
 * @returns {(row: number) => string} the colour of a row in a dense cloud
 */
export function inksOf(scene, frame, theme) {
  const excluded = new Set(scene.excluded);
  return (row) => {
    if (excluded.has(row)) return theme["--axis"];
    const group = frame.groups?.codes[row] ?? -1;
    return theme[group < 0 ? "--point" : `--group-${group}`];
  };
}

/**
 * The stage stamps a dense cloud into pixels of its own theme. This one stays sharp when enlarged,
 * and has a dot for each spot rather than each row, so that its size is bounded by the plot's area.
 * @param {import("../sandbox/stage/plot.js").Plot} plot
 * @param {(row: number) => string} inks
 */
export function cloudOf({ places: [xs, ys], scales: { x, y }, width, height }, inks) {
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
