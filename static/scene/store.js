/** The scene and its history. Every input changes it through pure actions, and nothing here touches the DOM. */

const MOST_UNDO_STEPS = 100;
const FEWEST_UNDO_STEPS = 3;
/** About 40 MB. A step holds a copy of each column that it changed. */
const MOST_UNDO_CELLS = 5_000_000;
const MERGE_MS = 1000;
const SETTLE_MS = 60;

/**
 * @typedef {{readyMade: boolean}} Opening one opening of data; `readyMade` if the library or a lecture has them too
 * @typedef {{scene: Scene, opening: Opening}} Moment
 */

export class Store {
  /** @type {Moment[]} */
  #past = [];
  /** @type {Moment[]} */
  #future = [];
  /** @type {Set<(scene: Scene) => void>} */
  #listeners = new Set();
  #editedInGesture = false;
  #lastEdit = { key: "", at: 0 };
  /** @type {Scene | null} The scene at the start of the current gesture. */
  gestureStart = null;
  /** @type {Opening} It stays the same object through edits, and changes when the scene is replaced. */
  opening = { readyMade: false };

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Calls the listener now, after every change, and when a gesture ends.
   * @param {(scene: Scene) => void} listener
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    listener(this.scene);
  }

  /**
   * Calls the listener now, and whenever one of these fields changes. So a drag does not wake it.
   * @param {(keyof Scene)[]} fields
   * @param {(scene: Scene) => void} listener
   */
  watch(fields, listener) {
    /** @type {Scene | undefined} */
    let last;
    this.subscribe((scene) => {
      const before = last;
      last = scene;
      if (!before || fields.some((field) => scene[field] !== before[field])) listener(scene);
    });
  }

  /**
   * Calls the listener once changes have stopped, and never during a gesture.
   * @param {(scene: Scene) => void} listener
   * @param {() => number} delay in ms
   */
  onSettled(listener, delay = () => SETTLE_MS) {
    let timer = 0;
    this.subscribe(() => {
      if (timer) clearTimeout(timer);
      timer = this.gestureStart ? 0 : setTimeout(() => this.gestureStart || listener(this.scene), delay());
    });
  }

  /**
   * A change that Undo takes back. Quick edits with the same key are one step, as is a whole gesture.
   * @param {Action} action
   */
  edit(action, key = "") {
    const next = action(this.scene);
    if (next === this.scene) return;
    const at = Date.now();
    const merges = key && key === this.#lastEdit.key && at - this.#lastEdit.at < MERGE_MS;
    if (this.gestureStart) this.#editedInGesture = true;
    else if (!merges) this.#remember(this.scene);
    this.#lastEdit = { key, at };
    this.#show(next);
  }

  /**
   * A change that is not an undo step: selection, view, the open tab.
   * @param {Action} action
   */
  adjust(action) {
    const next = action(this.scene);
    if (next !== this.scene) this.#show(next);
  }

  /**
   * Puts other data in the scene's place, as one undo step. Any current gesture ends first.
   * @param {Action} action
   */
  open(action, { readyMade = false } = {}) {
    if (this.gestureStart) this.endGesture();
    const next = action(this.scene);
    if (next === this.scene) return;
    this.#remember(this.scene);
    this.#lastEdit.key = "";
    this.opening = { readyMade };
    this.#show(next);
  }

  /**
   * Starts afresh, with nothing to undo.
   * @param {Scene} scene
   */
  reset(scene) {
    this.#past = [];
    this.#future = [];
    this.gestureStart = null;
    this.#show(scene);
  }

  beginGesture() {
    this.gestureStart ??= this.scene;
    this.#editedInGesture = false;
  }

  endGesture() {
    if (this.gestureStart && this.#editedInGesture) this.#remember(this.gestureStart);
    this.gestureStart = null;
    this.#show(this.scene);
  }

  cancelGesture() {
    const start = this.gestureStart ?? this.scene;
    this.gestureStart = null;
    this.#show(start);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {Moment[]} from
   * @param {Moment[]} to
   */
  #travel(from, to) {
    const moment = this.gestureStart ? undefined : from.pop();
    if (!moment) return;
    to.push({ scene: this.scene, opening: this.opening });
    this.opening = moment.opening;
    this.#lastEdit.key = "";
    this.#show({ ...moment.scene, tab: this.scene.tab });
  }

  /** @param {Scene} scene */
  #remember(scene) {
    this.#past = withinLimits([...this.#past, { scene, opening: this.opening }]);
    this.#future = [];
  }

  /** @param {Scene} scene */
  #show(scene) {
    this.scene = scene;
    for (const listener of this.#listeners) listener(this.scene);
  }
}

/**
 * The newest steps, as many as Undo has room for. Steps share the columns that did not change, so those count once.
 * @param {Moment[]} past
 */
function withinLimits(past) {
  const counted = new Set();
  let cells = 0;
  let steps = 0;
  for (const { scene } of past.slice(-MOST_UNDO_STEPS).reverse()) {
    for (const { values } of scene.columns) {
      // The newest step's columns are nearly all in the present scene too.
      if (steps > 0 && !counted.has(values)) cells += values.length;
      counted.add(values);
    }
    if (cells > MOST_UNDO_CELLS && steps >= FEWEST_UNDO_STEPS) break;
    steps++;
  }
  return past.slice(-steps);
}
