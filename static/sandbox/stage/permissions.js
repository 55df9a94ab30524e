/** Which edits the stage takes. Each method gives the reason to refuse one, or "" if it is allowed. */

import { notify } from "../../common/notices.js";
import { isScatter } from "../../scene/columns.js";
import { LIMITS } from "../../scene/limits.js";
import { rowCount } from "../../scene/rows.js";

/**
 * @typedef {object} Task what a lesson allows. The server checks how many points were changed.
 * @property {number} givenRows how many rows it starts with; later ones are the student's own
 * @property {boolean} add
 * @property {boolean} move
 * @property {boolean} exclude
 */

export class Permissions {
  /** @type {Task | null} */
  task = null;
  /** The title of a scene that is about to replace this one. */
  awaited = "";

  /** @param {import("../../scene/store.js").Store} store */
  constructor(store) {
    this.store = store;
  }

  whyNotAdd() {
    const { scene } = this.store;
    if (this.awaited) return this.#stillOpening();
    if (this.task && !this.task.add) return "In this task you may add no points.";
    if (!isScatter(scene)) return "This plot is for selecting. Add rows in the Data tab.";
    return rowCount(scene) < LIMITS.rows ? "" : `The limit is ${LIMITS.rows.toLocaleString("en")} rows.`;
  }

  /** @param {number} row */
  whyNotMove(row) {
    if (this.awaited) return this.#stillOpening();
    return this.#isGiven(row) && !this.task?.move ? "In this task the given points stay where they are." : "";
  }

  /** @param {number[]} rows */
  whyNotDelete(rows) {
    if (this.awaited) return this.#stillOpening();
    return rows.some((row) => this.#isGiven(row))
      ? "This task needs all the points that it started with."
      : "";
  }

  whyNotExclude() {
    return this.task && !this.task.exclude ? "In this task you may exclude no points." : "";
  }

  /** @param {number} row */
  #isGiven(row) {
    return row < (this.task?.givenRows ?? 0);
  }

  #stillOpening() {
    return `“${this.awaited}” is still opening.`;
  }
}

/**
 * Shows the reason to refuse an edit, if there is one.
 * @param {string} reason
 */
export function refused(reason) {
  if (reason) notify(reason, { key: "refused" });
  return Boolean(reason);
}
