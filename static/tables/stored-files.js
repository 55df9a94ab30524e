/** Keeps the last few data files in this browser, so that their preview opens after a reload. */

import { outcome } from "../scene/database.js";
import { matchColumns } from "./fingerprint.js";
import { titleOfFile } from "./table-scene.js";

const MOST_FILES = 10;
const MOST_BYTES = 50 * 2 ** 20;
const MOST_READINGS = 30;

/** @typedef {import("./readings.js").Reading} Reading */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function openStores(mode) {
  if (!database) {
    const opening = indexedDB.open("regression-sandbox-files", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("files");
      const readings = opening.result.createObjectStore("readings", { autoIncrement: true });
      readings.createIndex("origin", "fingerprint.origin");
      readings.createIndex("opened", "opened");
    };
    database = outcome(opening);
  }
  const transaction = (await database).transaction(["files", "readings"], mode);
  return { files: transaction.objectStore("files"), readings: transaction.objectStore("readings") };
}

/** @param {Reading} reading */
export async function storeReading({ file, ...reading }) {
  // Safari's private tabs refuse a Blob.
  const bytes = await file.arrayBuffer();
  const { files, readings } = await openStores("readwrite");
  // The key holds the size, so that the total is known without loading the files.
  const key = [reading.opened, file.size];
  if (!(await outcome(files.count(key)))) files.put(bytes, key);
  readings.put({ ...reading, key, name: file.name });

  const newestFirst = /** @type {number[][]} */ (await outcome(files.getAllKeys())).reverse();
  let total = 0;
  for (const [index, [opened, size]] of newestFirst.entries()) {
    total += size;
    if (index < MOST_FILES && total <= MOST_BYTES) continue;
    files.delete([opened, size]);
    for (const old of await outcome(readings.index("opened").getAllKeys(opened))) readings.delete(old);
  }
  const oldestFirst = await outcome(readings.getAllKeys());
  for (const old of oldestFirst.slice(0, -MOST_READINGS)) readings.delete(old);
}

/**
 * @param {import("./fingerprint.js").Fingerprint} fingerprint of a scene
 * @returns {Promise<Reading | null>}
 */
export async function loadReading(fingerprint) {
  const { files, readings } = await openStores("readonly");
  const candidates = await outcome(readings.index("origin").getAll(fingerprint.origin));
  const stored = candidates.findLast((reading) => matchColumns(fingerprint, reading.fingerprint));
  const bytes = stored && (await outcome(files.get(stored.key)));
  return bytes ? { ...stored, file: new File([bytes], stored.name) } : null;
}

/** @param {string} [title] of the scenes whose files go; without it, every file goes */
export async function removeFiles(title) {
  const { files, readings } = await openStores("readwrite");
  if (title === undefined) {
    await Promise.all([outcome(files.clear()), outcome(readings.clear())]);
    return;
  }
  const [keys, all] = await Promise.all([outcome(readings.getAllKeys()), outcome(readings.getAll())]);
  all.forEach(({ name, key }, index) => {
    if (titleOfFile(name) !== title) return;
    files.delete(key);
    readings.delete(keys[index]);
  });
}
