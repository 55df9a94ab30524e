/** Loads a module when it is first needed. */

import { report } from "./api.js";

const RETRY_MS = 2000;

/** @type {Map<string, number>} By address, so that a module that has loaded is never fetched or run again. */
const failures = new Map();

/**
 * A browser remembers that an import failed, so each new try asks for it at a new address.
 * @param {string} address as `import.meta.resolve` gives it
 */
export function loadModule(address) {
  const failed = failures.get(address) ?? 0;
  return import(failed ? `${address}?${failed}` : address).catch((error) => {
    failures.set(address, failed + 1);
    throw error;
  });
}

/**
 * A part of the page that the first screen does without.
 * @template Part
 * @param {string} address as `import.meta.resolve` gives it
 * @param {(module: any) => Part} setUp called once
 * @returns {() => Promise<Part>} loads the part, unless that is done or under way
 */
export function lazyPart(address, setUp) {
  /** @type {Promise<Part> | undefined} */
  let part;
  return () => {
    part ??= loadModule(address).then(setUp, (error) => {
      part = undefined;
      throw error;
    });
    return part;
  };
}

/**
 * Loads a part as soon as the scene needs it, and tries again for as long as it does.
 * @param {{scene: Scene, subscribe: (listener: () => void) => void}} store
 * @param {(scene: Scene) => unknown} isNeeded
 * @param {() => Promise<unknown>} load
 */
export function loadWhen(store, isNeeded, load) {
  let asked = false;
  function check() {
    if (asked || !isNeeded(store.scene)) return;
    asked = true;
    load().catch((error) => {
      report(error);
      setTimeout(() => {
        asked = false;
        check();
      }, RETRY_MS);
    });
  }
  store.subscribe(check);
}
