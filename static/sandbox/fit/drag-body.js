/** A large scene's JSON during a drag. Only two cells change, and writing all of it takes longer than the fit. */

import { xColumn } from "../../scene/groups.js";
import { sameExceptRow } from "../../scene/rows.js";

/** With fewer rows, plain JSON is quicker to send than blobs. */
export const FEWEST_ROWS = 2000;

export class DragBody {
  /** @type {{scene: Scene, settings: string, pieces: Blob[]} | null} */
  #template = null;

  /**
   * @param {Scene} scene with one row selected
   * @returns {Blob} the same bytes as JSON.stringify gives
   */
  of(scene) {
    const [row] = scene.selected;
    const moving = [...new Set([xColumn(scene), scene.y])].sort((a, b) => a - b);
    const settings = JSON.stringify(scene, (key, value) => (key === "values" ? undefined : value));
    if (this.#template?.settings !== settings || !sameExceptRow(this.#template.scene, scene, row)) {
      // The placeholder is random, so that it cannot match a user's text.
      const placeholder = `cell ${Math.random()}`;
      const columns = scene.columns.map((column, index) =>
        moving.includes(index) ? { ...column, values: column.values.with(row, placeholder) } : column,
      );
      const pieces = JSON.stringify({ ...scene, columns }).split(`"${placeholder}"`);
      this.#template = { scene, settings, pieces: pieces.map((piece) => new Blob([piece])) };
    }
    const cells = moving.map((index) => JSON.stringify(scene.columns[index].values[row]));
    return new Blob(this.#template.pieces.flatMap((piece, i) => [piece, cells[i] ?? ""]));
  }
}
