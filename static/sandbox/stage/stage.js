/** Paints the stage and its residual plot, once a frame at most, from the scene and the newest answer. */

import { byId, darkScheme, find, setAttributes, setText } from "../../common/dom.js";
import { FRAME_MS } from "../../common/feed.js";
import { isScatter } from "../../scene/columns.js";
import { changedRows, rowCount } from "../../scene/rows.js";
import { Scale } from "../../scene/scale.js";
import { axisTransforms, modelTransforms, TRANSFORMS } from "../../scene/transforms.js";
import { placesOf, rangesOf, toPlaces } from "../../scene/view.js";
import { pathOf, px } from "./curves.js";
import { gapPaths } from "./gap-paths.js";
import { handlesOf } from "./handles.js";
import { paintLegend, placeLegend } from "./legend.js";
import { Plot } from "./plot.js";
import { Preview } from "./preview.js";
import { ResidualPlot } from "./residual-plot.js";
import { paintPaths } from "./shapes.js";

const SMALL_STAGE = 400;

/** @type {Frame} */
const NO_FRAME = { titles: ["", ""], readouts: {}, sentence: "" };

export class Stage {
  #queued = false;
  #deadline = 0;
  /** @type {Set<() => void>} */
  #afterPaint = new Set();
  /** The row under the pointer or the focus, in any view of the data. */
  hovered = -1;
  dragged = -1;
  /** @type {import("./gap-paths.js").Highlight | null} */
  highlight = null;
  /** @type {import("./handles.js").Handle[]} */
  handles = [];
  /** @type {Mark[]} Marks that belong to no frame, such as the borders of the influence map. */
  extraLegend = [];
  /** @type {((frame: Frame) => Frame) | null} Changes what is drawn, as freezing the line does. */
  filter = null;
  frozen = false;

  /**
   * @param {import("../../scene/store.js").Store} store
   * @param {import("../fit/fits.js").Fits} fits
   */
  constructor(store, fits) {
    this.store = store;
    this.fits = fits;
    const repaint = () => this.repaint();
    this.preview = new Preview(fits, repaint);
    this.plot = new Plot(byId("stage"), () => this.paint());
    this.residualPlot = new ResidualPlot(byId("residual-plot"), () => this.paint());
    this.line = find("[data-testid=fit-line]", SVGPathElement);
    this.beyond = find("#line-beyond", SVGPathElement);
    this.solid = find("#solid-range rect", SVGRectElement);
    this.legend = byId("legend");
    this.outerLegend = byId("outer-legend");
    this.titles = [byId("x-title"), byId("y-title")];
    store.subscribe(() => this.#repaintForScene());
    fits.subscribe(repaint);
    darkScheme.addEventListener("change", repaint);
  }

  /** @param {() => void} listener */
  afterPaint(listener) {
    this.#afterPaint.add(listener);
  }

  /** @param {number} row or -1 */
  hover(row) {
    if (row === this.hovered) return;
    this.hovered = row;
    this.repaint();
  }

  /**
   * In a drag, a reply that is due within the frame is waited for. Painting at once would use up the frame,
   * and leave the line to follow its point in the next.
   */
  #repaintForScene() {
    const { store, fits } = this;
    if (!store.gestureStart || fits.current || fits.feed.roundTripMs > FRAME_MS) this.repaint();
    else this.#deadline ||= setTimeout(() => this.repaint(), FRAME_MS);
  }

  repaint() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (this.#queued) return;
    this.#queued = true;
    requestAnimationFrame(() => {
      this.#queued = false;
      this.paint();
    });
  }

  /** Brings the scales and the points' places up to date, for input that arrives between two paints. */
  measure() {
    const { plot } = this;
    const { scene } = this.store;
    const frame = this.#frame();
    const [xRange, yRange] = rangesOf(scene, frame);
    const [xDates, yDates] = [scene.x[0], scene.y].map(
      (column, axis) =>
        isScatter(scene) &&
        scene.columns[column].kind === "date" &&
        axisTransforms(scene)[axis] === TRANSFORMS.none,
    );
    plot.places = placesOf(scene, frame);
    plot.scales = {
      x: new Scale(xRange, plot.width, { dates: xDates, spacing: 56 * plot.typeScale }),
      y: new Scale(yRange, plot.height, { dates: yDates, spacing: 36 * plot.typeScale, upward: true }),
    };
    this.handles = handlesOf(scene, frame, plot.scales);
    setAttributes(plot.area, { "data-x-range": xRange.join(" "), "data-y-range": yRange.join(" ") });
    return frame;
  }

