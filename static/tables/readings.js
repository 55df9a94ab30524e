/** Which file, read in which way, the scene's data came from. The scene does not say, since it goes into links. */

import { changeDetector } from "../common/dom.js";
import { loadModule } from "../common/lazy.js";
import { fingerprintOf, matchColumns } from "./fingerprint.js";

/** @returns {Promise<typeof import("./stored-files.js")>} */
const storedFiles = () => loadModule(import.meta.resolve("./stored-files.js"));

/**
 * @typedef {object} Reading
 * @property {File} file
 * @property {number} opened the time at which the file was opened, which tells it from other files
 * @property {ImportTable} table without its columns' values
 * @property {Record<string, Partial<ImportSettings>>} chosen by sheet, the settings that the user has changed
 * @property {Record<string, import("./edits.js").Edits>} edits by sheet, as they stood when it was last read
 * @property {import("./fingerprint.js").Fingerprint} fingerprint of the data that it gave
 */

export class Readings {
  /** @type {Reading | null} That of the scene on the page. */
  current = null;
  /** @type {WeakMap<Column[], Reading | null>} By a scene's columns, so that it follows Undo. */
  #byColumns = new WeakMap();

  /**
   * @param {import("../scene/store.js").Store} store
   * @param {() => void} onChange
   */
  constructor(store, onChange) {
    this.store = store;
    this.onChange = onChange;
    let lastSource = "";
    store.subscribe(({ columns, source }) => {
      // An edit makes new columns from the same file. This is checked once the edits pause.
      if (!this.#byColumns.has(columns))
        this.#byColumns.set(columns, source === lastSource ? this.current : null);
      lastSource = source;
      this.#follow();
    });
    const changed = changeDetector();
    store.onSettled((scene) => changed(scene.columns) && scene.measured && this.#identify(scene));
  }

  /**
   * @param {Scene} scene about to be opened
   * @param {Reading} reading
   */
  add(scene, reading) {
    this.#byColumns.set(scene.columns, reading);
    // If the browser will not store the file, its preview is only lost after a reload.
    storedFiles()
      .then(({ storeReading }) => storeReading(reading))
      .catch(() => {});
  }

  /** @param {Scene} scene */
  async #identify(scene) {
    const fingerprint = fingerprintOf(scene);
    if (this.current && matchColumns(fingerprint, this.current.fingerprint)) return;
    const stored = storedFiles().then(({ loadReading }) => loadReading(fingerprint));
    this.#byColumns.set(scene.columns, await stored.catch(() => null));
    this.#follow();
  }

  #follow() {
    const reading = this.#byColumns.get(this.store.scene.columns) ?? null;
    if (reading === this.current) return;
    this.current = reading;
    this.onChange();
  }
}
