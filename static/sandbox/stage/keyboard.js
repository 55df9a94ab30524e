/** Points and handles as buttons that take focus, and the keys that add, reach, move and delete them. */

import { byId, changeDetector, html, setAttributes, within } from "../../common/dom.js";
import { cellText } from "../../scene/cells.js";
import { isScatter } from "../../scene/columns.js";
import { deleteRows, rowCount, select, toggleExcluded, toggleSelected } from "../../scene/rows.js";
import { roundStep } from "../../scene/scale.js";
import { setView } from "../../scene/settings.js";
import { keepInView, pinView, shifted, zoomed } from "../../scene/view.js";
import { FINE, movePoint } from "./placing.js";
import { addPoint } from "./pointing.js";

/** Tab visits this many points. N and P go on through the rest. */
const WINDOW = 40;
const ZOOM = 1.4;
/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Keyboard {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #first = 0;
  /** Whether the focus came from the pointer. */
  #pointed = false;
  #changed = changeDetector();

  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.store = stage.store;
    this.holder = byId("focus-targets");
    const { area } = stage.plot;
    stage.afterPaint(() => this.#placeButtons());
    area.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.#press(event)) event.preventDefault();
    });
    this.holder.addEventListener("click", (event) => {
      const row = rowOf(event);
      if (row >= 0) this.store.adjust(toggleSelected(row));
    });
    this.holder.addEventListener("focusin", (event) => {
      this.#pointed = false;
      stage.hover(rowOf(event));
    });
    this.holder.addEventListener("focusout", () => stage.hover(-1));
    // After a click or a drag, the keys go to the point that it chose.
    area.addEventListener("pointerup", () => {
      const { selected } = this.store.scene;
      // In a lecture the arrows must stay with the clicker.
      if (selected.length === 1 && document.body.dataset.mode !== "present") this.focus(selected[0], false);
    });

    byId("skip-points").addEventListener("click", () => byId("summary").focus());
    byId("add-point").addEventListener("click", () => this.#add());
    byId("zoom-in").addEventListener("click", () => this.#zoom(ZOOM));
    byId("zoom-out").addEventListener("click", () => this.#zoom(1 / ZOOM));
    byId("fit-view").addEventListener("click", () => this.store.adjust(setView(null, null)));
  }

  /** @param {number} row */
  focus(row, visibly = true) {
    if (row < this.#first || row >= this.#first + WINDOW) this.#first = Math.max(0, row - WINDOW / 2);
    this.stage.measure();
    this.#placeButtons(true);
    const target = this.#buttons.get(`row-${row}`) ?? this.stage.plot.area;
    target.focus(/** @type {FocusOptions} */ ({ preventScroll: !visibly, focusVisible: visibly }));
    this.#pointed = !visibly;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key meant something
   */
  #press(event) {
    const [{ store }, row, key] = [
      this,
      rowOf(event),
      event.key.length === 1 ? event.key.toLowerCase() : event.key,
    ];
    if (store.gestureStart) return false;
    const rows = row < 0 || store.scene.selected.includes(row) ? store.scene.selected : [row];
    if (key in ARROWS) this.#nudge(event, row);
    else if (key === "a" || (key === "Enter" && event.target === this.stage.plot.area)) this.#add();
    else if (key === "n" || key === "p") this.#step(row, key === "n" ? 1 : -1);
    else if (key === "+" || key === "=" || key === "-") this.#zoom(key === "-" ? 1 / ZOOM : ZOOM);
    else if (key === "0") store.adjust(setView(null, null));
    else if (key === "x" && rows.length) store.edit(toggleExcluded(rows));
    else if ((key === "Delete" || key === "Backspace") && rows.length) {
      store.adjust(pinView);
      store.edit(deleteRows(rows));
      // After a mouse click, a second press of Delete must not take a point that the user never chose.
      this.focus(this.#pointed ? -1 : Math.min(row, rowCount(store.scene) - 1), !this.#pointed);
    } else return false;
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} row
   */
  #nudge(event, row) {
    const { store, stage } = this;
    store.adjust(pinView);
    stage.measure();
    const { scales } = stage.plot;
    const [dx, dy] = [scales.x, scales.y].map((scale, axis) => {
      const small = store.scene.options.snap ? scale.fineStep : roundStep(4 * scale.perPixel);
      return (ARROWS[event.key][axis] * (event.shiftKey ? scale.step : small)) / scale.perPixel;
    });
    const handle = stage.handles.find(({ name }) => name === within(event, "button")?.dataset.name);
    if (handle) store.edit(handle.moveTo([handle.pixel[0] + dx, handle.pixel[1] + dy]), handle.name);
    else if (row < 0) {
      const [xRange, yRange] = [scales.x, scales.y].map((scale, axis) =>
        shifted(scale.range, ARROWS[event.key][axis] * Math.sign(scale.gain) * scale.step),
      );
      store.adjust(setView(xRange, yRange));
    } else if (isScatter(store.scene)) {
      store.edit(
        (scene) => select([row])(movePoint(scene, row, scales, [dx, dy], FINE)(scene)),
        `row-${row}`,
      );
    }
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
    this.stage.measure();
    const spots = Array.from({ length: 17 }, (_, i) => 0.5 + 0.05 * Math.ceil(i / 2) * (i % 2 ? 1 : -1)).map(
      (share) => /** @type {Pair} */ ([share * plot.width, (1 - share) * plot.height]),
    );
    if (!addPoint(this.stage, spots.find((spot) => plot.nearest(spot).distance > 14) ?? spots[0])) return;
    const row = rowCount(this.store.scene) - 1;
    this.store.adjust(select([row]));
    this.focus(row);
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.stage.measure();
    const { x, y } = this.stage.plot.scales;
    this.store.adjust(setView(zoomed(x.range, factor), zoomed(y.range, factor)));
  }

  #placeButtons(force = false) {
    const [{ scene, gestureStart }, { plot, handles }] = [this.store, this.stage];
    const [[xs, ys], { x, y }] = [plot.places, plot.scales];
    const frame = this.stage.fits.answer?.frame;
    if ((gestureStart || !this.#changed(scene, frame, x.length, y.length, this.#first)) && !force) return;
    this.#first = Math.max(0, Math.min(this.#first, xs.length - WINDOW));
    const rows = Array.from({ length: Math.min(WINDOW, xs.length) }, (_, i) => this.#first + i).filter(
      (row) => !Number.isNaN(xs[row] + ys[row]) && row < rowCount(scene),
    );
    const targets = [
      ...handles.map(({ name, label, pixel }) => ({ name, label, pixel, row: -1 })),
      ...rows.map((row) => ({
        name: `row-${row}`,
        label: describe(scene, row, frame),
        pixel: [x.pixel(xs[row]), y.pixel(ys[row])],
        row,
      })),
    ];
    for (const [name, button] of this.#buttons) {
      if (targets.some((target) => target.name === name)) continue;
      if (button === document.activeElement) plot.area.focus({ preventScroll: true });
      button.remove();
      this.#buttons.delete(name);
    }
    targets.forEach(({ name, label, pixel, row }, position) => {
      const button =
        this.#buttons.get(name) ?? html("button", { type: "button", "data-name": name, "data-point": row });
      if (!button.isConnected) this.holder.insertBefore(button, this.holder.children[position] ?? null);
      this.#buttons.set(name, button);
      const [left, top] = [x, y].map(({ length }, axis) =>
        Math.round(Math.max(0, Math.min(length, pixel[axis] || 0))),
      );
      setAttributes(button, {
        "aria-label": label,
        "aria-pressed": row >= 0 && String(scene.selected.includes(row)),
        style: `left:${left}px;top:${top}px`,
      });
    });
  }
}

/** @param {Event} event */
const rowOf = (event) => Number(within(event, "[data-point]")?.dataset.point ?? -1);

/**
 * @param {Scene} scene
 * @param {number} row
 * @param {Frame} [frame]
 */
function describe(scene, row, frame) {
  const cells = [...scene.x.slice(0, 3), scene.y].map((index) => {
    const { name, kind, values } = scene.columns[index];
    return `${name} ${cellText(values[row], kind)}`;
  });
  const flags = (frame?.flags ?? [])
    .filter(({ rows }) => rows.includes(row))
    .map(({ role }) => role.replace("_", " "));
  return `Point ${row + 1}: ${[...cells, ...flags, ...(scene.excluded.includes(row) ? ["excluded"] : [])].join(", ")}`;
}