  paint() {
    const { plot } = this;
    const { scene } = this.store;
    const frame = this.measure();
    const preview = this.fits.current || this.frozen ? null : this.preview.curve(scene);
    const curve = preview?.mark ?? frame.curve;
    plot.paintGrid({ xLabels: true, fine: true });
    this.#paintCurve(curve, frame.solid);

    const marks = frame.marks ?? [];
    const gaps = gapPaths(plot, scene, frame, curve, this.highlight);
    const paths = (/** @type {Mark[]} */ some) =>
      some.map((mark) => /** @type {[string, string]} */ ([mark.role, pathOf(mark, plot.scales)]));
    paintPaths(plot.layer("under"), [
      ...paths(marks.filter(({ shape }) => shape !== "dots")),
      ...gaps.map(({ role, path }) => /** @type {[string, string]} */ ([role, path])),
    ]);
    paintPaths(plot.layer("over"), [
      ...paths(marks.filter(({ shape }) => shape === "dots")),
      ...this.handles.flatMap(({ paths }) => paths),
    ]);

    // What the server says of each row holds only while the rows are the same ones.
    const perRow =
      this.fits.answer && rowCount(this.fits.answer.scene) === rowCount(scene) ? frame : NO_FRAME;
    const lit = { selected: scene.selected, hovered: this.hovered < 0 ? [] : [this.hovered] };
    const look = {
      radius: plot.radius,
      excluded: scene.excluded,
      groups: perRow.groups?.codes,
      marked: lit,
    };
    const flags = Object.fromEntries((perRow.flags ?? []).map(({ role, rows }) => [role, rows]));
    const changed = changedRows(scene);
    plot.dots.paint(plot.places, plot.scales, {
      ...look,
      sizes: perRow.sizes,
      dragged: this.dragged,
      marked: { ...lit, ...flags, changed },
    });

    const options = { holding: Boolean(this.store.gestureStart), stems: scene.layers.includes("residuals") };
    if (this.residualPlot.paint(this.#residuals(frame, preview?.heightAt), plot.scales, look, options))
      this.repaint();

    const entries = [
      ...(frame.groups?.names ?? []).map((label, code) => ({ role: `point group-${code}`, label })),
      ...(curve ? [curve] : []),
      ...marks,
      ...gaps,
      ...this.extraLegend,
      ...(frame.flags ?? []),
      { role: "point", label: frame.size_label },
      { role: "point excluded", label: scene.excluded.length ? "Excluded" : "" },
      { role: "changed", label: changed.length ? "Changed from the original" : "" },
    ];
    const labelled = entries.flatMap((entry) => (entry.label ? [{ ...entry, label: entry.label }] : []));
    // On a small stage a long key would hide the points, so it goes under the numbers.
    const outside = plot.width < SMALL_STAGE && labelled.length > 3;
    paintLegend(this.legend, outside ? [] : labelled);
    paintLegend(this.outerLegend, outside ? labelled : []);
    if (!this.store.gestureStart) placeLegend(this.legend, plot);
    this.#paintTitles(frame);
    for (const listener of this.#afterPaint) listener();
  }

  /** The newest frame, unless it was made for other axes than the scene now has. */
  #frame() {
    const { answer } = this.fits;
    const axes = (/** @type {Scene} */ { x, y, view, model }) =>
      [x, y, view.axes, view.axes === "transformed" && [model.x_transform, model.y_transform]].join();
    if (!answer || axes(answer.scene) !== axes(this.store.scene)) return NO_FRAME;
    return this.filter?.(answer.frame) ?? answer.frame;
  }

  /**
   * @param {Mark | undefined} curve
   * @param {Pair | undefined} solid
   */
  #paintCurve(curve, solid) {
    const { scales, width } = this.plot;
    const d = curve ? pathOf(curve, scales) : "";
    const [left, right] = solid?.map((x) => Math.max(0, Math.min(width, scales.x.pixel(x)))) ?? [0, width];
    setAttributes(this.line, { d, "clip-path": solid ? "url(#solid-range)" : false });
    setAttributes(this.beyond, { d: solid ? d : "" });
    setAttributes(this.solid, { x: px(left), width: px(right - left) });
  }

  /**
   * @param {Frame} frame
   * @param {(x: number) => number} [heightAt] a previewed curve, which each point's gap is measured from
   * @returns {import("../../scene/view.js").Places}
   */
  #residuals(frame, heightAt) {
    const { scene } = this.store;
    if (heightAt) {
      const [xs, heights] = [this.plot.places[0], scene.columns[scene.y].values];
      const { forward } = modelTransforms(scene)[1];
      return [xs, xs.map((x, row) => forward(Number(heights[row] ?? NaN)) - heightAt(x))];
    }
    if (!frame.residuals || !this.fits.answer) return [new Float64Array(), new Float64Array()];
    return [placesOf(this.fits.answer.scene, frame)[0], toPlaces(frame.residuals)];
  }

  /** @param {Frame} frame */
  #paintTitles(frame) {
    if (frame !== NO_FRAME) this.titles.forEach((title, axis) => void setText(title, frame.titles[axis]));
    // The room for labels changes the stage's box, which must hold still under a gesture.
    if (this.store.gestureStart) return;
    const characters = String(Math.max(4, this.plot.widestLabel));
    const { style } = byId("figure");
    if (style.getPropertyValue("--label-length") !== characters)
      style.setProperty("--label-length", characters);
  }
}
