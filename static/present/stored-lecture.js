/** Writes a lecture's file, and checks a stored lecture. A file holds a long column once, however many steps share it. */

import { ask, Refusal } from "../common/api.js";
import { embedded } from "../common/dom.js";
import { jsonFile } from "../export/download.js";
import { LIMITS } from "../scene/limits.js";
import { checkedScene } from "../scene/stored-scene.js";

/** Shorter columns are repeated, so that each step of a small lecture is a whole scene. */
const FEWEST_SHARED_ROWS = 5000;

/**
 * It has `{step, column}` in place of values that an earlier step has too.
 * @param {Lecture} lecture
 */
export function lectureFile(lecture) {
  /** @type {Map<Cell[], {step: number, column: number}>} */
  const firstPlaces = new Map();
  const steps = lecture.steps.map(({ scene, ...rest }, step) => {
    const columns = scene.columns.map((column) => ({
      ...column,
      values: firstPlaces.get(column.values) ?? column.values,
    }));
    scene.columns.forEach(({ values }, column) => {
      if (values.length >= FEWEST_SHARED_ROWS && !firstPlaces.has(values))
        firstPlaces.set(values, { step, column });
    });
    return { ...rest, scene: { ...scene, columns } };
  });
  return jsonFile({ ...lecture, steps });
}

/**
 * Whether the lecture's file would be small enough to open again.
 * @param {Lecture} lecture
 */
export function fitsInAFile(lecture) {
  try {
    return lectureFile(lecture).size <= LIMITS.saved;
  } catch {
    // It is longer than the browser's longest string.
    return false;
  }
}

/**
 * The lecture with every default filled in. Throws a Refusal that names what is wrong.
 * @param {any} stored
 * @returns {Promise<Lecture>}
 */
export async function checkedLecture(stored) {
  // The scenes can be too large for one request, so a blank one stands in for each while the rest is checked.
  const blank = embedded("blank-scene");
  const outline = Array.isArray(stored?.steps)
    ? { ...stored, steps: stored.steps.map((/** @type {any} */ step) => ({ ...step, scene: blank })) }
    : stored;
  const lecture = await ask("ui/lecture", outline);
  const steps = lecture.steps.map(async (step, index) => {
    const scene = await checkedScene(wholeScene(stored.steps, index)).catch((error) => {
      throw error instanceof Refusal ? new Refusal(`Step ${index + 1}: ${error.message}`) : error;
    });
    return { ...step, scene };
  });
  return { ...lecture, steps: await Promise.all(steps) };
}

/** @type {(steps: any[], index: number) => unknown} A step's scene, with the values that it shares put back. */
function wholeScene(steps, index) {
  const scene = steps[index]?.scene ?? null;
  if (!Array.isArray(scene?.columns)) return scene;
  const columns = scene.columns.map((/** @type {any} */ column) => {
    const shared = steps[column?.values?.step]?.scene?.columns?.[column.values.column];
    return shared ? { ...column, values: shared.values } : column;
  });
  return { ...scene, columns };
}
