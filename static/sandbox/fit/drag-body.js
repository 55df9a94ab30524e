/** A large scene's JSON during a drag. Writing it anew costs more than the fit, and only two cells change. */

import { sameExceptRow } from "../../scene/rows.js";

/** Below this, plain text is sent sooner than blobs are. */
export const FEWEST_ROWS = 2000;

export class DragBody {
  /** @type {{scene: Scene, settings: string, pieces: Blob[]} | null} */
  #template = null;

  /**
   * @param {Scene} scene with one row selected, and one predictor
   * @returns {Blob} the same bytes as JSON.stringify gives
   */
  of(scene) {
    const [row] = scene.selected;
    const moving = [...new Set([scene.x[0], scene.y])].sort((a, b) => a - b);
    const settings = JSON.stringify(scene, (key, value) => (key === "values" ? undefined : value));
    if (this.#template?.settings !== settings || !sameExceptRow(this.#template.scene, scene, row)) {
      // No user's text can be mistaken for a gap with a random name.
      const gap = `gap ${Math.random()}`;
      const columns = scene.columns.map((column, index) =>
        moving.includes(index) ? { ...column, values: column.values.with(row, gap) } : column,
      );
      const pieces = JSON.stringify({ ...scene, columns }).split(`"${gap}"`);
      this.#template = { scene, settings, pieces: pieces.map((piece) => new Blob([piece])) };
    }
    const cells = moving.map((index) => JSON.stringify(scene.columns[index].values[row]));
    return new Blob(this.#template.pieces.flatMap((piece, i) => [piece, cells[i] ?? ""]));
  }
}
