/** The key to whatever is on the stage. */

import { byId, html, setText, svg } from "../../common/dom.js";
import { linesOnStage } from "../../scene/groups.js";
import { changedRows } from "../../scene/rows.js";
import { circle, GROUP_SHAPES, MARKERS, OFF_SCALE } from "./shapes.js";

/** @typedef {{role: string, label: string, shape?: string, line?: string}} Entry `line` is the role of a group's own line. */

/** @type {(scene: Scene, frame: Frame, drawn: Pick<Mark, "role" | "label">[]) => Entry[]} */
export function keyOf(scene, frame, drawn) {
  const entries = [
    ...(frame.groups?.names ?? []).map((label, code) => ({
      role: `point group-${code}`,
      label,
      line: linesOnStage(scene) ? frame.curves?.[code]?.role : undefined,
    })),
    ...drawn,
    ...(frame.flags ?? []),
    { role: "point", label: frame.size_label },
    { role: "point excluded", label: scene.excluded.length ? "Excluded" : "" },
    { role: "changed", label: changedRows(scene).length ? "Changed from the original" : "" },
  ];
  return entries.flatMap((entry) => (entry.label ? [{ ...entry, label: entry.label }] : []));
}

/** @param {Entry} entry whose symbol this draws, 14 high. A group's line is drawn beside its point. */
export function symbolOf(entry) {
  const paths = [{ role: entry.role, d: outlineOf(entry) }];
  return entry.line
    ? { width: 48, paths: [...paths, { role: entry.line, d: "M20 7h27" }] }
    : { width: 22, paths };
}

/** @param {Entry} entry */
function outlineOf({ role, shape }) {
  if (role === "changed") return MARKERS[role](5, 12, 0);
  if (role in MARKERS) return MARKERS[role](11, 7, role === "outlier" ? 0.5 : -2);
  if (role.endsWith("off-scale-up")) return OFF_SCALE.up(11, -1, 0);
  if (role.endsWith("off-scale-down")) return OFF_SCALE.down(11, 15, 0);
  if (role.startsWith("point")) return (GROUP_SHAPES[Number(role.at(-1))] ?? circle)(11, 7, 4.5);
  if (shape === "area" || role === "squares") return "M4 1h14v12h-14z";
  return shape === "dots" ? "M11 7h0" : "M1 7h20";
}

/**
 * @param {HTMLElement} list
 * @param {Entry[]} entries
 */
export function paintLegend(list, entries) {
  const roles = entries.map(({ role, line }) => [role, line]).join();
  if (list.dataset.roles !== roles) {
    list.dataset.roles = roles;
    list.replaceChildren();
    for (const entry of entries) {
      const { width, paths } = symbolOf(entry);
      const box = {
        viewBox: `0 0 ${width} 14`,
        "aria-hidden": "true",
        class: entry.line ? "with-line" : false,
      };
      const shapes = paths.map(({ role, d }) => svg("path", { class: role, d }));
      list.append(html("li", {}, svg("svg", box, ...shapes), html("span")));
    }
  }
  for (const [i, { label }] of entries.entries()) setText(list.children[i].children[1], label);
}

/**
 * Puts the key at the top left or, if points are there, in the corner where it hides the fewest.
 * @param {HTMLElement} list
 * @param {import("./plot.js").Plot} plot
 */
export function placeLegend(list, plot) {
  const { size } = plot;
  // There is room for the entries that a drag adds.
  const { width, height } = estimatedSize(list, size.typeScale, { letters: 26, entries: 3 });
  /** @type {Record<string, number>} */
  const hidden = { "top left": 0, "top right": 0, "bottom right": 0, "bottom left": 0 };
  plot.eachVisible((_, left, top) => {
    for (const corner in hidden) {
      const across = corner.endsWith("left") ? left : size.width - left;
      if (across < width && (corner.startsWith("top") ? top : size.height - top) < height) hidden[corner]++;
    }
  });
  const present = list.dataset.corner ?? "top left";
  const best = hidden["top left"]
    ? Object.keys(hidden).reduce((a, b) => (hidden[b] < hidden[a] ? b : a), present)
    : "top left";
  if (best !== present) list.dataset.corner = best;
}

/**
 * Where the key is on the stage: one box, or none while it is empty.
 * @param {import("./plot.js").Plot} plot
 */
export function legendBoxes({ size }) {
  const list = byId("legend");
  if (!list.children.length) return [];
  const { corner = "top left" } = list.dataset;
  const { width, height } = estimatedSize(list, size.typeScale);
  const left = corner.endsWith("left") ? 0 : size.width - width;
  return [{ left, top: corner.startsWith("top") ? 0 : size.height - height, width, height }];
}

/**
 * The key must not move during a drag, so it fades while the dragged point is under it.
 * @param {import("./plot.js").Plot} plot
 * @param {number} row or -1
 */
export function fadeLegendOver(plot, row) {
  const [x, y] = [plot.scales.x, plot.scales.y].map((scale, axis) => scale.pixel(plot.places[axis][row]));
  const covers = legendBoxes(plot).some(
    ({ left, top, width, height }) => x >= left && x <= left + width && y >= top && y <= top + height,
  );
  byId("legend").toggleAttribute("data-faded", covers);
}

/**
 * Measuring the key would force a layout.
 * @param {HTMLElement} list
 * @param {number} typeScale
 */
function estimatedSize({ children }, typeScale, least = { letters: 0, entries: 0 }) {
  const letters = Math.max(
    least.letters,
    ...[...children].map(({ textContent }) => textContent?.length ?? 0),
  );
  return {
    width: (6.2 * letters + 45) * typeScale,
    height: 17 * typeScale * Math.max(children.length, least.entries) + 16,
  };
}
