/** The difference between two JSON values. It is small for an edit to a large table, and quick to find. */

/**
 * @typedef {{set: unknown} | {fields: Record<string, Patch>} | {from: number, to: number, insert: unknown[]}} Patch
 */

/** @type {(value: unknown) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null;

/**
 * @param {unknown[]} before
 * @param {unknown[]} after
 */
function changedStretch(before, after) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/**
 * @param {any} before
 * @param {any} after
 * @returns {Patch}
 */
export function patchBetween(before, after) {
  if (!isObject(before) || !isObject(after) || Array.isArray(before) !== Array.isArray(after))
    return { set: after };
  if (Array.isArray(after) && !(before.length === after.length && isObject(after[0])))
    return changedStretch(before, after);
  if (Object.keys(before).some((name) => !(name in after))) return { set: after };
  const changed = Object.keys(after).filter((name) => before[name] !== after[name]);
  return {
    fields: Object.fromEntries(changed.map((name) => [name, patchBetween(before[name], after[name])])),
  };
}

/**
 * @param {any} before
 * @param {Patch} patch
 * @returns {unknown}
 */
export function patched(before, patch) {
  if ("insert" in patch) return before.slice(0, patch.from).concat(patch.insert, before.slice(patch.to));
  if (!("fields" in patch)) return patch.set;
  const after = Array.isArray(before) ? [...before] : { ...before };
  for (const [name, change] of Object.entries(patch.fields)) after[name] = patched(before[name], change);
  return after;
}
