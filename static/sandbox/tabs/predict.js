/** The Predict tab's fields. A place to predict at, or a reading, is answered as soon as typing pauses. */

import { find } from "../../common/dom.js";
import { CellError, parseCell } from "../../scene/cells.js";
import { readField } from "../../scene/fields.js";
import { LIMITS } from "../../scene/limits.js";
import { changeSetting, predictAt } from "../../scene/settings.js";
import { PredictView } from "./predict-view.js";

const TYPING_PAUSE_MS = 350;

/** @param {import("../stage/stage.js").Stage} stage */
export function setUpPredict(stage) {
  const { store } = stage;
  const content = find("[data-served=predict]", HTMLElement);
  const view = new PredictView(stage);
  let timer = 0;

  /** @param {HTMLInputElement | HTMLSelectElement} field */
  function answer(field) {
    const action = actionOf(field, store.scene);
    if (!action) return;
    store.edit(action);
    const showAnswer = () => field.closest("section")?.scrollIntoView({ block: "nearest" });
    content.addEventListener("shown", showAnswer, { once: true });
    view.showAnswers();
  }

  content.addEventListener("input", ({ target }) => {
    clearTimeout(timer);
    if (!(target instanceof HTMLInputElement && target.matches("[data-at], [data-reading]"))) return;
    timer = setTimeout(() => isComplete(target, store.scene) && answer(target), TYPING_PAUSE_MS);
  });
  content.addEventListener("change", ({ target }) => {
    clearTimeout(timer);
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) answer(target);
  });
}

/** @type {(field: HTMLElement, scene: Scene) => Column["kind"]} */
const kindOf = ({ dataset }, { columns, x, y }) => columns[dataset.at ? x[Number(dataset.at)] : y].kind;

/**
 * Text such as "-" or "1e" is still being typed, so it is neither used nor refused.
 * @type {(field: HTMLInputElement, scene: Scene) => boolean}
 */
function isComplete(field, scene) {
  try {
    return parseCell(field.value, kindOf(field, scene)) !== null;
  } catch (error) {
    if (error instanceof CellError) return false;
    throw error;
  }
}

/**
 * Undefined where the field's text is refused, or is in use already.
 * @type {(field: HTMLInputElement | HTMLSelectElement, scene: Scene) => Action | undefined}
 */
function actionOf(field, scene) {
  if (field.dataset.at) {
    const position = Number(field.dataset.at);
    const value = field instanceof HTMLInputElement ? readField(field, kindOf(field, scene)) : field.value;
    if (value !== undefined && value !== scene.query.at[position]) return predictAt(position, value);
  }
  if (!(field instanceof HTMLInputElement)) return;
  if ("reading" in field.dataset) {
    const value = readField(field, kindOf(field, scene));
    if (value !== undefined && value !== scene.query.reading) return changeSetting("query.reading", value);
  }
  if ("replicates" in field.dataset) {
    const count = readField(field, "number", (value) =>
      value === null || (Number.isInteger(value) && Number(value) >= 1 && Number(value) <= LIMITS.rows)
        ? ""
        : "Type how many readings there were, such as 3.",
    );
    if (count !== undefined) return changeSetting("query.replicates", count ?? 1);
  }
  if ("newPoint" in field.dataset && scene.weighting) {
    const size = readField(field, "number", (value) =>
      value === null || Number(value) > 0 ? "" : "Type a number above 0.",
    );
    if (size !== undefined) return changeSetting("weighting.new", size);
  }
}
