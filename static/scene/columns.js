/** Actions on columns and their roles. */

import { NO_CHANGES, rowCount } from "./rows.js";
import { resetViewAndGuess } from "./settings.js";

/**
 * Whether the stage shows the data themselves, rather than an added-variable plot.
 * @param {Scene} scene
 */
export const isScatter = (scene) => scene.x.length === 1 && scene.columns[scene.x[0]].kind !== "text";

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
  ...resetViewAndGuess(scene),
  x,
  query: { ...scene.query, at: x.map((column) => scene.query.at[scene.x.indexOf(column)] ?? null) },
});

/** @type {Action} */
export const swapAxes = (scene) => {
  const { model, view } = scene;
  return {
    ...resetViewAndGuess(scene),
    x: [scene.y],
    y: scene.x[0],
    model: { ...model, x_transform: model.y_transform, y_transform: model.x_transform },
    view: { ...view, x: view.y, y: view.x },
    query: { at: [], reading: null },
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
  return { ...next, y, query: { ...next.query, reading: null }, ghost: null };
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
  /** @type {Column} */
  const column = {
    kind: "number",
    name: unusedName(scene, "noise"),
    unit: "",
    values,
    own: true,
    noise: true,
  };
  return setPredictors([...scene.x, scene.columns.length])({ ...scene, columns: [...scene.columns, column] });
};

/**
 * Does nothing if that would leave no y or no predictor.
 * @param {(column: Column, index: number) => boolean} goes
 * @returns {Action}
 */
export const removeColumns = (goes) => (scene) => {
  const kept = scene.columns.flatMap((column, index) => (goes(column, index) ? [] : [index]));
  const x = scene.x.filter((index) => kept.includes(index));
  if (!x.length || !kept.includes(scene.y)) return scene;
  const moved = (/** @type {number} */ index) => kept.indexOf(index);
  const trim = (/** @type {Former} */ { row, was }) => ({ row, was: was.filter((_, i) => kept.includes(i)) });
  const differs = (/** @type {Former} */ { row, was }) =>
    was.some((cell, i) => cell !== scene.columns[kept[i]].values[row]);
  const { ghost, colour, changes } = scene;
  return {
    ...(x.length < scene.x.length ? setPredictors(x)(scene) : scene),
    columns: kept.map((index) => scene.columns[index]),
    x: x.map(moved),
    y: moved(scene.y),
    colour: colour !== null && kept.includes(colour) ? moved(colour) : null,
    ghost: ghost?.x.every((index) => kept.includes(index)) ? { ...ghost, x: ghost.x.map(moved) } : null,
    changes: {
      ...changes,
      edited: changes.edited.map(trim).filter(differs),
      deleted: changes.deleted.map(trim),
    },
  };
};

/**
 * Other data, under the layers, options and tab that the user has chosen.
 * @param {Scene} next
 * @returns {Action}
 */
export const inPlaceOf =
  (next) =>
  ({ layers, options, tab }) => ({
    ...next,
    layers: layers.filter((layer) => layer !== "groups" || next.colour !== null),
    options: { ...options, time_order: false },
    tab,
  });

/**
 * An empty grid. The user's own names, units, model and view stay; a data set's go with it.
 * @param {Scene} blank
 * @returns {Action}
 */
export const clear = (blank) => (scene) => {
  const fresh = inPlaceOf(blank)(scene);
  if (scene.measured || scene.source || !isScatter(scene)) return fresh;
  const columns = [scene.x[0], scene.y].map((index) => ({ ...scene.columns[index], values: [] }));
  return { ...fresh, columns, model: scene.model, view: scene.view };
};

/**
 * The scene without what no fit needs, which keeps a drag's requests small.
 * @param {Scene} scene
 * @returns {Scene}
 */
export function trimForFit(scene) {
  const used = new Set([...scene.x, scene.y, scene.colour, ...(scene.ghost?.x ?? [])]);
  const columns = scene.columns.map((column, index) =>
    used.has(index) ? column : { ...column, values: [] },
  );
  return { ...scene, columns, changes: NO_CHANGES, note: "", source: "" };
}
