/** The parts of the Model menu that depend on the table: predictors, baselines, noise, and the kept model. */

import { report } from "../../common/api.js";
import { byId, changeDetector, findAll, html, setOptions, setText } from "../../common/dom.js";
import { lazyPart } from "../../common/lazy.js";
import { notify } from "../../common/notices.js";
import {
  addNoise,
  describeColumn,
  isScatter,
  removeColumns,
  setPredictors,
  showsData,
  swapAxes,
} from "../../scene/columns.js";
import { LIMITS } from "../../scene/limits.js";
import { rowCount } from "../../scene/rows.js";
import { changeSetting } from "../../scene/settings.js";
import { setUpInteractions } from "./interactions.js";
import { setUpPlotPicker } from "./plot-picker.js";

const MOST_BASELINES = 100;

/** @param {import("../fit/fits.js").Fits} fits */
export function setUpModelMenu(fits) {
  const { store } = fits;
  const [menu, list, keep] = ["model-menu", "predictors", "keep-model"].map(byId);
  const columnsChanged = changeDetector();
  setUpInteractions(store);
  setUpPlotPicker(fits);

  function showPredictors() {
    const { columns, x, y } = store.scene;
    if (!menu.matches(":popover-open")) return;
    if (
      columnsChanged(y, ...columns.flatMap(({ name, kind, values }) => [name, kind === "text" && values]))
    ) {
      list.replaceChildren(
        ...columns.flatMap((column, index) => (index === y ? [] : [predictorChoice(column, index)])),
      );
    }
    byId("open-matrix").hidden = columns.filter(({ kind }) => kind !== "text").length < 3;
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
    showPredictors();
  });
  menu.addEventListener("toggle", showPredictors);

  const loadMatrix = lazyPart(import.meta.resolve("../matrix/matrix.js"), ({ setUpMatrix }) =>
    setUpMatrix(store),
  );
  byId("open-matrix").addEventListener("click", () =>
    loadMatrix().then((open) => {
      menu.hidePopover();
      open();
    }, report),
  );

  for (const button of findAll("[data-add-noise]", HTMLButtonElement)) {
    button.addEventListener("click", () => {
      const { scene } = store;
      if (scene.x.length >= LIMITS.predictors || scene.columns.length >= LIMITS.columns) {
        return notify(`The limit is ${LIMITS.predictors} predictors, among ${LIMITS.columns} columns.`);
      }
      // All positive, so that every transform accepts them.
      store.edit(
        addNoise(Array.from({ length: rowCount(scene) }, () => Math.floor(10 + 990 * Math.random()) / 10)),
      );
      menu.hidePopover();
    });
  }
  byId("remove-noise").addEventListener("click", () =>
    store.edit(removeColumns(({ noise }) => noise === true)),
  );
  keep.addEventListener("click", () =>
    store.edit((scene) => ({
      ...scene,
      ghost: { x: scene.x, model: scene.model, interactions: scene.interactions },
    })),
  );
  byId("drop-model").addEventListener("click", () => store.edit((scene) => ({ ...scene, ghost: null })));
  byId("flip-axes").addEventListener("click", () =>
    store.edit(changeSetting("view.axes", store.scene.view.axes === "original" ? "transformed" : "original")),
  );
  byId("swap").addEventListener("click", () => store.edit(swapAxes));

  store.subscribe((scene) => {
    if (store.gestureStart) return;
    showPredictors();
    menu.toggleAttribute("data-wide", scene.columns.length > 2);
    setText(keep, scene.ghost ? "Keep this model instead" : "Keep this model, to compare");
    byId("kept").hidden = !scene.ghost;
    byId("noise").hidden = !scene.x.some((index) => scene.columns[index].noise);
    byId("swap").hidden = !isScatter(scene);
    const plain =
      !showsData(scene) || (scene.model.x_transform === "none" && scene.model.y_transform === "none");
    byId("axes-choice").hidden = byId("flip-axes").hidden = plain;
    setText(byId("flip-axes"), scene.view.axes === "original" ? "Transformed axes" : "Original axes");
    byId("see-plane").hidden =
      scene.x.length !== 2 || scene.x.some((index) => scene.columns[index].kind === "text");
  });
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
