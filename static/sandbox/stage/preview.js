/** On a slow connection the curve follows a drag by interpolating a table from the server. No number comes from it. */

import { ask } from "../../common/api.js";
import { changeDetector } from "../../common/dom.js";
import { axisTransforms, TRANSFORMS } from "../../scene/transforms.js";
import { fitRequest } from "../fit/fits.js";
import { interpolate } from "./curves.js";

/** Replies quicker than a frame need no help. */
const SLOW_MS = 18;

export class Preview {
  /** @type {PreviewTable | null} */
  #table = null;
  /** @type {Scene | null} The scene that the drag has reached. */
  #scene = null;
  #row = -1;
  #ticket = 0;
  #asked = false;
  #isNew = changeDetector();

  /**
   * @param {import("../fit/fits.js").Fits} fits
   * @param {() => void} onReady
   */
  constructor(fits, onReady) {
    this.fits = fits;
    this.onReady = onReady;
  }

  /**
   * The row is about to be dragged, or might be.
   * @param {Scene} scene
   * @param {number} row
   */
  prepare(scene, row) {
    if (this.#isNew(row, scene.columns, scene.x, scene.model, scene.view, scene.excluded)) {
      [this.#row, this.#table, this.#scene, this.#asked] = [row, null, null, false];
      this.#ticket++;
    }
    this.#fetch(scene);
  }

  /** @param {Scene} scene which differs from the prepared one only in where the row is */
  follow(scene) {
    this.#scene = scene;
    this.#fetch(scene);
  }

  /**
   * The curve on the stage, and its height on the fitted scale, or null if there is no table for this scene.
   * @param {Scene} scene
   */
  curve(scene) {
    if (!this.#table || scene !== this.#scene || scene.guess) return null;
    const { positions, knots, curve, level, pull } = this.#table;
    const fitted = TRANSFORMS[scene.model.y_transform];
    const [x, y] = [scene.x[0], scene.y].map((column) => Number(scene.columns[column].values[this.#row]));
    const place = axisTransforms(scene)[0].forward(x);

    const along = (place - positions[0]) / (positions[1] - positions[0]) || 0;
    const left = Math.max(0, Math.min(positions.length - 2, Math.floor(along)));
    const blend = (/** @type {(i: number) => number | null} */ at) =>
      (at(left) ?? NaN) * (left + 1 - along) + (at(left + 1) ?? NaN) * (along - left);
    const height = fitted.forward(y) - blend((i) => level[i]);
    const heights = curve.map((base, knot) => (base ?? NaN) + blend((i) => pull[i][knot]) * height);

    const onStage = scene.view.axes === "transformed" ? heights : heights.map((v) => fitted.inverse(v, y));
    /** @type {Mark} */
    const mark = { shape: knots.length === 2 ? "line" : "path", role: "fit", x: knots, y: onStage };
    return { mark, heightAt: interpolate({ ...mark, y: heights }) };
  }

  /** @param {Scene} scene */
  async #fetch(scene) {
    if (this.#asked || this.fits.feed.roundTripMs < SLOW_MS || scene.excluded.includes(this.#row)) return;
    this.#asked = true;
    const ticket = this.#ticket;
    // Without the table the line still follows, a reply behind; the frame's own feed reports a failure.
    const table = await ask("ui/preview", { ...fitRequest(scene), selected: [this.#row] }).catch(() => null);
    if (ticket !== this.#ticket) return;
    this.#table = table;
    this.onReady();
  }
}
