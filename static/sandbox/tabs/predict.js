/** The Predict tab's fields. Each is answered as soon as typing pauses. */

import { find } from "../../common/dom.js";
import { CellError, parseCell } from "../../scene/cells.js";
import { readField } from "../../scene/fields.js";
import { LIMITS } from "../../scene/limits.js";
import { changeSetting, predictAt } from "../../scene/settings.js";
import { PredictView } from "./predict-view.js";

const TYPING_PAUSE_MS = 350;
const FIELDS = "[data-at], [data-reading], [data-replicates], [data-new-point]";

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
    if (!(target instanceof HTMLInputElement && target.matches(FIELDS))) return;
    timer = setTimeout(() => isComplete(target, store.scene) && answer(target), TYPING_PAUSE_MS);
  });
  content.addEventListener("change", ({ target }) => {
    clearTimeout(timer);
    const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (isField && target.matches(FIELDS)) answer(target);
  });
}

/** @type {(field: HTMLElement, scene: Scene) => Column["kind"]} */
function kindOf({ dataset }, { columns, x, y }) {
  if (dataset.at) return columns[x[Number(dataset.at)]].kind;
  return "reading" in dataset ? columns[y].kind : "number";
}

/** @type {(field: HTMLElement, value: Cell) => string} Empty if the value will do. */
function reasonToRefuse({ dataset }, value) {
  if (value === null) return "";
  const size = Number(value);
  if ("replicates" in dataset && !(Number.isInteger(size) && size >= 1 && size <= LIMITS.rows))
    return "Type how many readings there were, such as 3.";
  return "newPoint" in dataset && size <= 0 ? "Type a number above 0." : "";
}

/**
 * Text such as "-", "1e" or an error bar's "0." is still being typed, so it is neither used nor refused.
 * @type {(field: HTMLInputElement, scene: Scene) => boolean}
 */
function isComplete(field, scene) {
  try {
    const value = parseCell(field.value, kindOf(field, scene));
    return value !== null && !reasonToRefuse(field, value);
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
  const { dataset } = field;
  const value =
    field instanceof HTMLInputElement
      ? readField(field, kindOf(field, scene), (typed) => reasonToRefuse(field, typed))
      : field.value;
  if (value === undefined) return;
  const { query, weighting } = scene;
  const [position, count] = [Number(dataset.at), value ?? 1];
  if (dataset.at && value !== query.at[position]) return predictAt(position, value);
  if ("reading" in dataset && value !== query.reading) return changeSetting("query.reading", value);
  if ("replicates" in dataset && count !== query.replicates) return changeSetting("query.replicates", count);
  if ("newPoint" in dataset && weighting && value !== weighting.new)
    return changeSetting("weighting.new", value);
}
