/** Beat the line: starting and revealing it, and the marker on the contours of SSE, which is tied to the handles. */

import { report } from "../../common/api.js";
import { byId, changeDetector, find, findAll, setAttributes, setText } from "../../common/dom.js";
import { Feed } from "../../common/feed.js";
import { drawFigure } from "../../common/plots.js";
import { readField, showInField } from "../../scene/fields.js";
import { LIMITS } from "../../scene/limits.js";
import { Scale } from "../../scene/scale.js";
import { pinView, rangesOf } from "../../scene/view.js";
import { fitRequest } from "../fit/fits.js";
import { watchGestures } from "../stage/gestures.js";
import { gesture } from "../stage/pointing.js";

/** @type {Action} A level line across the middle of the view. */
const start = (scene) => {
  const [[left, right], [bottom, top]] = rangesOf(scene);
  const at = (/** @type {number} */ share) =>
    /** @type {Pair} */ ([left + share * (right - left), (bottom + top) / 2]);
  return { ...pinView(scene), selected: [], guess: { handles: [at(0.2), at(0.8)], revealed: false } };
};

/**
 * @param {[Pair, Pair]} handles
 * @returns {Pair} slope and intercept
 */
function lineThrough([[x0, y0], [x1, y1]]) {
  const slope = (y1 - y0) / (x1 - x0);
  return [slope, y0 - slope * x0];
}

/**
 * Keeps the handles in sight where the line crosses the view at all.
 * @param {Pair} line slope and intercept
 * @returns {Action}
 */
const setLine =
  ([slope, intercept]) =>
  (scene) => {
    if (!scene.guess) return scene;
    const [[left, right], heights] = rangesOf(scene);
    const [enters, leaves] = heights.map((y) => (y - intercept) / slope).sort((a, b) => a - b);
    const [from, to] = [Math.max(left, enters), Math.min(right, leaves)];
    const held = scene.guess.handles.map(([x]) => x);
    const xs =
      from < to && held.some((x) => x < from || x > to)
        ? [0.1, 0.9].map((share) => from + share * (to - from))
        : held;
    const handles = /** @type {[Pair, Pair]} */ (xs.map((x) => [x, intercept + slope * x]));
    const usable = xs[0] !== xs[1] && handles.flat().every((value) => Math.abs(value) <= LIMITS.value);
    return usable ? { ...scene, guess: { ...scene.guess, handles } } : scene;
  };

/** @param {import("../stage/stage.js").Stage} stage */
export function setUpBeatTheLine(stage) {
  const { store } = stage;
  const [section, pad, marker, reveal] = ["guess", "bowl-pad", "bowl-marker", "reveal-line"].map(byId);
  const fields = findAll("#guess-fields input", HTMLInputElement);
  const otherBowl = changeDetector();
  /** @type {[Pair, Pair] | null} The contour plot's ranges of slope and intercept. */
  let ranges = null;
  const line = () =>
    lineThrough(
      store.scene.guess?.handles ?? [
        [0, 0],
        [1, 0],
      ],
    );

  function placeMarker() {
    pad.hidden = !ranges;
    if (!ranges) return;
    const shares = line().map((value, axis) =>
      Math.max(
        0,
        Math.min(
          100,
          new Scale(/** @type {Pair} */ (ranges?.[axis]), 100, { upward: axis === 1 }).pixel(value),
        ),
      ),
    );
    setAttributes(marker, { style: `left:${shares[0]}%;top:${shares[1]}%` });
  }

  /** @param {Pair} pixel */
  function moveMarker(pixel) {
    const [slope, intercept] = (ranges ?? []).map((range, axis) =>
      new Scale(range, axis ? pad.clientHeight : pad.clientWidth, { upward: axis === 1 }).roundValue(
        pixel[axis],
      ),
    );
    store.edit(setLine([slope, intercept]));
  }

  /** @type {Feed<Scene, "ui/sse-contours">} */
  const feed = new Feed("ui/sse-contours", {
    body: fitRequest,
    onReply(figure) {
      byId("bowl").hidden = !figure;
      ranges =
        figure &&
        /** @type {[Pair, Pair]} */ (
          ["xaxis", "yaxis"].map((axis) => Reflect.get(Object(figure.layout[axis]), "range"))
        );
      placeMarker();
      if (figure) drawFigure(byId("bowl-figure"), figure).catch(report);
    },
    onFailure: () => {},
  });

  watchGestures(pad, {
    holds: () => true,
    tap: moveMarker,
    drag: (at) => gesture(stage, (/** @type {Pair} */ [dx, dy]) => moveMarker([at[0] + dx, at[1] + dy])),
  });
  fields.forEach((field, which) => {
    field.addEventListener("change", () => {
      const value = readField(field, "number", (cell) => (cell === null ? "Type a number." : ""));
      if (value !== undefined) store.edit(setLine(/** @type {Pair} */ (line().with(which, Number(value)))));
    });
  });
  byId("start-guess").addEventListener("click", () => {
    byId("show-menu").hidePopover();
    store.edit(start);
    reveal.focus({ preventScroll: true });
    byId("figure").scrollIntoView({ block: "nearest" });
  });
  reveal.addEventListener("click", () =>
    store.edit((scene) => ({
      ...scene,
      guess: scene.guess && { ...scene.guess, revealed: !scene.guess.revealed },
    })),
  );
  byId("stop-guess").addEventListener("click", () => {
    store.edit((scene) => ({ ...scene, guess: null }));
    find("[popovertarget=show-menu]", HTMLElement).focus();
  });

  store.subscribe(({ guess, columns, excluded, model, view, x, y }) => {
    section.hidden = !guess;
    const changed = store.gestureStart
      ? false
      : otherBowl(guess?.revealed, columns, excluded, model, view, x, y);
    if (!guess) return;
    if (changed) feed.want(store.scene);
    setText(reveal, guess.revealed ? "Hide the fit" : "Reveal");
    line().forEach((value, which) => void showInField(fields[which], String(Number(value.toPrecision(6)))));
    placeMarker();
  });
}
