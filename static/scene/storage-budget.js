/** Chooses what leaves the browser's storage when it holds too much. */

/** In characters of JSON: ten of the largest tables, or thousands of edits to a table of 3,000 rows. */
const BUDGET = 200e6;
/** Counted for each record, so that small ones cannot pile up without end. */
const OVERHEAD = 20_000;

/**
 * @typedef {object} Kept a scene or a lecture in the browser's storage
 * @property {string} key
 * @property {string} json with a key in place of each column's values
 * @property {Record<string, number>} parts the size of the values under each of those keys
 * @property {string} title
 * @property {number} used when it was last saved or opened
 * @property {boolean} [opened] whether an address has opened it, as a bookmark does
 * @property {Listing} [listing] only if it is in recent work
 *
 * @typedef {{kind: "scene" | "lecture", detail: string}} Listing
 */

/**
 * The records that fit. Every edit leaves a record, since any address may have been bookmarked. The first to go
 * are those that a later one of the same title follows and that were never opened; then the longest unused.
 * @param {Kept[]} records
 */
export function withinBudget(records, budget = BUDGET) {
  const newestFirst = records.toSorted((a, b) => b.used - a.used);
  const lastOfTitle = new Map(
    newestFirst.toReversed().flatMap((record) => (record.listing ? [] : [[record.title, record]])),
  );
  const matters = (/** @type {Kept} */ record) =>
    Boolean(record.listing || record.opened || lastOfTitle.get(record.title) === record);
  const counted = new Set();
  let total = 0;
  return [...newestFirst.filter(matters), ...newestFirst.filter((record) => !matters(record))].filter(
    ({ json, parts }, rank) => {
      total += OVERHEAD + json.length;
      for (const [key, size] of Object.entries(parts)) {
        if (!counted.has(key)) total += size;
        counted.add(key);
      }
      return rank === 0 || total <= budget;
    },
  );
}
