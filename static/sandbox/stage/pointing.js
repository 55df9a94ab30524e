/** What taps, drags, pinches and the wheel do on the stage and the residual plot. */

import { byId, find, setAttributes } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { isScatter } from "../../scene/columns.js";
import { LIMITS } from "../../scene/limits.js";
import { rowCount, select, toggleSelected } from "../../scene/rows.js";
import { setView } from "../../scene/settings.js";
import { pinView, shifted, zoomed } from "../../scene/view.js";
import { watchGestures } from "./gestures.js";
import { addPointAt, FINE, movePoint } from "./placing.js";

const TAP_REACH = 12;
const GRAB_REACH = 24;
const CROWD = 50;

/** @typedef {import("./stage.js").Stage} Stage */
/** @typedef {import("./gestures.js").Drag} Drag */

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
  const mayAdd = find("#may-add", HTMLInputElement);
  const hideHint = () => byId("hint").toggleAttribute("hidden", true);

  /** @param {Pair} at */
  function graspable(at, byTouch = false) {
    stage.measure();
    const { row, distance } = plot.nearest(at);
    const [handle] = stage.handles.toSorted((a, b) => a.distance(at) - b.distance(at));
    if (handle && handle.distance(at) < Math.min(distance, GRAB_REACH)) return { handle, row: -1, distance };
    const { scene } = store;
    // A crowd of measured points leaves no empty grid to scroll by, so there a finger selects before it drags.
    const guarded = byTouch && scene.measured && rowCount(scene) > CROWD && !scene.selected.includes(row);
    return { row: distance <= GRAB_REACH && isScatter(scene) && !guarded ? row : -1, distance };
  }

  /**
   * @param {import("./plot.js").Plot} where
   * @param {Pair | null} at
   */
  function pointAt(where, at) {
    // Places that come from the server are for other rows, until it has heard of a deletion.
    const found = at && where.places[0].length === rowCount(store.scene) && where.nearest(at);
    return found && found.distance <= TAP_REACH * where.typeScale ? found.row : -1;
  }

  /** @type {(row: number, event: PointerEvent) => void} */
  const choose = (row, event) => store.adjust(event.shiftKey ? toggleSelected(row) : select([row]));

  watchGestures(plot.area, {
    holds(at) {
      const { row, handle } = graspable(at, true);
      if (row >= 0) stage.preview.prepare(store.scene, row);
      return row >= 0 || Boolean(handle);
    },
    hover(at) {
      const near = at && graspable(at);
      stage.hover(pointAt(plot, at));
      if (near && near.row >= 0 && near.row === stage.hovered && plot.places[0].length < 2000)
        stage.preview.prepare(store.scene, near.row);
      plot.area.classList.toggle("graspable", Boolean(near && (near.handle || near.row >= 0)));
    },
    tap(at, event) {
      hideHint();
      const { handle } = graspable(at);
      const row = pointAt(plot, at);
      if (row >= 0) choose(row, event);
      else if (event.shiftKey || (handle && handle.distance(at) < TAP_REACH)) return;
      else if (isScatter(store.scene) && (!store.scene.measured || mayAdd.checked)) addPoint(stage, at);
      else if (store.scene.selected.length || !isScatter(store.scene)) store.adjust(select([]));
      else
        notify("These are measured data, so a click adds nothing.", {
          actions: { "Add points": () => mayAdd.click() },
        });
    },
    drag(at, event) {
      hideHint();
      const { row, handle } = graspable(at, event.pointerType === "touch");
      if (event.shiftKey) return boxSelection(stage, plot, at);
      if (handle)
        return gesture(stage, ([dx, dy]) =>
          store.edit(handle.moveTo([handle.pixel[0] + dx, handle.pixel[1] + dy])),
        );
      if (row >= 0) return pointDrag(stage, row);
      return event.pointerType === "touch" ? null : viewDrag(stage, at);
    },
    pinch: (centre) => viewDrag(stage, centre),
  });

  watchGestures(residualPlot.area, {
    hover: (at) => stage.hover(pointAt(residualPlot, at)),
    tap(at, event) {
      const row = pointAt(residualPlot, at);
      if (row >= 0) choose(row, event);
      else store.adjust(select([]));
    },
    drag: (at, event) => (event.shiftKey ? boxSelection(stage, residualPlot, at) : null),
  });

  plot.area.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      if (store.gestureStart) return;
      stage.measure();
      const [{ x, y }, box] = [plot.scales, plot.area.getBoundingClientRect()];
      const factor = Math.exp(-Math.max(-25, Math.min(25, event.deltaY * (event.deltaMode ? 8 : 1))) / 100);
      store.adjust(
        setView(
          zoomed(x.range, factor, x.value(event.clientX - box.left)),
          zoomed(y.range, factor, y.value(event.clientY - box.top)),
        ),
      );
    },
    { passive: false },
  );
  plot.area.addEventListener("keydown", hideHint);
}

