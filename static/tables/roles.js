/**
 * Carries the columns' roles from one reading of a file to the next. Columns are known by the keys of edits.js.
 *
 * A role that a reading has no place for, such as weights that were read as text, waits for one that has.
 */

import { renumbered } from "../scene/interactions.js";

/**
 * @typedef {object} Roles
 * @property {{keys: string[], scene: Axes} | null} axes null while the importer's own choice stands
 * @property {string | null} colour
 * @property {{key: string, y: string, role: WeightColumn} | null} weighting with the y that it belongs to
 * @property {{keys: string[], variables: string, scene: Questions}} questions
 *
 * @typedef {Pick<Scene, "x" | "y" | "interactions">} Axes
 * @typedef {Pick<Scene, "test" | "query" | "ghost" | "view">} Questions What was asked about those variables.
 */

/** @type {(scene: Scene, keys: string[]) => string} */
const variablesOf = ({ x, y, columns }, keys) =>
  [...x, y].map((index) => `${keys[index]} ${columns[index].kind}`).join();

/**
 * @param {Scene} scene
 * @param {string[]} keys of its columns
 * @param {boolean} usesGuess whether its axes are those that the importer chose
 * @param {Roles} [earlier] those that were applied to this reading
 * @returns {Roles}
 */
export function collectRoles(scene, keys, usesGuess, earlier) {
  const { x, y, interactions, colour, weighting, test, query, ghost, view } = scene;
  const axes = usesGuess ? null : { keys, scene: { x, y, interactions } };
  const weights = weighting && { key: keys[weighting.column], y: keys[y], role: weighting };
  const waiting = earlier && {
    axes: axesIn(scene, keys, earlier) ? null : earlier.axes,
    colour: colourIn(keys, earlier) === null ? earlier.colour : null,
    weighting: weightingIn(scene, keys, earlier) ? null : earlier.weighting,
  };
  return {
    axes: axes ?? waiting?.axes ?? null,
    colour: colour === null ? (waiting?.colour ?? null) : keys[colour],
    weighting: weights ?? waiting?.weighting ?? null,
    questions: { keys, variables: variablesOf(scene, keys), scene: { test, query, ghost, view } },
  };
}

/** @type {(scene: Scene, keys: string[], roles: Roles) => Scene} With those roles that its columns allow. */
export function applyRoles(scene, keys, roles) {
  const plotted = { ...scene, ...axesIn(scene, keys, roles) };
  return {
    ...plotted,
    ...questionsIn(plotted, keys, roles),
    colour: colourIn(keys, roles),
    weighting: weightingIn(plotted, keys, roles),
  };
}

/**
 * @template {Pick<Scene, "x" | "interactions">} Model
 * @param {Model} model
 * @param {string[]} from the keys that its indices refer to
 * @param {string[]} to
 * @returns {Model | null} null if a predictor is gone
 */
function withPredictorsMoved(model, from, to) {
  const moved = (/** @type {number} */ index) => to.indexOf(from[index]);
  const x = model.x.map(moved);
  return x.includes(-1) ? null : { ...model, x, interactions: renumbered(model.interactions, moved) };
}

/** @type {(scene: Scene, keys: string[], roles: Roles) => Axes | null} */
function axesIn({ columns }, keys, { axes }) {
  if (!axes) return null;
  const y = keys.indexOf(axes.keys[axes.scene.y]);
  return y < 0 || columns[y].kind === "text"
    ? null
    : withPredictorsMoved({ ...axes.scene, y }, axes.keys, keys);
}

/** @type {(keys: string[], roles: Roles) => number | null} */
const colourIn = (keys, { colour }) => (colour && keys.includes(colour) ? keys.indexOf(colour) : null);

/** @type {(scene: Scene, keys: string[], roles: Roles) => WeightColumn | null} */
function weightingIn({ columns, y }, keys, { weighting }) {
  if (weighting?.y !== keys[y]) return null;
  const column = keys.indexOf(weighting.key);
  return columns[column]?.kind === "number" ? { ...weighting.role, column } : null;
}

/** @type {(scene: Scene, keys: string[], roles: Roles) => Questions | null} */
function questionsIn(scene, keys, { questions }) {
  if (questions.variables !== variablesOf(scene, keys)) return null;
  const { ghost, view } = questions.scene;
  return {
    ...questions.scene,
    ghost: ghost && withPredictorsMoved(ghost, questions.keys, keys),
    // The same cells may now be other numbers, so the view is fitted to them afresh.
    view: { ...view, x: null, y: null },
  };
}
