/** Which edits the stage takes. Each method gives the reason to refuse one, or "" if it is allowed. */

import { notify } from "../../common/notices.js";
import { counted } from "../../common/numbers.js";
import { showsData } from "../../scene/columns.js";
import { isComputed } from "../../scene/formulas.js";
import { xColumn } from "../../scene/groups.js";
import { LIMITS } from "../../scene/limits.js";
import { rowCount } from "../../scene/rows.js";

const MADE_UP = "These points are made up to match the summary numbers, so they stay as they are.";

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
    if (scene.made_from) return MADE_UP;
    if (this.task && !this.task.add) return "In this task you may add no points.";
    if (!showsData(scene)) return "This plot is for selecting. Add rows in the Data tab.";
    const [computed] = this.#computedAxes();
    if (computed)
      return `“${computed.name}” is computed, so a click cannot place a point. Add rows in the Data tab.`;
    return rowCount(scene) < LIMITS.rows ? "" : `The limit is ${counted(LIMITS.rows, "row")}.`;
  }

  /** @param {number} row */
  whyNotMove(row) {
    if (this.awaited) return this.#stillOpening();
    if (this.store.scene.made_from) return MADE_UP;
    if (this.#computedAxes().length === 2)
      return "Both axes are computed. To move a point, change its row in the Data tab.";
    return this.#isGiven(row) && !this.task?.move ? "In this task the given points stay where they are." : "";
  }

  /**
   * A formula can give one value from many inputs, so a point is never moved along a computed axis.
   * @param {Pair} by how far it is being moved
   */
  whyNotMoveBy([across, up]) {
    const { columns, y } = this.store.scene;
    const column = columns[Math.abs(across) > Math.abs(up) ? xColumn(this.store.scene) : y];
    if (!isComputed(column)) return "";
    const free = column === columns[y] ? "sideways" : "up and down";
    return `“${column.name}” is computed, so a point moves only ${free}. Change its inputs in the Data tab.`;
  }

  #computedAxes() {
    const { columns, y } = this.store.scene;
    return [columns[xColumn(this.store.scene)], columns[y]].filter(isComputed);
  }

  /** @param {number[]} rows */
  whyNotDelete(rows) {
    if (this.awaited) return this.#stillOpening();
    if (this.store.scene.made_from) return MADE_UP;
    return rows.some((row) => this.#isGiven(row))
      ? "This task needs all the points that it started with."
      : "";
  }

  whyNotExclude() {
    if (this.store.scene.made_from) return MADE_UP;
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
