/** The keys and buttons that add, reach, move and delete points, and that move the view. */

import { byId, shortcutKey, within } from "../../common/dom.js";
import { showsData } from "../../scene/columns.js";
import { deleteRows, rowCount, select, toggleExcluded, toggleSelected } from "../../scene/rows.js";
import { roundStep } from "../../scene/scale.js";
import { setView } from "../../scene/settings.js";
import { keepInView, pinView, shifted, zoomed } from "../../scene/view.js";
import { somethingIsOpen } from "./closing-press.js";
import { FocusTargets } from "./focus-targets.js";
import { refused } from "./permissions.js";
import { movePoint } from "./placing.js";
import { addPoint } from "./pointing.js";

const ZOOM = 1.4;
const ONCE_PER_PRESS = ["a", "x", "Delete", "Backspace"];
/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Keyboard {
  #focusedByPointer = false;

  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.store = stage.store;
    this.targets = new FocusTargets(stage);
    const { holder } = this.targets;
    const { area } = stage.plot;
    area.addEventListener("keydown", (event) => this.#press(event) && event.preventDefault());
    holder.addEventListener("click", (event) => {
      const row = rowOf(event);
      if (row >= 0) this.store.adjust(toggleSelected(row));
    });
    holder.addEventListener("focusin", (event) => {
      this.#focusedByPointer = false;
      stage.hover(rowOf(event));
    });
    holder.addEventListener("focusout", () => stage.hover(-1));
    // After a click or a drag, the keys go to the point that it chose.
    area.addEventListener("pointerup", () => {
      const { selected } = this.store.scene;
      // In Present mode a clicker sends the arrow keys, and they must not move a point.
      if (selected.length === 1 && document.body.dataset.mode !== "present") this.focus(selected[0], false);
    });
    // The focus that a click gave cannot be seen, so it must end with the selection.
    this.store.watch(["selected"], ({ selected }) => {
      const row = Number(holder.querySelector(":focus")?.getAttribute("data-point") ?? -1);
      if (row >= 0 && this.#focusedByPointer && !selected.includes(row)) this.focus(-1, false);
    });

    byId("skip-points").addEventListener("click", () => byId("summary").focus());
    byId("add-point").addEventListener("click", () => this.#add());
    byId("zoom-in").addEventListener("click", () => this.#zoom(ZOOM));
    byId("zoom-out").addEventListener("click", () => this.#zoom(1 / ZOOM));
    byId("fit-view").addEventListener("click", () => this.store.adjust(setView(null, null)));
  }

  /** @param {number} row or -1 for the grid itself */
  focus(row, visibly = true) {
    const target = row < 0 ? this.stage.plot.area : this.targets.forRow(row);
    target.focus(/** @type {FocusOptions} */ ({ preventScroll: !visibly, focusVisible: visibly }));
    this.#focusedByPointer = !visibly;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key meant something
   */
  #press(event) {
    const { store } = this;
    const row = rowOf(event);
    const key = shortcutKey(event);
    if (store.gestureStart || (key === "Escape" && somethingIsOpen())) return false;
    // A key that is held a little too long must not add or delete a run of points.
    if (event.repeat && ONCE_PER_PRESS.includes(key)) return true;
    const rows = row < 0 || store.scene.selected.includes(row) ? store.scene.selected : [row];
    if (key in ARROWS) this.#nudge(event, row);
    else if (key === "Escape" && row >= 0) this.#letGo();
    else if (key === "a") this.#add();
    else if (key === "n" || key === "p") this.#step(row, key === "n" ? 1 : -1);
    else if (key === "+" || key === "=" || key === "-") this.#zoom(key === "-" ? 1 / ZOOM : ZOOM);
    else if (key === "0") store.adjust(setView(null, null));
    else if (key === "x" && rows.length) this.#exclude(rows);
    else if ((key === "Delete" || key === "Backspace") && rows.length) this.#delete(rows, row);
    else return false;
    return true;
  }

  /** Deselects, and takes the focus from the point, so that no key acts on it. */
  #letGo() {
    this.focus(-1, !this.#focusedByPointer);
    this.store.adjust(select([]));
  }

  /** @param {number[]} rows */
  #exclude(rows) {
    if (!refused(this.stage.permissions.whyNotExclude())) this.store.edit(toggleExcluded(rows));
  }

  /**
   * @param {number[]} rows
   * @param {number} focused
   */
  #delete(rows, focused) {
    const { store } = this;
    if (refused(this.stage.permissions.whyNotDelete(rows))) return;
    const byKeys = !this.#focusedByPointer;
    store.adjust(pinView);
    store.edit(deleteRows(rows));
    // After a mouse click, a second press of Delete must not take a point that the user never chose.
    this.focus(byKeys ? Math.min(focused, rowCount(store.scene) - 1) : -1, byKeys);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} row
   */
  #nudge(event, row) {
    const { store, stage } = this;
    store.adjust(pinView);
    const scales = stage.measure();
    const [dx, dy] = [scales.x, scales.y].map((scale, axis) => {
      const small =
        store.scene.options.snap || scale.labels.length ? scale.fineStep : roundStep(4 * scale.perPixel);
      return (ARROWS[event.key][axis] * (event.shiftKey ? scale.step : small)) / scale.perPixel;
    });
    const handle = stage.plot.handles.find(({ name }) => name === within(event, "button")?.dataset.name);
    if (handle?.row !== undefined && refused(stage.permissions.whyNotMove(handle.row))) return;
    if (handle) store.edit(handle.moveBy([dx, dy]), handle.name);
    else if (row < 0) {
      const [xRange, yRange] = [scales.x, scales.y].map((scale, axis) =>
        shifted(scale.range, ARROWS[event.key][axis] * Math.sign(scale.gain) * scale.step),
      );
      store.adjust(setView(xRange, yRange));
    } else if (
      showsData(store.scene) &&
      !refused(stage.permissions.whyNotMove(row) || stage.permissions.whyNotMoveBy(ARROWS[event.key]))
    )
      store.edit(movePoint(store.scene, row, scales, [dx, dy]), `row-${row}`);
  }

  /**
   * @param {number} from
   * @param {1 | -1} direction
   */
  #step(from, direction) {
    const [xs, ys] = this.stage.plot.places;
    for (let tried = 1; tried <= xs.length; tried++) {
      const row = (Math.max(from, direction > 0 ? -1 : 0) + direction * tried + xs.length) % xs.length;
      if (Number.isNaN(xs[row] + ys[row])) continue;
      this.store.adjust(keepInView(row));
      return this.focus(row);
    }
  }

  /** Near the middle of the stage, on a diagonal, so that two presses already give a line. */
  #add() {
    const { plot } = this.stage;
    const { x, y } = this.stage.measure();
    /** @type {Pair[]} */
    const spots = Array.from({ length: 17 }, (_, i) => {
      const share = 0.5 + 0.05 * Math.ceil(i / 2) * (i % 2 ? 1 : -1);
      return [share * x.length, (1 - share) * y.length];
    });
    if (!addPoint(this.stage, spots.find((spot) => plot.nearest(spot).distance > 14) ?? spots[0])) return;
    const row = rowCount(this.store.scene) - 1;
    this.store.adjust(select([row]));
    this.focus(row);
  }

  /** @param {number} factor */
  #zoom(factor) {
    const { x, y } = this.stage.measure();
    this.store.adjust(setView(zoomed(x.range, factor), zoomed(y.range, factor)));
  }
}

/** @param {Event} event */
const rowOf = (event) => Number(within(event, "[data-point]")?.dataset.point ?? -1);
