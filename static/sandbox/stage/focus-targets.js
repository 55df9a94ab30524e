/** Invisible buttons over the points and handles, for the keyboard and for screen readers. */

import { byId, changeDetector, html, setAttributes } from "../../common/dom.js";
import { cellText } from "../../scene/cells.js";
import { rowCount } from "../../scene/rows.js";
import { clamp } from "../../scene/scale.js";

/** Tab visits this many points. N and P go on through the rest. */
const WINDOW = 40;

export class FocusTargets {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #firstRow = 0;
  #changed = changeDetector();
  holder = byId("focus-targets");

  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
    const { store, fits, plot } = stage;
    store.subscribe(() => setAttributes(this.holder, { "data-in-gesture": store.gestureStart !== null }));
    stage.afterPaint(() => {
      if (!store.gestureStart && this.#changed(store.scene, fits.answer, plot.size, this.#firstRow))
        this.#place();
    });
  }

  /** @param {number} row whose button this returns, or else the plot's area */
  forRow(row) {
    if (row < this.#firstRow || row >= this.#firstRow + WINDOW) this.#firstRow = row - WINDOW / 2;
    this.stage.measure();
    this.#place();
    return this.#buttons.get(`row-${row}`) ?? this.stage.plot.area;
  }

  #place() {
    const { store, fits, plot } = this.stage;
    const { scene } = store;
    const [xs, ys] = plot.places;
    const { x, y } = plot.scales;
    this.#firstRow = clamp(this.#firstRow, 0, xs.length - WINDOW);
    const targets = plot.handles.map(({ name, label, pixel }) => ({ name, label, pixel, row: -1 }));
    for (let row = this.#firstRow; row < Math.min(this.#firstRow + WINDOW, rowCount(scene)); row++) {
      if (Number.isNaN(xs[row] + ys[row])) continue;
      const label = describe(scene, row, fits.answer?.frame);
      targets.push({ name: `row-${row}`, label, pixel: [x.pixel(xs[row]), y.pixel(ys[row])], row });
    }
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
      const [left, top] = [x, y].map(({ length }, axis) => Math.round(clamp(pixel[axis] || 0, 0, length)));
      setAttributes(button, {
        "aria-label": label,
        "aria-pressed": row >= 0 && String(scene.selected.includes(row)),
        style: `left:${left}px;top:${top}px`,
      });
    });
  }
}

/** @type {(scene: Scene, row: number, frame?: Frame) => string} */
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