/**
 * One undo step from press to release.
 * @template {unknown[]} Motion
 * @param {Stage} stage
 * @param {(...motion: Motion) => void} move
 */
export function gesture(stage, move) {
  const { store } = stage;
  store.adjust(pinView);
  store.beginGesture();
  const finish = (/** @type {() => void} */ how) => () => {
    stage.dragged = -1;
    how();
  };
  return {
    // Opening another scene ends the gesture, and the pointer must not go on to move that scene's points.
    move: (/** @type {Motion} */ ...motion) => void (store.gestureStart && move(...motion)),
    end: finish(() => store.endGesture()),
    cancel: finish(() => store.cancelGesture()),
  };
}

/**
 * @param {Stage} stage
 * @param {number} row
 * @returns {Drag}
 */
function pointDrag(stage, row) {
  const { store, plot } = stage;
  const [start, scales] = [store.scene, plot.scales];
  stage.preview.prepare(start, row);
  const drag = gesture(stage, (/** @type {Pair} */ by) => {
    store.edit((scene) => select([row])(movePoint(start, row, scales, by, FINE)(scene)));
    stage.preview.follow(store.scene);
  });
  stage.dragged = row;
  stage.hover(-1);
  return drag;
}

/**
 * Pans, and zooms about the place where it began.
 * @param {Stage} stage
 * @param {Pair} at
 */
function viewDrag(stage, at) {
  const { x, y } = stage.plot.scales;
  return gesture(stage, (/** @type {Pair} */ by, /** @type {number} */ factor = 1) => {
    const [xRange, yRange] = [x, y].map((scale, axis) =>
      shifted(zoomed(scale.range, factor, scale.value(at[axis])), -by[axis] / scale.gain / factor),
    );
    stage.store.adjust(setView(xRange, yRange));
  });
}

/**
 * @param {Stage} stage
 * @param {import("./plot.js").Plot} plot
 * @param {Pair} at
 * @returns {Drag}
 */
function boxSelection({ store }, plot, at) {
  const outline = find(".selection-box", SVGRectElement, plot.area);
  let box = { x: 0, y: 0, width: 0, height: 0 };
  const cancel = () => void setAttributes(outline, { width: 0, height: 0 });
  return {
    move([dx, dy]) {
      box = {
        x: at[0] + Math.min(dx, 0),
        y: at[1] + Math.min(dy, 0),
        width: Math.abs(dx),
        height: Math.abs(dy),
      };
      setAttributes(outline, box);
    },
    end() {
      cancel();
      const [[xs, ys], { x, y }] = [plot.places, plot.scales];
      const inside = [...xs.keys()].filter((row) => {
        const [left, top] = [x.pixel(xs[row]) - box.x, y.pixel(ys[row]) - box.y];
        return left >= 0 && left <= box.width && top >= 0 && top <= box.height;
      });
      store.adjust(select([...new Set([...store.scene.selected, ...inside])]));
    },
    cancel,
  };
}
