/** What each kind of drag does: move a point, pan and zoom the view, or select with a box. */

import { setAttributes } from "../../common/dom.js";
import { columnsInUse } from "../../scene/columns.js";
import { isComputed } from "../../scene/formulas.js";
import { select } from "../../scene/rows.js";
import { setView } from "../../scene/settings.js";
import { pinView, shifted, zoomed } from "../../scene/view.js";
import { refused } from "./permissions.js";
import { movePoint } from "./placing.js";

/** A drag this long shows which way the user wants to go. */
const DELIBERATE_PIXELS = 20;

/** @typedef {import("./stage.js").Stage} Stage */
/** @typedef {import("./gestures.js").Drag} Drag */

/** @type {(stage: Stage, move: Drag["move"]) => Drag} A drag that is one undo step from press to release. */
export function undoableDrag(stage, move) {
  const { store } = stage;
  store.adjust(pinView);
  store.beginGesture();
  const { pace } = stage.fits;
  return {
    // Opening another scene ends the gesture, and the pointer must not go on to move that scene's points.
    move: (by, factor) => pace.move(() => store.gestureStart && move(by, factor)),
    end(cancelled) {
      pace.catchUp();
      stage.dragged = -1;
      if (cancelled) store.cancelGesture();
      else store.endGesture();
    },
  };
}

/** @type {(stage: Stage, row: number) => Drag} */
export function pointDrag(stage, row) {
  const { store, preview } = stage;
  const { scales } = stage.plot;
  const start = store.scene;
  preview.prepare(start, row);
  stage.dragged = row;
  stage.hover(-1);
  let explained = false;
  // The preview's table knows nothing of what a formula would change.
  const follows = [...columnsInUse(start)].some(
    (index) => typeof index === "number" && isComputed(start.columns[index]),
  );
  return undoableDrag(stage, (by) => {
    if (!explained && Math.hypot(...by) > DELIBERATE_PIXELS)
      explained = refused(stage.permissions.whyNotMoveBy(by));
    store.edit(movePoint(start, row, scales, by));
    if (!follows) preview.follow(store.scene);
  });
}

/** @type {(stage: Stage, at: Pair) => Drag} */
export function viewDrag(stage, at) {
  const { scales } = stage.plot;
  return undoableDrag(stage, (by, factor) => stage.store.adjust(moveView(scales, at, by, factor)));
}

/** @type {(scales: import("./curves.js").Scales, at: Pair, by: Pair, factor: number) => Action} Zooms about `at`, and pans `by` pixels. */
export function moveView({ x, y }, at, by, factor) {
  const [xRange, yRange] = [x, y].map((scale, axis) =>
    shifted(zoomed(scale.range, factor, scale.value(at[axis])), -by[axis] / scale.gain / factor),
  );
  return setView(xRange, yRange);
}

/** @type {(stage: Stage, plot: import("./plot.js").Plot, at: Pair) => Drag} */
export function boxSelection({ store }, plot, [x, y]) {
  let box = { x, y, width: 0, height: 0 };
  return {
    move([dx, dy]) {
      box = { x: x + Math.min(dx, 0), y: y + Math.min(dy, 0), width: Math.abs(dx), height: Math.abs(dy) };
      setAttributes(plot.selectionBox, box);
    },
    end(cancelled) {
      setAttributes(plot.selectionBox, { width: 0, height: 0 });
      if (cancelled) return;
      const [xs, ys] = plot.places;
      const inside = [...xs.keys()].filter((row) => {
        const [left, top] = [plot.scales.x.pixel(xs[row]) - box.x, plot.scales.y.pixel(ys[row]) - box.y];
        return left >= 0 && left <= box.width && top >= 0 && top <= box.height;
      });
      store.adjust(select([...new Set([...store.scene.selected, ...inside])]));
    },
  };
}
