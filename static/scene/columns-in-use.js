/** What a link holds by default. A file's other columns may be names and emails, which nobody meant to send. */

import { columnsInUse, removeColumns } from "./columns.js";
import { inputsOf } from "./formulas.js";
import { changedRows, EDITED_NOTE, NO_CHANGES } from "./rows.js";

/** @param {Scene} scene */
export function unusedColumns(scene) {
  const used = columnsInUse(scene);
  return scene.columns.filter((_, index) => !used.has(index));
}

/**
 * An imported table has no note on what to try, and its source may quote any line of the file.
 * A scene that was written for teaching has a note, and its source is a credit.
 * @param {Scene} scene
 */
export const hasPrivateSource = ({ source, note }) => Boolean(source) && !note;

/**
 * A name that was typed over or deleted is still in the record of changes. No fit needs it, so it becomes a missing cell.
 * @param {Scene} scene
 * @returns {Scene} the same object if nothing is left out
 */
function withoutErasedLabels(scene) {
  const { columns, colour, x, ghost, changes, note } = scene;
  if (note || colour === null || columns[colour].kind !== "text") return scene;
  if ([...x, ...(ghost?.x ?? [])].includes(colour)) return scene;
  const labels = new Set([...columns[colour].values, null]);
  const isErased = (/** @type {Former} */ { was }) => !labels.has(was[colour]);
  if (![...changes.edited, ...changes.deleted].some(isErased)) return scene;
  const blank = (/** @type {Former} */ former) =>
    isErased(former) ? { ...former, was: former.was.with(colour, null) } : former;
  return {
    ...scene,
    changes: { ...changes, edited: changes.edited.map(blank), deleted: changes.deleted.map(blank) },
  };
}

/**
 * @param {Scene} scene
 * @returns {Scene} the same object if nothing is left out
 */
export function withColumnsInUse(scene) {
  const unused = unusedColumns(scene);
  const shared = withoutErasedLabels(hasPrivateSource(scene) ? { ...scene, source: "" } : scene);
  if (!unused.length) return shared;
  // A wide file opens on the Data tab, so that its columns can be chosen. The link's reader has none to choose.
  const tab = scene.tab === "data" ? null : scene.tab;
  const rest = { ...removeColumns((column) => unused.includes(column))(shared), tab };
  const isChanged = changedRows(scene).length > 0 || scene.changes.deleted.length > 0;
  if (!isChanged || !sharedAsValues(scene).length) return rest;
  // Without its inputs, a computed column could not be restored with the others.
  return { ...rest, note: EDITED_NOTE, measured: false, changes: NO_CHANGES };
}

/**
 * The computed columns in use whose inputs stay behind. A link holds their values, and no formula.
 * @param {Scene} scene
 */
function sharedAsValues(scene) {
  const used = columnsInUse(scene);
  return scene.columns.filter(
    (column, index) => used.has(index) && inputsOf(column).some((input) => !used.has(input)),
  );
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
