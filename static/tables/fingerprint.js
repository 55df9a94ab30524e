/** Recognises a file's data in a scene, however the user has edited them since. */

import { restoreOriginal, rowCount } from "../scene/rows.js";

const ROWS_TO_HASH = 2000;

/**
 * @typedef {object} Fingerprint
 * @property {string} origin the scene's source, and how many rows it had at first
 * @property {number[]} columns a hash of each measured column's original values
 */

/** @type {(scene: Scene) => Fingerprint} */
export function fingerprintOf(scene) {
  const isChanged = Object.values(scene.changes).some((rows) => rows.length);
  const original = isChanged ? restoreOriginal(scene) : scene;
  const measured = original.columns.filter(({ own }) => !own);
  return { origin: `${scene.source} ${rowCount(original)}`, columns: measured.map(hashOf) };
}

/** @type {WeakMap<Cell[], number>} */
const hashes = new WeakMap();

/** @param {Column} column */
function hashOf({ values }) {
  let hash = hashes.get(values);
  if (hash !== undefined) return hash;
  hash = 0;
  for (let row = 0; row < values.length; row += Math.ceil(values.length / ROWS_TO_HASH)) {
    for (const character of `${values[row]},`) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) | 0;
  }
  hashes.set(values, hash);
  return hash;
}

/**
 * Which of the file's columns each of the scene's is. The user may have removed some.
 * @param {Fingerprint} ofScene
 * @param {Fingerprint} ofFile
 * @returns {number[] | null} null if the scene holds other data
 */
export function matchColumns(ofScene, ofFile) {
  let last = -1;
  const indices = ofScene.columns.map((hash) => {
    last = ofFile.columns.indexOf(hash, last + 1);
    return last;
  });
  return ofScene.origin === ofFile.origin && !indices.includes(-1) ? indices : null;
}
