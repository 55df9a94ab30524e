/**
 * Keeps scenes and lectures in this browser: recent work, and what an address cannot or must not hold.
 * Each column's values are stored once, however many records use them. All is text: Safari's private tabs refuse a Blob.
 */

import { loadModule } from "../common/lazy.js";
import { keyOf, outlineOf } from "./content-key.js";
import { database, outcome } from "./database.js";

/** @typedef {import("./storage-budget.js").Kept} Kept */

const TIDY_AFTER_MS = 10_000;
const transact = database("regression-sandbox-work", ["records", "parts"]);
/** The first release stored whole values here, under two random numbers. Bookmarks still name them. */
const transactFirstRelease = database("regression-sandbox", ["work"]);
let willTidy = false;

/**
 * @param {Work} work
 * @param {{key: string, listing: Kept["listing"], replaces: string | null}} [entry] to list it in recent work
 * @returns {Promise<string>} its key, which depends only on its content
 */
export async function saveInBrowser(work, entry) {
  const { json, parts } = outlineOf(work);
  const key = entry?.key ?? keyOf(json);
  const sizes = Object.fromEntries([...parts.keys()].map((part) => [part.key, part.size]));
  const record = { key, json, parts: sizes, title: work.title, used: Date.now(), listing: entry?.listing };
  await transact(async (records, stored) => {
    const earlier = await outcome(records.get(key));
    await Promise.all(
      [...parts].map(async ([part, values]) => {
        if (!(await outcome(stored.getKey(part.key)))) stored.put(JSON.stringify(values), part.key);
      }),
    );
    if (entry?.replaces) records.delete(entry.replaces);
    records.put({ ...earlier, ...record }, key);
  });
  tidySoon();
  return key;
}

/**
 * @param {string} key
 * @returns {Promise<unknown>} undefined if this browser does not have it
 */
export async function loadFromBrowser(key) {
  if (/^\d+-\d+$/.test(key)) {
    const entry = await transactFirstRelease((work) => outcome(work.get(key)));
    return entry && JSON.parse(await entry.json.text());
  }
  return transact(async (records, stored) => {
    /** @type {Kept | undefined} */
    const record = await outcome(records.get(key));
    if (!record) return undefined;
    records.put({ ...record, used: Date.now(), opened: true }, key);
    const loading = Object.keys(record.parts).map(async (part) => [
      part,
      JSON.parse(await outcome(stored.get(part))),
    ]);
    const parts = Object.fromEntries(await Promise.all(loading));
    return JSON.parse(record.json, (name, field) => (name === "values" ? parts[field] : field));
  });
}

/** @returns {Promise<Kept[]>} */
export const allInBrowser = () => transact((records) => outcome(records.getAll()));

/**
 * Deletes the other records, and the values that only they used.
 * @param {(all: Kept[]) => Kept[]} choose
 */
export const keepOnly = (choose) =>
  transact(async (records, stored) => {
    const all = await outcome(records.getAll());
    const staying = new Set(choose(all));
    for (const record of all) if (!staying.has(record)) records.delete(record.key);
    const needed = new Set([...staying].flatMap(({ parts }) => Object.keys(parts)));
    for (const key of await outcome(stored.getAllKeys())) if (!needed.has(String(key))) stored.delete(key);
  });

export const emptyBrowserStorage = () =>
  Promise.all([keepOnly(() => []), transactFirstRelease((work) => work.clear())]);

function tidySoon() {
  if (willTidy) return;
  willTidy = true;
  setTimeout(() => {
    willTidy = false;
    // If this fails, the next save tries again.
    loadModule(import.meta.resolve("./storage-budget.js"))
      .then(({ withinBudget }) => keepOnly(withinBudget))
      .catch(() => {});
  }, TIDY_AFTER_MS);
}
