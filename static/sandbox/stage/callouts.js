/** Shows the words beside marked points on the stage. They are drawn among the marks, so a drag moves no box. */

import { svg } from "../../common/dom.js";
import { rowCount } from "../../scene/rows.js";
import { placeCallouts } from "./callout-places.js";
import { legendBoxes } from "./legend.js";
import { paintLabels } from "./shapes.js";

/** @param {import("./stage.js").Stage} stage */
export function setUpCallouts(stage) {
  const { plot, fits, shown, store } = stage;
  // The marks are hidden from a screen reader, which hears these words in the point's own name.
  const holder = plot.marks.appendChild(svg("g", { class: "callouts" }));
  stage.afterPaint(() => {
    const { answer } = fits;
    // The frame's rows are out of date once a row is added or deleted.
    const usable = answer && rowCount(answer.scene) === rowCount(store.scene);
    const frame = usable ? shown.frameFor(answer.frame) : null;
    const callouts = frame?.flags ? placeCallouts(plot, frame, legendBoxes(plot)) : [];
    const labels = callouts.map(({ role, text, left, top, width, height }) => ({
      role,
      text,
      x: Math.round(left + width / 2),
      y: Math.round(top + height / 2),
    }));
    paintLabels(holder, labels);
  });
}
