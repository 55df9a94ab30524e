/** Actions on columns and their roles. */

import { isComputed, withInputs, withInputsMoved } from "./formulas.js";
import { groupsOnStage, xColumn } from "./groups.js";
import { interactionsAmong, renumbered } from "./interactions.js";
import { NO_CHANGES, rowCount } from "./rows.js";
import { resetViewAndGuess } from "./settings.js";

/** @type {Hypothesis} A null value was meant for one coefficient, so it goes when the variables change. */
const USUAL_TEST = { term: null, null: 0, alternative: "two_sided" };

/**
 * Whether the model has one numeric predictor, and so one curve.
 * @param {Scene} scene
 */
export const isScatter = (scene) => scene.x.length === 1 && scene.columns[scene.x[0]].kind !== "text";

/**
 * Whether the stage shows the data themselves, rather than an added-variable plot.
 * @param {Scene} scene
 */
export const showsData = (scene) => isScatter(scene) || groupsOnStage(scene) !== null;

/** @type {(scene: Scene) => Set<number | null | undefined>} The indices of those that have a role. */
export const columnsInUse = ({ x, y, colour, weighting, ghost }) =>
  new Set([...x, y, colour, weighting?.column, ...(ghost?.x ?? [])]);

/**
 * @param {number} index
 * @param {Partial<Column>} properties
 * @returns {Action}
 */
export const describeColumn = (index, properties) => (scene) => ({
  ...scene,
  columns: scene.columns.with(index, { ...scene.columns[index], ...properties }),
});

/**
 * @param {number[]} x
 * @returns {Action}
 */
export const setPredictors = (x) => (scene) => ({
  ...resetViewAndGuess({ ...scene, view: { ...scene.view, added_variable: false } }),
  x,
  interactions: interactionsAmong(scene.interactions, x),
  // Choosing other predictors means that they are to be used, which a constant would not do.
  model: scene.model.degree || x.join() === scene.x.join() ? scene.model : { ...scene.model, degree: 1 },
  test: x.join() === scene.x.join() ? scene.test : USUAL_TEST,
  query: { ...scene.query, at: x.map((column) => scene.query.at[scene.x.indexOf(column)] ?? null) },
});

/**
 * @param {Pair[]} interactions
 * @returns {Action}
 */
export const setInteractions = (interactions) => (scene) => ({
  ...(showsData(scene) ? scene : resetViewAndGuess(scene)),
  interactions,
});

/** @type {Action} */
export const swapAxes = (scene) => {
  const { model, view } = scene;
  return {
    ...resetViewAndGuess(scene),
    x: [scene.y],
    y: scene.x[0],
    interactions: [],
    model: { ...model, x_transform: model.y_transform, y_transform: model.x_transform },
    view: { ...view, x: view.y, y: view.x },
    query: { at: [], reading: null, replicates: 1 },
    test: USUAL_TEST,
    weighting: null,
    ghost: null,
  };
};

/**
 * @param {number} x
 * @returns {Action}
 */
export const setX = (x) => (scene) => {
  if (x !== scene.y) return setPredictors([x])(scene);
  return isScatter(scene) ? swapAxes(scene) : { ...scene };
};

/**
 * @param {number} y
 * @returns {Action}
 */
export const setY = (y) => (scene) => {
  const x = scene.x.filter((column) => column !== y);
  if (!x.length) return swapAxes(scene);
  const next = setPredictors(x)(scene);
  // Error bars belong to the y that they came with.
  const weighting = y === scene.y ? scene.weighting : null;
  return {
    ...next,
    y,
    weighting,
    test: y === scene.y ? next.test : USUAL_TEST,
    query: { ...next.query, reading: null },
    ghost: null,
  };
};

/**
 * @param {Scene} scene
 * @param {string} stem
 */
