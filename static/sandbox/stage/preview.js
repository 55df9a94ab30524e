/** On a slow connection the curve follows a drag by interpolating a table from the server. No number comes from it. */

import { ask } from "../../common/api.js";
import { changeDetector } from "../../common/dom.js";
import { groupsOnStage, stripsOnStage, xColumn } from "../../scene/groups.js";
import { clamp } from "../../scene/scale.js";
import { axisTransforms, TRANSFORMS } from "../../scene/transforms.js";
import { fitRequest } from "../fit/fits.js";
import { heightOnOwnCurve } from "./group-lines.js";

export class Preview {
  /** @type {{row: number, asked: boolean, table?: PreviewTable | null, scene?: Scene}} `scene` is where the drag has reached. */
  #drag = { row: -1, asked: false };
  #isNew = changeDetector();

  /**
   * @param {import("../fit/pace.js").Pace} pace
   * @param {() => void} onReady
   */
  constructor(pace, onReady) {
    this.pace = pace;
    this.onReady = onReady;
  }

  /**
   * The row is about to be dragged, or might be.
   * @param {Scene} scene
   * @param {number} row
   */
  prepare(scene, row) {
    const { columns, x, y, interactions, weighting, model, view, excluded } = scene;
    if (this.#isNew(row, columns, x, y, interactions, weighting, model, view, excluded))
      this.#drag = { row, asked: false };
    this.#fetch(scene);
  }

  /** @param {Scene} scene which differs from the prepared one only in where the row is */
  follow(scene) {
    this.#drag.scene = scene;
    this.#fetch(scene);
  }

  /**
   * The curves on the stage, one for each group, and their height on the fitted scale, or null if there is no table for this scene.
   * @param {Scene} scene
   */
  curve(scene) {
    const { table, row } = this.#drag;
    if (!table || scene !== this.#drag.scene || scene.guess) return null;
    const { positions, knots, curve, level, pull } = table;
    const fitted = TRANSFORMS[scene.model.y_transform];
    const [x, y] = [xColumn(scene), scene.y].map((column) => Number(scene.columns[column].values[row]));
    const strips = stripsOnStage(scene);
    const place = strips ? strips.codes[row] + 1 : axisTransforms(scene)[0].forward(x);

    const index = (place - positions[0]) / (positions[1] - positions[0]) || 0;
    const left = clamp(Math.floor(index), 0, positions.length - 2);
    const blend = (/** @type {(i: number) => number | null} */ at) =>
      (at(left) ?? NaN) * (left + 1 - index) + (at(left + 1) ?? NaN) * (index - left);
    const height = fitted.forward(y) - blend((i) => level[i]);
    const heights = curve.map((base, knot) => (base ?? NaN) + blend((i) => pull[i][knot]) * height);

    const onStage = scene.view.axes === "transformed" ? heights : heights.map((v) => fitted.inverse(v, y));
    const count = groupsOnStage(scene)?.names.length ?? 1;
    const length = knots.length / count;
    /** @type {(all: number[]) => Mark[]} */
    const split = (all) =>
      Array.from({ length: count }, (_, group) => ({
        shape: length === 2 && !strips ? "line" : "path",
        role: "fit",
        x: knots.slice(group * length, (group + 1) * length),
        y: all.slice(group * length, (group + 1) * length),
      }));
    return { curves: split(onStage), heightAt: heightOnOwnCurve(scene, split(heights)) };
  }

  /** @param {Scene} scene */
  async #fetch(scene) {
    const drag = this.#drag;
    if (drag.asked || this.pace.repliesAreQuick || scene.excluded.includes(drag.row)) return;
    drag.asked = true;
    // A failure is not reported: without the table the line still follows the drag, one reply late.
    drag.table = await ask("ui/preview", { ...fitRequest(scene), selected: [drag.row] }).catch(() => null);
    if (drag === this.#drag) this.onReady();
  }
}
