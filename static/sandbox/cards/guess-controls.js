/** Beat the line's fields, and the marker on the contours of SSE. Both are tied to the handles. */

import { report } from "../../common/api.js";
import { byId, changeDetector, findAll, setAttributes, setText } from "../../common/dom.js";
import { Feed } from "../../common/feed.js";
import { toSignificant } from "../../common/numbers.js";
import { drawFigure } from "../../common/plots.js";
import { readField, showInField } from "../../scene/fields.js";
import { LIMITS } from "../../scene/limits.js";
import { clamp, powerOfTen, roundTo, Scale } from "../../scene/scale.js";
import { rangesOf } from "../../scene/view.js";
import { fitRequest } from "../fit/fits.js";
import { pressCloses } from "../stage/closing-press.js";
import { undoableDrag } from "../stage/drags.js";
import { watchGestures } from "../stage/gestures.js";

/** @typedef {{slope: number, height: number}} Line Its height is at an x, the pivot, which the server chooses. */

/** @type {(handles: [Pair, Pair], pivot: number) => Line} */
function lineThrough([[x0, y0], [x1, y1]], pivot) {
  const slope = (y1 - y0) / (x1 - x0);
  return { slope, height: y0 + slope * (pivot - x0) };
}

/** @type {(change: Partial<Line>, pivot: number) => Action} If the new line crosses the view, its handles stay in view. */
const setLine = (change, pivot) => (scene) => {
  if (!scene.guess) return scene;
  const { slope, height } = { ...lineThrough(scene.guess.handles, pivot), ...change };
  const [[left, right], yRange] = rangesOf(scene);
  const [enters, leaves] = yRange.map((y) => pivot + (y - height) / slope).sort((a, b) => a - b);
  const [from, to] = [Math.max(left, enters), Math.min(right, leaves)];
  const held = scene.guess.handles.map(([x]) => x);
  const xs =
    from < to && held.some((x) => x < from || x > to)
      ? [0.1, 0.9].map((share) => from + share * (to - from))
      : held;
  const handles = /** @type {[Pair, Pair]} */ (xs.map((x) => [x, height + slope * (x - pivot)]));
  const usable = xs[0] !== xs[1] && handles.flat().every((value) => Math.abs(value) <= LIMITS.value);
  return usable ? { ...scene, guess: { ...scene.guess, handles } } : scene;
};

/** @param {import("../stage/stage.js").Stage} stage */
export function setUpGuessControls(stage) {
  const { store } = stage;
  const pad = byId("bowl-pad");
  const [slopeField, heightField] = findAll("#guess-fields input", HTMLInputElement);
  const contoursChanged = changeDetector();
  /** @type {Record<keyof Line, Pair> | null} The contour plot's axes. */
  let ranges = null;
  let pivot = 0;

  function showLine() {
    pad.toggleAttribute("hidden", !ranges);
    if (!store.scene.guess) return;
    const { slope, height } = lineThrough(store.scene.guess.handles, pivot);
    const [, [bottom, top]] = rangesOf(store.scene);
    showInField(slopeField, String(toSignificant(slope, 6)));
    showInField(heightField, String(roundTo(height, powerOfTen((top - bottom) / 1e5))));
    if (!ranges) return;
    const across = clamp(new Scale(ranges.slope, 100).pixel(slope), 0, 100);
    const down = clamp(new Scale(ranges.height, 100, { upward: true }).pixel(height), 0, 100);
    setAttributes(byId("bowl-marker"), { style: `left:${across}%;top:${down}%` });
  }

  /** @param {Pair} pixel */
  function moveMarker([left, top]) {
    if (!ranges || pressCloses()) return;
    const slope = new Scale(ranges.slope, pad.clientWidth).roundValue(left);
    const height = new Scale(ranges.height, pad.clientHeight, { upward: true }).roundValue(top);
    store.edit(setLine({ slope, height }, pivot));
  }

  for (const [name, field] of Object.entries({ slope: slopeField, height: heightField })) {
    field.addEventListener("change", () => {
      const value = readField(field, "number", (cell) => {
        if (cell === null) return "Type a number.";
        const usable = setLine({ [name]: cell }, pivot)(store.scene) !== store.scene;
        return usable ? "" : "That line is too steep or too far away to draw.";
      });
      if (value !== undefined) store.edit(setLine({ [name]: value }, pivot));
    });
  }

  /** @type {Feed<Scene, "ui/sse-contours">} */
  const feed = new Feed("ui/sse-contours", {
    body: fitRequest,
    onReply(contours) {
      byId("bowl").hidden = !contours;
      ranges = contours && {
        slope: Object(contours.figure.layout.xaxis).range,
        height: Object(contours.figure.layout.yaxis).range,
      };
      if (contours) {
        pivot = contours.pivot;
        setText(byId("guess-height-label"), contours.height_label);
        drawFigure(byId("bowl-figure"), contours.figure).catch(report);
      }
      showLine();
    },
  });

  watchGestures(pad, {
    holds: () => true,
    tap: moveMarker,
    drag: ([left, top]) => undoableDrag(stage, ([dx, dy]) => moveMarker([left + dx, top + dy])),
  });
  store.subscribe(({ guess, columns, excluded, model, view, x, y }) => {
    const changed =
      !store.gestureStart && contoursChanged(guess?.revealed, columns, excluded, model, view, x, y);
    if (changed && guess) feed.want(store.scene);
    showLine();
  });
}
