/** A step that adds points keeps its rows as they were left, so that going back to it undoes none of the host's edits. */

import { changeDetector } from "../common/dom.js";
import { recall, remember } from "../common/tab-memory.js";

/** @typedef {Pick<Scene, "columns" | "excluded" | "changes">} Rows */

export class ClassRows {
  /** @type {Record<string, Rows>} */
  #kept = recall("class-rows") ?? {};
  /** @type {WeakMap<object, {key: string, scene: Scene}>} The step that made each opening of data. */
  #stepOf = new WeakMap();
  #rowsChanged = changeDetector();

  /** @param {import("./steps.js").Steps} steps */
  constructor(steps) {
    this.steps = steps;
    const { store } = steps;
    steps.subscribe(() => {
      const step = steps.lecture.steps[steps.index];
      if (step?.question?.kind === "point")
        this.#stepOf.set(store.opening, { key: this.#keyOf(steps.index), scene: step.scene });
      else this.#stepOf.delete(store.opening);
      this.#keep();
    });
    store.subscribe(() => this.#keep());
  }

  /** @param {number} index of a step, whose scene this returns with the rows that it was left with */
  sceneOf(index) {
    const { scene } = this.steps.lecture.steps[index];
    const rows = this.#kept[this.#keyOf(index)];
    return rows && rows.columns !== scene.columns && hasColumnsOf(scene, rows)
      ? { ...scene, ...rows, selected: [] }
      : scene;
  }

  /** Another class starts from the steps' own rows. */
  forget() {
    this.#kept = {};
    remember("class-rows", this.#kept);
  }

  /** @param {number} index of a step. Another version of it, with other points, has another key. */
  #keyOf(index) {
    const { columns, y } = this.steps.lecture.steps[index].scene;
    return this.steps.questionKey(index) + JSON.stringify(columns[y].values);
  }

  #keep() {
    const { opening, scene, gestureStart } = this.steps.store;
    const step = gestureStart ? undefined : this.#stepOf.get(opening);
    if (!step || step.scene.title !== scene.title || !hasColumnsOf(step.scene, scene)) return;
    const { columns, excluded, changes } = scene;
    if (!this.#rowsChanged(step.key, columns, excluded)) return;
    this.#kept[step.key] = { columns, excluded, changes };
    remember("class-rows", this.#kept);
  }
}

/** @type {(scene: Scene, rows: Rows) => boolean} A scene names its columns by their places. */
const hasColumnsOf = (scene, { columns }) =>
  scene.columns.every(
    ({ name, kind }, index) => columns[index]?.name === name && columns[index].kind === kind,
  );
