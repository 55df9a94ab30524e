/** What taps, drags, pinches and the wheel do on the stage and the residual plot. */

import { byId, find } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { isScatter } from "../../scene/columns.js";
import { LIMITS } from "../../scene/limits.js";
import { rowCount, select, toggleSelected } from "../../scene/rows.js";
import { clamp } from "../../scene/scale.js";
import { pinView } from "../../scene/view.js";
import { boxSelection, moveView, pointDrag, undoableDrag, viewDrag } from "./drags.js";
import { watchGestures } from "./gestures.js";
import { addPointAt } from "./placing.js";

const TAP_REACH = 12;
const GRAB_REACH = 24;
const CROWD = 50;

/** @typedef {import("./stage.js").Stage} Stage */

/**
 * @param {Stage} stage
 * @param {Pair} pixel
 * @returns {boolean} whether there is a new point
 */
export function addPoint(stage, pixel) {
  const { store } = stage;
  const before = rowCount(store.scene);
  if (!isScatter(store.scene)) notify("This plot is for selecting. Add rows in the Data tab.");
  else if (before >= LIMITS.rows) notify(`The limit is ${LIMITS.rows.toLocaleString("en")} rows.`);
  else {
    store.adjust(pinView);
    store.edit((scene) => {
      const next = addPointAt(stage.plot.scales, pixel)(scene);
      if (next === scene) notify("The model's transform has no value there, so no point can go there.");
      return next === scene ? scene : select([])(next);
    });
  }
  return rowCount(store.scene) > before;
}

/** @param {Stage} stage */
export function setUpPointing(stage) {
  const { store, plot, residualPlot } = stage;
  watchGestures(plot.area, {
    holds(at) {
      const { row, handle } = draggableAt(stage, at, true);
      if (row >= 0) stage.preview.prepare(store.scene, row);
      return row >= 0 || Boolean(handle);
    },
    hover: (at) => hover(stage, at),
    tap: (at, event) => tap(stage, at, event),
    drag: (at, event) => startDrag(stage, at, event),
    pinch: (centre) => viewDrag(stage, centre),
  });
  watchGestures(residualPlot.area, {
    hover: (at) => stage.hover(rowAt(stage, residualPlot, at)),
    tap(at, event) {
      const row = rowAt(stage, residualPlot, at);
      store.adjust(row >= 0 ? choose(row, event) : select([]));
    },
    drag: (at, event) => (event.shiftKey ? boxSelection(stage, residualPlot, at) : null),
  });
  plot.area.addEventListener("wheel", (event) => zoomByWheel(stage, event), { passive: false });
  plot.area.addEventListener("keydown", hideHint);
}

const hideHint = () => byId("hint").toggleAttribute("hidden", true);

/** @type {(row: number, event: PointerEvent) => Action} */
const choose = (row, event) => (event.shiftKey ? toggleSelected(row) : select([row]));

/**
 * The handle or the row that a drag from this pixel would move.
 * @param {Stage} stage
 * @param {Pair} at
 */
function draggableAt(stage, at, byTouch = false) {
  stage.measure();
  const { row, distance } = stage.plot.nearest(at);
  const [handle] = stage.plot.handles.toSorted((a, b) => a.distance(at) - b.distance(at));
  if (handle && handle.distance(at) < Math.min(distance, GRAB_REACH)) return { handle, row: -1 };
  const { scene } = stage.store;
  // Many measured points leave no empty grid to scroll by, so a finger must select one before dragging it.
  const guarded = byTouch && scene.measured && rowCount(scene) > CROWD && !scene.selected.includes(row);
  return { row: distance <= GRAB_REACH && isScatter(scene) && !guarded ? row : -1 };
}

/** @type {(stage: Stage, plot: import("./plot.js").Plot, at: Pair | null) => number} The row at a pixel, or -1. */
function rowAt({ store }, plot, at) {
  // After a deletion, places from the server have the old row numbers until its next reply.
  const found = at && plot.places[0].length === rowCount(store.scene) && plot.nearest(at);
  return found && found.distance <= TAP_REACH * plot.size.typeScale ? found.row : -1;
}

/** @type {(stage: Stage, at: Pair | null) => void} */
function hover(stage, at) {
  const { plot } = stage;
  const { row, handle } = at ? draggableAt(stage, at) : { row: -1 };
  stage.hover(rowAt(stage, plot, at));
  if (row >= 0 && row === stage.hovered && plot.places[0].length < 2000)
    stage.preview.prepare(stage.store.scene, row);
  plot.area.classList.toggle("draggable", row >= 0 || Boolean(handle));
}

/** @type {(stage: Stage, at: Pair, event: PointerEvent) => void} */
function tap(stage, at, event) {
  hideHint();
  const { store } = stage;
  const { scene } = store;
  const mayAdd = find("#may-add", HTMLInputElement);
  const { handle } = draggableAt(stage, at);
  const row = rowAt(stage, stage.plot, at);
  if (row >= 0) store.adjust(choose(row, event));
  else if (event.shiftKey || (handle && handle.distance(at) < TAP_REACH)) return;
  else if (isScatter(scene) && (!scene.measured || mayAdd.checked)) addPoint(stage, at);
  else if (scene.selected.length || !isScatter(scene)) store.adjust(select([]));
  else
    notify("These are measured data, so a click adds nothing.", {
      actions: { "Add points": () => mayAdd.click() },
    });
}

/** @type {(stage: Stage, at: Pair, event: PointerEvent) => import("./gestures.js").Drag | null} */
function startDrag(stage, at, event) {
  hideHint();
  const byTouch = event.pointerType === "touch";
  const { row, handle } = draggableAt(stage, at, byTouch);
  if (event.shiftKey) return boxSelection(stage, stage.plot, at);
  if (handle) return undoableDrag(stage, (by) => stage.store.edit(handle.moveBy(by)));
  if (row >= 0) return pointDrag(stage, row);
  return byTouch ? null : viewDrag(stage, at);
}

/** @type {(stage: Stage, event: WheelEvent) => void} */
function zoomByWheel(stage, event) {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  if (stage.store.gestureStart) return;
  const { left, top } = stage.plot.area.getBoundingClientRect();
  const factor = Math.exp(-clamp(event.deltaY * (event.deltaMode ? 8 : 1), -25, 25) / 100);
  stage.store.adjust(moveView(stage.measure(), [event.clientX - left, event.clientY - top], [0, 0], factor));
}
