/** The x axis of strips, which has a name at each whole number. */

import { Scale } from "../../scene/scale.js";

/** In pixels, at the usual size of type. */
const LETTER_WIDTH = 6.8;

export class StripScale extends Scale {
  /**
   * @param {Pair} range
   * @param {number} length in pixels
   * @param {string[]} names
   * @param {number} typeScale
   */
  constructor(range, length, names, typeScale) {
    super(range, length);
    this.step = 1;
    const room = Math.max(2, Math.floor(this.gain / (LETTER_WIDTH * typeScale)));
    this.labels = names.map((name) => {
      const letters = [...name];
      return letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : name;
    });
  }

  /** @override */
  get fineStep() {
    return 1;
  }

  /** @override */
  ticks() {
    return this.labels.map((label, code) => ({ value: code + 1, label }));
  }
}
