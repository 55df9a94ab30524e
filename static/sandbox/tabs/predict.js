/** The Predict tab's fields. */

import { find } from "../../common/dom.js";
import { readField } from "../../scene/fields.js";
import { LIMITS } from "../../scene/limits.js";
import { changeSetting, predictAt, setView } from "../../scene/settings.js";
import { extent, rangeAround, rangesOf } from "../../scene/view.js";

/** @param {import("../stage/stage.js").Stage} stage */
export function setUpPredict(stage) {
  const { store } = stage;
  const content = find("[data-served=predict]", HTMLElement);
  content.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    if (target.dataset.at) {
      const position = Number(target.dataset.at);
      const { kind } = store.scene.columns[store.scene.x[position]];
      const value = target instanceof HTMLInputElement ? readField(target, kind) : target.value;
      if (value !== undefined) store.edit(predictAt(position, value));
    }
    if (target instanceof HTMLInputElement && "reading" in target.dataset) {
      const value = readField(target, store.scene.columns[store.scene.y].kind);
      if (value !== undefined) store.edit(changeSetting("query.reading", value));
    }
    if (target instanceof HTMLInputElement && "replicates" in target.dataset) {
      const count = readField(target, "number", (value) =>
        value === null || (Number.isInteger(value) && Number(value) >= 1 && Number(value) <= LIMITS.rows)
          ? ""
          : "Type how many readings there were, such as 3.",
      );
      if (count !== undefined) store.edit(changeSetting("query.replicates", count ?? 1));
    }
    if (target instanceof HTMLInputElement && "newPoint" in target.dataset && store.scene.weighting) {
      const size = readField(target, "number", (value) =>
        value === null || Number(value) > 0 ? "" : "Type a number above 0.",
      );
      if (size !== undefined) store.edit(changeSetting("weighting.new", size));
    }
    const showAnswer = () => target.closest("section")?.scrollIntoView({ block: "nearest" });
    content.addEventListener("shown", showAnswer, { once: true });
    bringIntoView(stage);
  });
}

/**
 * Widens the view to a typed prediction or reading that lies outside it.
 * @param {import("../stage/stage.js").Stage} stage
 */
async function bringIntoView({ store, fits }) {
  const { marks = [] } = await fits.whenCurrent();
  const asked = marks.filter(({ role }) => ["predicted", "calibrated"].includes(role));
  const [x, y] = rangesOf(store.scene).map((range, axis) => {
    const places = asked.flatMap((mark) => (axis ? mark.y : mark.x)).filter((place) => place !== null);
    const [low, high] = extent([...places, ...range]);
    const around = rangeAround([low, high]);
    return /** @type {Pair} */ ([
      low < range[0] ? around[0] : range[0],
      high > range[1] ? around[1] : range[1],
    ]);
  });
  if (asked.length && !store.gestureStart) store.adjust(setView(x, y));
}
