/** Keeps computed columns up to date. Only the rows that have changed are sent, so a drag costs one row. */

import { Refusal } from "../../common/api.js";
import { changeDetector } from "../../common/dom.js";
import { Feed } from "../../common/feed.js";
import { notify } from "../../common/notices.js";
import { describeColumn } from "../../scene/columns.js";
import { differingRows, inputsOf, isComputed, rowsToCompute, withResults } from "../../scene/formulas.js";
import { xColumn } from "../../scene/groups.js";
import { LIMITS } from "../../scene/limits.js";
import { rowCount } from "../../scene/rows.js";
import { keepInView } from "../../scene/view.js";

/** A value that waits longer than this for its successor is emptied, so that nothing shows or saves it. */
const EMPTY_AFTER_MS = 500;

/**
 * @typedef {object} Known the newest table whose computed values are right
 * @property {Column[]} columns
 * @property {Map<number, {text: string, reasons: Map<number, string>}>} about by column: its formula as it is typed,
 *   and by row why it has no value
 */
/** @typedef {{scene: Scene, rows: number[], known: Known | null, gesture: Scene | null}} Question */

/** @param {Column[]} columns */
const formulasOf = (columns) => JSON.stringify(columns.map(({ name, formula = [] }) => [name, formula]));

/** @param {Column[]} columns */
const computedIn = (columns) => [...columns.keys()].filter((index) => isComputed(columns[index]));

/** @param {Column[]} columns */
const typedInputs = (columns) => columns.flatMap(inputsOf).filter((index) => !isComputed(columns[index]));

export class ComputedColumns {
  /** @type {Known | null} */
  #known = null;
  #timer = 0;
  /** Whether some computed values in the scene are waiting to be replaced. */
  waiting = false;

  /**
   * @param {import("../../scene/store.js").Store} store
   * @param {() => void} onAnswer
   */
  constructor(store, onAnswer) {
    this.store = store;
    /** @type {Feed<Question, "ui/computed">} */
    this.feed = new Feed("ui/computed", {
      body: ({ scene, rows }) => rowsToCompute(scene.columns, rows),
      onReply: (results, question) => {
        this.#receive(results, question);
        onAnswer();
      },
      onFailure(error) {
        if (error instanceof Refusal) notify(`The computed columns are empty. ${error.message}`);
      },
    });
    const changed = changeDetector();
    store.subscribe(() => changed(store.scene.columns) && this.#ask());
  }

  /** @param {number} index of a computed column; there is nothing about it until its first answer */
  about(index) {
    return this.#knownFor(this.store.scene)?.about.get(index);
  }

  /** @param {Scene} scene */
  #knownFor({ columns }) {
    return this.#known && formulasOf(this.#known.columns) === formulasOf(columns) ? this.#known : null;
  }

  /** @returns {Question | null} null if every value is right */
  #question() {
    const { scene, gestureStart: gesture } = this.store;
    const { columns } = scene;
    if (!columns.some(isComputed)) return null;
    const known = this.#knownFor(scene);
    if (!known) return { scene, rows: [...columns[0].values.keys()], known, gesture };
    const rows = differingRows(known.columns, columns, [...typedInputs(columns), ...computedIn(columns)]);
    const sameLength = known.columns[0].values.length === rowCount(scene);
    return !rows.length && sameLength ? null : { scene, rows, known, gesture };
  }

  #ask() {
    const question = this.#question();
    this.waiting = question !== null;
    this.feed.want(question);
    if (question) this.#timer ||= setTimeout(() => this.#emptyOutdated(), EMPTY_AFTER_MS);
    else this.#stopTimer();
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #emptyOutdated() {
    this.#stopTimer();
    const empty = computedIn(this.store.scene.columns).map((index) => ({ index, values: [] }));
    this.store.adjust(withResults(this.#question()?.rows ?? [], empty));
  }

  /**
   * @param {ComputedColumn[]} results
   * @param {Question} question
   */
  #receive(results, question) {
    const { store } = this;
    const before = this.#known;
    const { columns } = withResults(question.rows, results)(question.scene);
    this.#known = { columns, about: new Map(results.map((one) => [one.index, aboutColumn(one, question)])) };
    this.#stopTimer();
    if (this.#stillApplies(question)) {
      store.adjust((scene) => this.#withAnswer(scene, results, question.rows));
      // A column that is named after its formula follows it, when a column in that formula is renamed.
      for (const { index, text } of results) {
        const [{ name }, fresh] = [store.scene.columns[index], text.slice(0, LIMITS.name)];
        const wasItsFormula = name === before?.about.get(index)?.text.slice(0, LIMITS.name);
        if (wasItsFormula && name !== fresh) store.adjust(describeColumn(index, { name: fresh }));
      }
    }
    this.#ask();
  }

  /**
   * In a drag every answer may be a little late, and is still better than the one before it.
   * @param {Question} question
   */
  #stillApplies({ scene: asked, gesture }) {
    const { scene, gestureStart } = this.store;
    if (!this.#knownFor(scene) || rowCount(asked) !== rowCount(scene)) return false;
    if (gesture && gesture === gestureStart) return true;
    return !differingRows(asked.columns, scene.columns, typedInputs(scene.columns)).length;
  }

  /** @type {(scene: Scene, results: ComputedColumn[], rows: number[]) => Scene} */
  #withAnswer(scene, results, rows) {
    const next = withResults(rows, results)(scene);
    const moved = [xColumn(scene), scene.y].some((index) => next.columns[index] !== scene.columns[index]);
    return moved && rows.length === 1 && !this.store.gestureStart ? keepInView(rows[0])(next) : next;
  }
}

/**
 * @param {ComputedColumn} result
 * @param {Question} question
 */
function aboutColumn({ index, text, gaps }, { scene, rows, known }) {
  const asked = new Set(rows);
  const earlier = [...(known?.about.get(index)?.reasons ?? [])];
  const reasons = new Map(earlier.filter(([row]) => !asked.has(row) && row < rowCount(scene)));
  for (const [reason, places] of Object.entries(gaps)) for (const at of places) reasons.set(rows[at], reason);
  return { text, reasons };
}
