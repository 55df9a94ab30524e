/** Add a point: puts the class's answers in the scene as ordinary rows. A row that the host deletes stays deleted. */

import { addRow, setCells } from "../../scene/rows.js";

/** @typedef {import("./vote.js").Vote["added"]} Added */

export class ClassPoints {
  /** @type {WeakMap<Column[], Added>} Undo brings back an earlier table, which had fewer of the answers. */
  #addedTo = new WeakMap();

  /**
   * @param {import("../../scene/store.js").Store} store
   * @param {Added} added the answers that its scene has already
   */
  constructor(store, added) {
    this.store = store;
    this.added = added;
    /** @type {WeakMap<object, Added>} */
    const addedSinceOpening = new WeakMap([[store.opening, added]]);
    store.subscribe(({ columns }) => {
      this.added = this.#addedTo.get(columns) ?? addedSinceOpening.get(store.opening) ?? {};
      this.#addedTo.set(columns, this.added);
      addedSinceOpening.set(store.opening, this.added);
    });
  }

  /** @param {Round} round */
  merge({ answers, numbers }) {
    // A drag holds its row by index, and may still be cancelled.
    if (this.store.gestureStart) return;
    const added = { ...this.added };
    let { scene } = this.store;
    numbers.forEach((number, index) => {
      const point = /** @type {Pair} */ (answers[index]);
      scene = placed(scene, point, added[number]);
      added[number] = point;
    });
    if (scene === this.store.scene) return;
    this.#addedTo.set(scene.columns, added);
    this.store.adjust(() => scene);
  }
}

/**
 * A changed answer moves its row, unless the host has moved or deleted that.
 * @type {(scene: Scene, point: Pair, earlier: Pair | undefined) => Scene}
 */
function placed(scene, [x, y], earlier) {
  const cells = { [scene.x[0]]: x, [scene.y]: y };
  if (!earlier) return addRow(cells)(scene);
  if (earlier[0] === x && earlier[1] === y) return scene;
  const ys = scene.columns[scene.y].values;
  const row = scene.columns[scene.x[0]].values.findLastIndex(
    (value, index) => value === earlier[0] && ys[index] === earlier[1],
  );
  return row < 0 ? scene : setCells(row, cells)(scene);
}
