/** What a student has done, kept in this browser or by their course. docs/lessons.md gives the format. */

const KEY = "regression-sandbox.progress";
const VERSION = 1;

/**
 * @typedef {object} Progress
 * @property {number} version
 * @property {Record<string, {guess: number, done: boolean}>} parts by "lesson/part"
 * @property {Record<string, {asked: number, right: number}>} topics
 */

/** @typedef {Pick<Storage, "getItem" | "setItem">} ProgressStore */

/** @returns {ProgressStore | undefined} the course's store, if publish/scorm.js has framed this page */
export const courseProgress = () =>
  /** @type {{courseProgress?: ProgressStore} | null} */ (/** @type {unknown} */ (frameElement))
    ?.courseProgress;

const store = () => courseProgress() ?? localStorage;

/** @returns {Progress} */
const fresh = () => ({ version: VERSION, parts: {}, topics: {} });

/**
 * The entries that have the right shape.
 * @param {unknown} record
 * @param {(entry: any) => boolean} isValid
 */
const entriesOf = (record, isValid) =>
  Object.fromEntries(Object.entries(record ?? {}).filter(([, entry]) => entry && isValid(entry)));

/** Whatever is stored; null if that is nothing readable, or storage is blocked. */
function stored() {
  try {
    return JSON.parse(store().getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @returns {Progress} */
export function readProgress() {
  const found = stored();
  if (found?.version !== VERSION) return fresh();
  return {
    version: VERSION,
    parts: entriesOf(found.parts, ({ guess }) => Number.isInteger(guess) && guess >= 0),
    topics: entriesOf(found.topics, ({ asked, right }) => [asked, right].every(Number.isInteger)),
  };
}

/** @param {Progress} progress */
export function writeProgress(progress) {
  try {
    store().setItem(KEY, JSON.stringify(progress));
    return true;
  } catch {
    return false;
  }
}

/**
 * Reads afresh, since another tab may have written. What a newer release wrote is left alone.
 * @param {(progress: Progress) => void} change
 * @returns {boolean} whether it was kept
 */
export function updateProgress(change) {
  if (stored()?.version > VERSION) return false;
  const progress = readProgress();
  change(progress);
  return writeProgress(progress);
}

export const resetProgress = () => writeProgress(fresh());
