/** The Model menu's list of predictors: a switch for each column, and a baseline for each one of text. */

import { byId, changeDetector, findAll, html, setOptions } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { describeColumn, setPredictors } from "../../scene/columns.js";
import { LIMITS } from "../../scene/limits.js";

const MOST_BASELINES = 100;

/** @param {import("../../scene/store.js").Store} store */
export function setUpPredictorList(store) {
  const [menu, list] = ["model-menu", "predictors"].map(byId);
  const columnsChanged = changeDetector();

  function show() {
    const { columns, x, y } = store.scene;
    if (store.gestureStart || !menu.matches(":popover-open")) return;
    if (
      columnsChanged(y, ...columns.flatMap(({ name, kind, values }) => [name, kind === "text" && values]))
    ) {
      list.replaceChildren(
        ...columns.flatMap((column, index) => (index === y ? [] : [predictorChoice(column, index)])),
      );
    }
    for (const box of findAll("input", HTMLInputElement, list)) box.checked = x.includes(Number(box.value));
    for (const select of findAll("select", HTMLSelectElement, list)) {
      const index = Number(select.name);
      select.toggleAttribute("hidden", !x.includes(index));
      select.value = columns[index].baseline ?? "";
    }
  }

  list.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) {
      return store.edit(describeColumn(Number(target.name), { baseline: target.value || null }));
    }
    const chosen = findAll(":checked:is(input)", HTMLInputElement, list).map(({ value }) => Number(value));
    if (chosen.length && chosen.length <= LIMITS.predictors) return store.edit(setPredictors(chosen));
    notify(
      chosen.length
        ? `The limit is ${LIMITS.predictors} predictors.`
        : "A model needs a predictor. Tick another first.",
    );
    show();
  });
  menu.addEventListener("toggle", show);
  store.subscribe(show);
}

/**
 * @param {Column} column
 * @param {number} index
 */
function predictorChoice({ name, kind, values }, index) {
  const choice = html("li", {}, html("label", {}, html("input", { type: "checkbox", value: index }), name));
  if (kind !== "text") return choice;
  const baseline = choice.appendChild(html("select", { name: index, "aria-label": `Baseline of ${name}` }));
  const levels = [...new Set(values)].filter(Boolean).map(String).slice(0, MOST_BASELINES).sort();
  setOptions(baseline, [
    ["", "baseline: first"],
    ...levels.map((level) => /** @type {[string, string]} */ ([level, `baseline: ${level}`])),
  ]);
  return choice;
}
