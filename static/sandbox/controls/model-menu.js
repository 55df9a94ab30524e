/** The parts of the Model menu that depend on the table, and the buttons that turn the axes. */

import { report } from "../../common/api.js";
import { byId, findAll, setText } from "../../common/dom.js";
import { lazyPart } from "../../common/lazy.js";
import { notify } from "../../common/notices.js";
import { addNoise, isScatter, removeColumns, showsData, swapAxes } from "../../scene/columns.js";
import { LIMITS } from "../../scene/limits.js";
import { rowCount } from "../../scene/rows.js";
import { changeSetting } from "../../scene/settings.js";
import { setUpInteractions } from "./interactions.js";
import { setUpPlotPicker } from "./plot-picker.js";
import { setUpPredictorList } from "./predictor-list.js";

/** @typedef {import("../../scene/store.js").Store} Store */

/** @param {import("../fit/fits.js").Fits} fits */
export function setUpModelMenu(fits) {
  const { store } = fits;
  const [menu, keep] = ["model-menu", "keep-model"].map(byId);
  setUpInteractions(store);
  setUpPlotPicker(fits);
  setUpPredictorList(store);
  setUpMatrixButton(store, menu);
  setUpNoiseButtons(store, menu);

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
    menu.toggleAttribute("data-wide", scene.columns.length > 2);
    setText(keep, scene.ghost ? "Keep this model instead" : "Keep this model, to compare");
    byId("open-matrix").hidden = scene.columns.filter(({ kind }) => kind !== "text").length < 3;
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

/** @type {(store: Store, menu: HTMLElement) => void} */
function setUpMatrixButton(store, menu) {
  const loadMatrix = lazyPart(import.meta.resolve("../matrix/matrix.js"), ({ setUpMatrix }) =>
    setUpMatrix(store),
  );
  byId("open-matrix").addEventListener("click", () =>
    loadMatrix().then((open) => {
      menu.hidePopover();
      open();
    }, report),
  );
}

/** @type {(store: Store, menu: HTMLElement) => void} */
function setUpNoiseButtons(store, menu) {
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
}
