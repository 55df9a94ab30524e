/** What taps, drags, pinches and the wheel do on the stage and the residual plot. */

import { changeDetector, find, setAttributes } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { showsData } from "../../scene/columns.js";
import { rowCount, select, toggleSelected } from "../../scene/rows.js";
import { clamp } from "../../scene/scale.js";
import { pinView } from "../../scene/view.js";
import { pressCloses, somethingIsOpen, watchClosingPresses } from "./closing-press.js";
import { boxSelection, moveView, pointDrag, undoableDrag, viewDrag } from "./drags.js";
import { watchGestures } from "./gestures.js";
import { groupOfNewPoint } from "./group-lines.js";
import { refused } from "./permissions.js";
import { addPointAt } from "./placing.js";
import { EMPTY_GRID, pointNear, targetAt } from "./targets.js";

/** With more rows than this, a drag's preview is fetched when the drag starts, and not on hover. */
const MOST_ROWS_TO_PREFETCH = 2000;

/** @typedef {import("./stage.js").Stage} Stage */

/**
 * @param {Stage} stage
 * @param {Pair} pixel
 * @returns {boolean} whether there is a new point
 */
export function addPoint(stage, pixel) {
  const { store } = stage;
  if (refused(stage.permissions.whyNotAdd())) return false;
  const before = rowCount(store.scene);
  store.adjust(pinView);
  store.edit((scene) => {
    const next = addPointAt(stage.plot.scales, pixel, groupOfNewPoint(stage, pixel))(scene);
    if (next === scene) notify("The model's transform has no value there, so no point can go there.");
    return next === scene ? scene : select([])(next);
  });
  return rowCount(store.scene) > before;
}

/** @param {Stage} stage */
export function setUpPointing(stage) {
  const { store, plot, residualPlot } = stage;
  watchClosingPresses();
  watchGestures(plot.area, {
    holds(at) {
      const { row, draggable } = pressCloses() ? EMPTY_GRID : targetAt(stage, at, true);
      if (draggable && row >= 0) stage.preview.prepare(store.scene, row);
      return draggable;
    },
    hover: followPointer(stage),
    tap: (at, event) => tap(stage, at, event),
    drag: (at, event) => startDrag(stage, at, event),
    pinch: (centre) => viewDrag(stage, centre),
    hasTimeToSpare: () => !stage.fits.pace.isSlow,
  });
  watchGestures(residualPlot.area, {
    hover(at) {
      const row = at ? pointNear(store.scene, residualPlot, at).row : -1;
      stage.hover(row);
      setAttributes(residualPlot.area, { "data-press": row >= 0 && "select" });
    },
    tap(at, event) {
      const { row } = pointNear(store.scene, residualPlot, at);
      if (row >= 0) store.adjust(choose(row, event));
      else if (!pressCloses()) store.adjust(select([]));
    },
    drag: (at, event) => (event.shiftKey ? boxSelection(stage, residualPlot, at) : null),
  });
  plot.area.addEventListener("wheel", (event) => zoomByWheel(stage, event), { passive: false });
}

const mayAddToMeasured = () => find("#may-add", HTMLInputElement);

/** @param {PointerEvent} event */
const extendsSelection = (event) => event.shiftKey || event.ctrlKey || event.metaKey;

/** @type {(row: number, event: PointerEvent) => Action} */
const choose = (row, event) => (extendsSelection(event) ? toggleSelected(row) : select([row]));

/** @param {Stage} stage */
function tapAdds({ store: { scene }, permissions }) {
  return !permissions.whyNotAdd() && !scene.guess && (!scene.measured || mayAddToMeasured().checked);
}

/**
 * Keeps the cursor and the ring true to what a press would do, also when the scene changes under a still pointer.
 * @param {Stage} stage
 * @returns {(at: Pair | null) => void} takes the pointer's place
 */
function followPointer(stage) {
  const { store, plot } = stage;
  /** @type {Pair | null} */
  let pointer = null;
  const rowChanged = changeDetector();
  const sceneChanged = changeDetector();

  function show() {
    const target = pointer ? targetAt(stage, pointer) : EMPTY_GRID;
    setAttributes(plot.area, { "data-press": pressAction(stage, target) });
    // The keyboard's focus sets the ring too, and a still pointer must not take it back.
    if (rowChanged(target.row)) stage.hover(target.row);
    return target;
  }
  stage.afterPaint(() => pointer && !store.gestureStart && sceneChanged(store.scene) && show());
  addEventListener("toggle", () => pointer && show(), true);

  return (at) => {
    pointer = at;
    const { row, draggable } = show();
    stage.hover(row);
    if (draggable && row >= 0 && rowCount(store.scene) < MOST_ROWS_TO_PREFETCH)
      stage.preview.prepare(store.scene, row);
  };
}

/** @type {(stage: Stage, target: import("./targets.js").Target) => string} The stylesheet has a cursor for each. */
function pressAction(stage, { row, draggable }) {
  if (stage.permissions.awaited) return "wait";
  const free = !somethingIsOpen();
  if (draggable && free) return "drag";
  if (row >= 0) return "select";
  return free && tapAdds(stage) ? "add" : "none";
}

/** @type {(stage: Stage, at: Pair, event: PointerEvent) => void} */
function tap(stage, at, event) {
  const { row, handle } = targetAt(stage, at, event.pointerType === "touch");
  if (row < 0 && (handle || pressCloses() || extendsSelection(event))) return;
  if (row >= 0) stage.store.adjust(choose(row, event));
  else if (tapAdds(stage)) addPoint(stage, at);
  else if (stage.store.scene.selected.length) stage.store.adjust(select([]));
  else explainNoPoint(stage);
}

/** @param {Stage} stage */
function explainNoPoint({ store: { scene }, permissions }) {
  if (!showsData(scene) || refused(permissions.whyNotAdd())) return;
  if (scene.guess) notify("During Beat the line, a click adds nothing. Drag the two square handles.");
  else
    notify("These are measured data, so a click adds nothing.", {
      actions: { "Add points": () => mayAddToMeasured().click() },
    });
}

/** @type {(stage: Stage, at: Pair, event: PointerEvent) => import("./gestures.js").Drag | null} */
function startDrag(stage, at, event) {
  if (pressCloses()) return null;
  if (event.shiftKey) return boxSelection(stage, stage.plot, at);
  const byTouch = event.pointerType === "touch";
  const { row, handle, draggable } = targetAt(stage, at, byTouch);
  if (handle) return undoableDrag(stage, (by) => stage.store.edit(handle.moveBy(by)));
  if (draggable) return pointDrag(stage, row);
  if (byTouch || (row >= 0 && refused(stage.permissions.whyNotMove(row)))) return null;
  return viewDrag(stage, at);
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
