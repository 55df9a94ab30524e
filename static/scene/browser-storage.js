/** Keeps work that is too large for the address in this browser, so that it survives a reload. */

const STORE = "work";
const MOST_STORED = 20;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function openStore(mode) {
  if (!database) {
    const opening = indexedDB.open("regression-sandbox", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE).createIndex("saved", "saved");
    database = outcome(opening);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

export const newStorageKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @param {string} key
 * @param {unknown} value
 */
export async function saveInBrowser(key, value) {
  const store = await openStore("readwrite");
  store.put({ saved: Date.now(), json: new Blob([JSON.stringify(value)]) }, key);
  const oldestFirst = await outcome(store.index("saved").getAllKeys());
  for (const old of oldestFirst.slice(0, -MOST_STORED)) store.delete(old);
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error);
  });
}

/**
 * @param {string} key
 * @returns {Promise<unknown>} undefined if this browser does not have it
 */
export async function loadFromBrowser(key) {
  const entry = await outcome((await openStore("readonly")).get(key));
  return entry && JSON.parse(await entry.json.text());
}
