/** Shows the words beside marked points on the stage. They move by a transform, so a drag lays nothing out. */

import { html, setAttributes, setText } from "../../common/dom.js";
import { rowCount } from "../../scene/rows.js";
import { placeCallouts } from "./callout-places.js";
import { legendBoxes } from "./legend.js";

/** @param {import("./stage.js").Stage} stage */
export function setUpCallouts(stage) {
  const { plot, fits, shown, store } = stage;
  // A screen reader hears a point's mark in the point's own name.
  const holder = plot.area.appendChild(html("div", { class: "callouts", "aria-hidden": "true" }));
  stage.afterPaint(() => {
    const { answer } = fits;
    // The frame's rows are out of date once a row is added or deleted.
    const usable = answer && rowCount(answer.scene) === rowCount(store.scene);
    const frame = usable ? shown.frameFor(answer.frame) : null;
    const callouts = frame?.flags ? placeCallouts(plot, frame, legendBoxes(plot)) : [];
    callouts.forEach(({ role, text, left, top, width }, i) => {
      const label = /** @type {HTMLElement} */ (holder.children[i] ?? holder.appendChild(html("span")));
      setAttributes(label, { "data-role": role });
      // One property at a time, since a new style attribute would have every rule matched again.
      label.style.width = `${Math.round(width)}px`;
      label.style.transform = `translate(${Math.round(left)}px,${Math.round(top)}px)`;
      setText(label, text);
    });
    while (holder.children.length > callouts.length) holder.lastElementChild?.remove();
  });
}
