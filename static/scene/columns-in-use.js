/** What a link holds by default. A file's other columns may be names and emails, which nobody meant to send. */

import { removeColumns } from "./columns.js";

/** @param {Scene} scene */
export function unusedColumns({ columns, x, y, colour, ghost }) {
  const used = new Set([...x, y, colour, ...(ghost?.x ?? [])]);
  return columns.filter((_, index) => !used.has(index));
}

/**
 * An imported table has no note on what to try, and its source may quote any line of the file.
 * A scene that was written for teaching has a note, and its source is a credit.
 * @param {Scene} scene
 */
export const hasPrivateSource = ({ source, note }) => Boolean(source) && !note;

/**
 * @param {Scene} scene
 * @returns {Scene} the same object if nothing is left out
 */
export function withColumnsInUse(scene) {
  const unused = unusedColumns(scene);
  const credited = hasPrivateSource(scene) ? { ...scene, source: "" } : scene;
  if (!unused.length) return credited;
  // A wide file opens on the Data tab, so that its columns can be chosen. The link's reader has none to choose.
  const tab = scene.tab === "data" ? null : scene.tab;
  return { ...removeColumns((column) => unused.includes(column))(credited), tab };
}

/**
 * @param {any} value a scene, a lecture, or a value with no columns, such as a run of Simulate
 * @returns {unknown} the same object if nothing is left out
 */
export function forOthers(value) {
  if (value.columns) return withColumnsInUse(value);
  if (!value.steps) return value;
  const { steps } = /** @type {Lecture} */ (value);
  const shared = steps.map((step) => ({ ...step, scene: withColumnsInUse(step.scene) }));
  return shared.every(({ scene }, index) => scene === steps[index].scene)
    ? value
    : { ...value, steps: shared };
}