function unusedName(scene, stem) {
  let number = 1;
  while (scene.columns.some(({ name }) => name === `${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/**
 * @param {"number" | "text"} kind
 * @returns {Action}
 */
export const addColumn = (kind) => (scene) => {
  const name = unusedName(scene, kind === "text" ? "group" : "column");
  return {
    ...scene,
    columns: [
      ...scene.columns,
      { kind, name, unit: "", own: true, values: Array(rowCount(scene)).fill(null) },
    ],
  };
};

/**
 * @param {number[]} values
 * @returns {Action}
 */
export const addNoise = (values) => (scene) => {
  const name = unusedName(scene, "noise");
  /** @type {Column} */
  const column = { kind: "number", name, unit: "", values, own: true, noise: true };
  return setPredictors([...scene.x, scene.columns.length])({ ...scene, columns: [...scene.columns, column] });
};

/**
 * Does nothing if that would leave no y or no predictor. A column that was computed from a removed one keeps its values.
 * @param {(column: Column, index: number) => boolean} isRemoved
 * @returns {Action}
 */
export const removeColumns = (isRemoved) => (scene) => {
  const remaining = scene.columns.flatMap((column, index) => (isRemoved(column, index) ? [] : [index]));
  const x = scene.x.filter((index) => remaining.includes(index));
  if (!x.length || !remaining.includes(scene.y)) return scene;
  const moved = (/** @type {number} */ index) => remaining.indexOf(index);
  const trim = (/** @type {Former} */ { row, was }) => ({
    row,
    was: was.filter((_, i) => remaining.includes(i)),
  });
  const differs = (/** @type {Former} */ { row, was }) =>
    was.some((cell, i) => cell !== scene.columns[remaining[i]].values[row]);
  const { ghost: kept, colour, weighting, changes } = scene;
  return {
    ...(x.length < scene.x.length ? setPredictors(x)(scene) : scene),
    columns: remaining.map((index) => withInputsMoved(scene.columns[index], moved)),
    x: x.map(moved),
    y: moved(scene.y),
    interactions: renumbered(interactionsAmong(scene.interactions, x), moved),
    colour: colour !== null && remaining.includes(colour) ? moved(colour) : null,
    weighting:
      weighting && remaining.includes(weighting.column)
        ? { ...weighting, column: moved(weighting.column) }
        : null,
    ghost: kept?.x.every((index) => remaining.includes(index))
      ? { ...kept, x: kept.x.map(moved), interactions: renumbered(kept.interactions, moved) }
      : null,
    changes: {
      ...changes,
      edited: changes.edited.map(trim).filter(differs),
      deleted: changes.deleted.map(trim),
    },
  };
};

/**
 * Replaces the data, and keeps the user's layers, options and tab, and the exercise that they are working on.
 * @param {Scene} next
 * @returns {Action}
 */
export const inPlaceOf =
  (next) =>
  ({ layers, options, tab, exercise }) => ({
    ...next,
    exercise,
    layers: layers.filter((layer) => layer !== "groups" || next.colour !== null),
    options: { ...options, time_order: false },
    tab,
  });

/**
 * An empty grid. The names, units and view stay, unless they came with a data set. The model starts afresh.
 * @param {Scene} blank
 * @returns {Action}
 */
export const clear = (blank) => (scene) => {
  const fresh = inPlaceOf(blank)(scene);
  if (scene.measured || scene.source || !isScatter(scene)) return fresh;
  const columns = [scene.x[0], scene.y].map((index) => ({
    ...withInputsMoved(scene.columns[index], (input) => [scene.x[0], scene.y].indexOf(input)),
    values: [],
  }));
  // Transformed axes have ranges in other units than the fresh model's.
  return { ...fresh, columns, view: scene.view.axes === "original" ? scene.view : fresh.view };
};

/**
 * The scene with only what a fit needs, which keeps a drag's requests small.
 * @param {Scene} scene
 * @returns {Scene}
 */
export function trimForFit(scene) {
  const used = withInputs(scene.columns, columnsInUse(scene));
  // The server works out computed columns for itself. Those on the axes stay, since they give the number of rows.
  const isSent = (/** @type {number} */ index) =>
    used.has(index) && (!isComputed(scene.columns[index]) || index === xColumn(scene) || index === scene.y);
  const columns = scene.columns.map((column, index) => (isSent(index) ? column : { ...column, values: [] }));
  return { ...scene, columns, changes: NO_CHANGES, note: "", source: "" };
}
