/** Beat the line: starting and revealing it, and the marker on the contours of SSE, which is tied to the handles. */

import { report } from "../../common/api.js";
import { byId, changeDetector, find, findAll, setAttributes, setText } from "../../common/dom.js";
import { Feed } from "../../common/feed.js";
import { drawFigure } from "../../common/plots.js";
import { readField, showInField } from "../../scene/fields.js";
import { LIMITS } from "../../scene/limits.js";
import { clamp, Scale } from "../../scene/scale.js";
import { pinView, rangesOf } from "../../scene/view.js";
import { fitRequest } from "../fit/fits.js";
import { undoableDrag } from "../stage/drags.js";
import { watchGestures } from "../stage/gestures.js";

/** @typedef {{slope: number, intercept: number}} Line */

/** @type {Action} A level line across the middle of the view. */
const start = (scene) => {
  const [[left, right], [bottom, top]] = rangesOf(scene);
  /** @type {(share: number) => Pair} */
  const at = (share) => [left + share * (right - left), (bottom + top) / 2];
  return { ...pinView(scene), selected: [], guess: { handles: [at(0.2), at(0.8)], revealed: false } };
};

/** @type {(handles: [Pair, Pair]) => Line} */
function lineThrough([[x0, y0], [x1, y1]]) {
  const slope = (y1 - y0) / (x1 - x0);
  return { slope, intercept: y0 - slope * x0 };
}

/** @type {(change: Partial<Line>) => Action} If the new line crosses the view, its handles stay in view. */
const setLine = (change) => (scene) => {
  if (!scene.guess) return scene;
  const { slope, intercept } = { ...lineThrough(scene.guess.handles), ...change };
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
  const reveal = byId("reveal-line");
  const [slopeField, interceptField] = findAll("#guess-fields input", HTMLInputElement);
  for (const [name, field] of Object.entries({ slope: slopeField, intercept: interceptField })) {
    field.addEventListener("change", () => {
      const value = readField(field, "number", (cell) => (cell === null ? "Type a number." : ""));
      if (value !== undefined) store.edit(setLine({ [name]: value }));
    });
  }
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

  store.subscribe(({ guess }) => {
    byId("guess").hidden = !guess;
    if (!guess) return;
    setText(reveal, guess.revealed ? "Hide the fit" : "Reveal");
    const { slope, intercept } = lineThrough(guess.handles);
    showInField(slopeField, String(Number(slope.toPrecision(6))));
    showInField(interceptField, String(Number(intercept.toPrecision(6))));
  });
  setUpContours(stage);
}

/** @param {import("../stage/stage.js").Stage} stage */
function setUpContours(stage) {
  const { store } = stage;
  const pad = byId("bowl-pad");
  const contoursChanged = changeDetector();
  /** @type {Record<keyof Line, Pair> | null} The contour plot's axes. */
  let ranges = null;

  function placeMarker() {
    pad.hidden = !ranges;
    if (!ranges || !store.scene.guess) return;
    const { slope, intercept } = lineThrough(store.scene.guess.handles);
    const left = clamp(new Scale(ranges.slope, 100).pixel(slope), 0, 100);
    const top = clamp(new Scale(ranges.intercept, 100, { upward: true }).pixel(intercept), 0, 100);
    setAttributes(byId("bowl-marker"), { style: `left:${left}%;top:${top}%` });
  }

  /** @param {Pair} pixel */
  function moveMarker([left, top]) {
    if (!ranges) return;
    const slope = new Scale(ranges.slope, pad.clientWidth).roundValue(left);
    const intercept = new Scale(ranges.intercept, pad.clientHeight, { upward: true }).roundValue(top);
    store.edit(setLine({ slope, intercept }));
  }

  /** @type {Feed<Scene, "ui/sse-contours">} */
  const feed = new Feed("ui/sse-contours", {
    body: fitRequest,
    onReply(figure) {
      byId("bowl").hidden = !figure;
      ranges = figure && {
        slope: Object(figure.layout.xaxis).range,
        intercept: Object(figure.layout.yaxis).range,
      };
      placeMarker();
      if (figure) drawFigure(byId("bowl-figure"), figure).catch(report);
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
    placeMarker();
  });
}
