/**
 * Models that the stage draws as groups: text alone as strips, and a number with text as a line for each group.
 * app/scene/groups.py makes the same choice, and puts the groups in the same order.
 */

import { LIMITS } from "./limits.js";

/**
 * @typedef {object} Grouping
 * @property {number} column
 * @property {number | undefined} number the numeric predictor's column; strips have none
 * @property {string[]} names
 * @property {Int8Array} codes each row's index in `names`, or -1
 */

/** A strip's points spread this far to each side of its middle. Strips are 1 apart. */
const SPREAD = 0.18;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** @type {WeakMap<Cell[], Pick<Grouping, "names" | "codes">>} A drag leaves the text as it is, so this is found once. */
const knownGroups = new WeakMap();
/** @type {WeakMap<Int8Array, Float64Array>} */
const knownPlaces = new WeakMap();

/** @type {(a: string, b: string) => number} */
const compare = (a, b) => Number(a > b) - Number(a < b);

/** @param {Cell[]} values which have no groups if there are too many to draw */
function groupsIn(values) {
  let groups = knownGroups.get(values);
  if (!groups) {
    const found = [...new Set(values)].filter(Boolean).map(String);
    const names = found.length > LIMITS.strips ? [] : found;
    names.sort((a, b) => compare(a.toLowerCase(), b.toLowerCase()) || compare(a, b));
    const codeOf = new Map(names.map((name, code) => [/** @type {Cell} */ (name), code]));
    groups = { names, codes: Int8Array.from(values, (value) => codeOf.get(value) ?? -1) };
    knownGroups.set(values, groups);
  }
  return groups;
}

/** @type {(scene: Scene) => Grouping | null} Whether or not the user has chosen another plot. */
export function groupingOf({ x, columns }) {
  const texts = x.filter((index) => columns[index].kind === "text");
  if (texts.length !== 1 || x.length > 2) return null;
  const [column] = texts;
  const number = x.find((index) => index !== column);
  const { names, codes } = groupsIn(columns[column].values);
  const drawable = names.length > 0 && (number === undefined || names.length <= LIMITS.colours);
  return drawable ? { column, number, names, codes } : null;
}

/** @param {Scene} scene */
export const groupsOnStage = (scene) => (scene.view.added_variable ? null : groupingOf(scene));

/** @param {Scene} scene */
export function stripsOnStage(scene) {
  const groups = groupsOnStage(scene);
  return groups?.number === undefined ? groups : null;
}

/** @param {Scene} scene */
export function linesOnStage(scene) {
  const groups = groupsOnStage(scene);
  return groups?.number === undefined ? null : groups;
}

/** @param {Scene} scene whose predictor along the stage's x axis this gives */
export const xColumn = (scene) => linesOnStage(scene)?.number ?? scene.x[0];

/**
 * Strips stand at x = 1, 2, 3, … Each row has its own small offset, so that equal values do not hide each other.
 * @param {Grouping} strips
 */
export function stripPlaces({ codes }) {
  let places = knownPlaces.get(codes);
  if (!places) {
    places = Float64Array.from(codes, (code, row) =>
      code < 0 ? NaN : code + 1 + SPREAD * (2 * ((0.5 + row * GOLDEN_RATIO) % 1) - 1),
    );
    knownPlaces.set(codes, places);
  }
  return places;
}

/** @type {(strips: Grouping, place: number) => string} The nearest strip's name. */
export const stripAt = ({ names }, place) =>
  names[Math.max(1, Math.min(names.length, Math.round(place))) - 1];

/**
 * The group of a point that is moved to this place. A strip's last point stays, or the strips would shift under it.
 * @type {(strips: Grouping, row: number, place: number) => string}
 */
export function stripAfterMove(strips, row, place) {
  const { names, codes } = strips;
  const alone = codes.indexOf(codes[row]) === codes.lastIndexOf(codes[row]);
  return alone ? names[codes[row]] : stripAt(strips, place);
}
