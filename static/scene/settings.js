/** Actions on the model, the view and the layers. */

import { toSignificant } from "../common/numbers.js";
import { groupsOnStage } from "./groups.js";

/**
 * For when the axes change, since the view and the guess are in the old axes' coordinates.
 * @type {Action}
 */
export const resetViewAndGuess = (scene) => ({
  ...scene,
  view: { ...scene.view, x: null, y: null, term: 0 },
  guess: null,
});

/**
 * Null ranges fit the view to the data.
 * @param {Pair | null} x
 * @param {Pair | null} y
 * @returns {Action}
 */
export const setView = (x, y) => (scene) =>
  x === scene.view.x && y === scene.view.y ? scene : { ...scene, view: { ...scene.view, x, y } };

/**
 * @param {string} layer
 * @param {boolean} shown
 * @returns {Action}
 */
export const showLayer = (layer, shown) => (scene) => ({
  ...scene,
  layers: [...scene.layers.filter((other) => other !== layer), ...(shown ? [layer] : [])],
});

/**
 * @param {Scene} scene
 * @param {string} path such as "model.degree"
 * @returns {unknown}
 */
export function setting(scene, path) {
  const [group, name] = path.split(".");
  return Reflect.get(Reflect.get(scene, group), name);
}

/**
 * @param {string} path
 * @param {unknown} value
 * @returns {Action}
 */
export const changeSetting = (path, value) => (scene) => {
  if (setting(scene, path) === value) return scene;
  const [group, name] = path.split(".");
  const movesPoints =
    group === "view" ||
    (group === "model" && name !== "level" && scene.x.length > 1 && !groupsOnStage(scene)) ||
    (name.endsWith("_transform") && scene.view.axes === "transformed");
  const base = movesPoints ? resetViewAndGuess(scene) : scene;
  return { ...base, [group]: { ...Reflect.get(base, group), [name]: value } };
};

/**
 * @param {number} position among the predictors
 * @param {Cell} value
 * @returns {Action}
 */
export const predictAt = (position, value) => (scene) =>
  changeSetting(
    "query.at",
    scene.x.map((_, i) => (i === position ? value : (scene.query.at[i] ?? null))),
  )(scene);

/** @param {number} level a confidence level, such as 0.95 */
export const percentOf = (level) => toSignificant(100 * level, 12);

/** @param {number} percent */
export const levelOf = (percent) => toSignificant(percent / 100, 12);

/** @type {(percent: number, fieldName: string) => string} */
export const whyNotLevel = (percent, fieldName) =>
  percent >= 1 && percent <= 99.9999
    ? ""
    : `Type the ${fieldName} as a percentage from 1 to 99.9999, such as 95.`;
