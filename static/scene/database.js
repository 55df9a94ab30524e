/** IndexedDB with promises. */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {string} name
 * @param {string[]} stores
 * @returns {<T>(task: (...stores: IDBObjectStore[]) => T | Promise<T>) => Promise<T>} runs a task as one transaction
 */
export function database(name, stores) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;
  function connect() {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => stores.map((store) => opening.result.createObjectStore(store));
    return outcome(opening);
  }
  return async (task) => {
    try {
      connection ??= connect();
      const transaction = (await connection).transaction(stores, "readwrite");
      const complete = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const run = async () => task(...stores.map((store) => transaction.objectStore(store)));
      const [result] = await Promise.all([run(), complete]);
      return result;
    } catch (error) {
      // Safari drops the connection of a tab that was in the background, so the next task makes a new one.
      connection = undefined;
      throw error;
    }
  };
}
