/** What a press at a pixel acts on. The cursor, the ring, taps and drags all ask here, so that they agree. */

import { showsData } from "../../scene/columns.js";
import { rowCount } from "../../scene/rows.js";
import { barEndAt } from "./error-bars.js";

/** In pixels beyond a point's edge. This covers the widest ring that is drawn around a point. */
const POINT_REACH = 19;
/** A swipe that starts further than this from a point's edge scrolls the page. */
const FINGER_DRAG_REACH = 11;
/** In pixels from a handle's centre. */
const GRIP_REACH = { mouse: 24, finger: 32, exact: 10 };
const HANDLE_LINE_REACH = 12;
const CROWD = 50;

/**
 * @typedef {object} Target
 * @property {number} row the point that a tap selects, or -1
 * @property {import("./handles.js").Handle} [handle]
 * @property {boolean} draggable
 */

/** @type {Target} */
export const EMPTY_GRID = { row: -1, draggable: false };

/**
 * The row whose point is within reach, or -1, and how far the pixel is from that point's edge.
 * @param {Scene} scene
 * @param {import("./plot.js").Plot} plot
 * @param {Pair} at
 */
export function pointNear(scene, plot, at) {
  const { row, distance } = plot.nearest(at);
  const gap = distance - plot.size.radius;
  // After a deletion, places from the server have the old row numbers until its next reply.
  const current = plot.places[0].length === rowCount(scene);
  return current && gap <= POINT_REACH ? { row, gap } : { row: -1, gap: Infinity };
}

/**
 * A handle comes before a point, because moving it by mistake changes no data. An error bar is data too.
 * @param {import("./stage.js").Stage} stage
 * @param {Pair} at
 * @returns {Target}
 */
export function targetAt(stage, at, byTouch = false) {
  const { x, y } = stage.measure();
  const { scene } = stage.store;
  const { row, gap } = pointNear(scene, stage.plot, at);

  const distanceTo = (/** @type {{pixel: Pair}} */ { pixel }) =>
    Math.hypot(pixel[0] - at[0], pixel[1] - at[1]);
  const handles = stage.plot.handles
    .filter((one) => one.row === undefined)
    .filter(({ pixel }) => x.shows(pixel[0], GRIP_REACH.exact) && y.shows(pixel[1], GRIP_REACH.exact))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  const mouseReach = gap <= 0 ? GRIP_REACH.exact : GRIP_REACH.mouse;
  const handle =
    handles.find((one) => distanceTo(one) <= (byTouch ? GRIP_REACH.finger : mouseReach)) ??
    handles.find(
      ({ upright, pixel }) => upright && row < 0 && Math.abs(pixel[0] - at[0]) <= HANDLE_LINE_REACH,
    );
  if (handle) return { row: -1, handle, draggable: true };
  const barEnd = barEndAt(stage.plot, scene, at, byTouch);
  if (barEnd?.row !== undefined && !stage.permissions.whyNotMove(barEnd.row))
    return { row: barEnd.row, handle: barEnd, draggable: true };
  if (row < 0) return EMPTY_GRID;

  const movable = showsData(scene) && !stage.permissions.whyNotMove(row);
  return { row, draggable: movable && (!byTouch || fingerHolds(scene, row, gap)) };
}

/**
 * A finger must select a point before dragging it in Beat the line, where it is more often aiming at a handle,
 * and among many measured points, which leave no empty grid to scroll by.
 * @param {Scene} scene
 * @param {number} row
 * @param {number} gap
 */
function fingerHolds(scene, row, gap) {
  const selectFirst = scene.guess || (scene.measured && rowCount(scene) > CROWD);
  return gap <= FINGER_DRAG_REACH && (!selectFirst || scene.selected.includes(row));
}
