/** Highlights a row wherever it is shown: on the stage, in any table with `data-row`, and in Plotly's figures. */

import { byId, changeDetector, findAll, within } from "../../common/dom.js";
import { select, toggleSelected } from "../../scene/rows.js";

/** @type {WeakSet<HTMLElement>} */
const linked = new WeakSet();

/** @param {import("../stage/stage.js").Stage} stage */
export function linkTables(stage) {
  const panels = byId("panels");
  const changed = changeDetector();
  for (const type of ["pointerover", "focusin"]) {
    panels.addEventListener(type, (event) => {
      if (!within(event, "[data-figure]"))
        stage.hover(Number(within(event, "[data-row]")?.dataset.row ?? -1));
    });
  }
  for (const type of ["pointerleave", "focusout"]) panels.addEventListener(type, () => stage.hover(-1));
  // A step of the hand calculation shows its meaning on the stage.
  for (const type of ["pointermove", "focusin", "pointerleave", "focusout"]) {
    panels.addEventListener(type, (event) => {
      const part =
        ["pointermove", "focusin"].includes(type) && within(event, "[data-lights]")?.dataset.lights;
      const centre = part && within(event, "[data-centre]")?.dataset.centre;
      stage.highlight = part && centre ? { part, centre: JSON.parse(centre) } : null;
      stage.repaint();
    });
  }
  stage.afterPaint(() => {
    if (!changed(stage.hovered)) return;
    for (const row of findAll("tr[data-row]", HTMLElement, panels)) {
      row.toggleAttribute("data-hovered", Number(row.dataset.row) === stage.hovered);
    }
  });
}

/**
 * Makes a click on a figure's point select its row. Traces count rows from 1, as their tooltips do.
 * @param {ParentNode} root
 * @param {import("../stage/stage.js").Stage} stage
 */
export function linkFigures(root, stage) {
  for (const element of findAll(".js-plotly-plot", HTMLElement, root)) {
    if (linked.has(element)) continue;
    linked.add(element);
    const plot = /** @type {PlotlyElement} */ (element);
    const rowOf = (/** @type {{customdata?: unknown}[]} */ [point]) =>
      typeof point?.customdata === "number" ? point.customdata - 1 : -1;
    plot.on("plotly_hover", ({ points }) => stage.hover(rowOf(points)));
    plot.on("plotly_unhover", () => stage.hover(-1));
    plot.on("plotly_click", ({ points, event }) => {
      const row = rowOf(points);
      if (row >= 0) stage.store.adjust(event?.shiftKey ? toggleSelected(row) : select([row]));
    });
  }
}
