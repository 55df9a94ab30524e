/** The key to whatever is on the stage. */

import { html, setText, svg } from "../../common/dom.js";
import { circle, GROUP_SHAPES, MARKERS } from "./shapes.js";

/** @typedef {{role: string, label: string, shape?: string}} Entry */

/** @param {Entry} entry */
function sample({ role, shape }) {
  if (role === "high_leverage") return MARKERS[role](11, -3, 3);
  if (role === "changed") return MARKERS[role](5, 12, 0);
  if (role in MARKERS) return MARKERS[role](11, 7, role === "outlier" ? -1 : -7);
  if (role.startsWith("point")) return (GROUP_SHAPES[Number(role.at(-1))] ?? circle)(11, 7, 4.5);
  if (shape === "area" || role === "squares") return "M4 1h14v12h-14z";
  return shape === "dots" ? "M11 7h0" : "M1 7h20";
}

/**
 * @param {HTMLElement} list
 * @param {Entry[]} entries
 */
export function paintLegend(list, entries) {
  const roles = entries.map(({ role }) => role).join();
  if (list.dataset.roles !== roles) {
    list.dataset.roles = roles;
    const key = (/** @type {Entry} */ entry) =>
      svg(
        "svg",
        { viewBox: "0 0 22 14", "aria-hidden": "true" },
        svg("path", { class: entry.role, d: sample(entry) }),
      );
    list.replaceChildren(...entries.map((entry) => html("li", {}, key(entry), html("span"))));
  }
  entries.forEach(({ label }, i) => {
    setText(list.children[i].children[1], label);
  });
}

/**
 * Puts the key at the top left or, if points are there, in the corner where it hides the fewest.
 * @param {HTMLElement} list
 * @param {import("./plot.js").Plot} plot
 */
export function placeLegend(list, { places: [xs, ys], scales: { x, y }, typeScale }) {
  // Its size is estimated, with room for a drag's marks: measuring it would force a layout.
  const letters = Math.max(26, ...[...list.children].map(({ textContent }) => textContent?.length ?? 0));
  const [width, height] = [
    (6.2 * letters + 45) * typeScale,
    17 * typeScale * Math.max(list.children.length, 3) + 16,
  ];
  /** @type {Record<string, number>} */
  const hidden = { "top left": 0, "top right": 0, "bottom right": 0, "bottom left": 0 };
  for (let row = 0; row < xs.length; row++) {
    const [left, top] = [x.pixel(xs[row]), y.pixel(ys[row])];
    if (!(left >= 0 && left <= x.length && top >= 0 && top <= y.length)) continue;
    for (const corner in hidden) {
      const across = corner.endsWith("left") ? left : x.length - left;
      if (across < width && (corner.startsWith("top") ? top : y.length - top) < height) hidden[corner]++;
    }
  }
  const present = list.dataset.corner ?? "top left";
  const best = hidden["top left"]
    ? Object.keys(hidden).reduce((a, b) => (hidden[b] < hidden[a] ? b : a), present)
    : "top left";
  if (best !== present) list.dataset.corner = best;
}
