/** The stage on the page. It keeps the pointer's state, and repaints at most once per screen frame. */

import { byId, darkScheme, setAttributes, setText } from "../../common/dom.js";
import { titlesWhileWaiting } from "./axis-titles.js";
import { fadeLegendOver, paintLegend, placeLegend } from "./legend.js";
import { MainPlot } from "./main-plot.js";
import { Permissions } from "./permissions.js";
import { NO_FRAME, paintPicture } from "./picture.js";
import { Preview } from "./preview.js";
import { ResidualPlot } from "./residual-plot.js";

const SMALL_STAGE = 400;

export class Stage {
  #queuedPaint = 0;
  #deadline = 0;
  /** @type {Set<() => void>} */
  #afterPaint = new Set();
  /** @type {import("./legend.js").Entry[]} */
  #key = [];
  #showWords;
  /** The row under the pointer or the focus, in any view of the data. */
  hovered = -1;
  dragged = -1;
  /** @type {import("./gap-paths.js").Highlight | null} */
  highlight = null;
  /** @type {InfluenceMap | null} */
  map = null;
  plot = new MainPlot(byId("stage"));
  residualPlot = new ResidualPlot(byId("residual-plot"));

  /** @param {import("../fit/shown.js").Shown} shown */
  constructor(shown) {
    this.shown = shown;
    this.fits = shown.fits;
    this.store = shown.fits.store;
    this.permissions = new Permissions(this.store);
    const repaint = () => this.repaint();
    this.preview = new Preview(this.fits.pace, repaint);
    this.#showWords = this.fits.pace.forWords(() => this.#paintKeyAndTitles());
    for (const plot of [this.plot, this.residualPlot]) plot.followSize(() => this.#paint());
    this.store.subscribe(() => this.#repaintForScene());
    shown.subscribe(() => this.#repaintForReply());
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

  /** While replies are quick, a drag waits for each one, so that the point and the line move together. */
  #repaintForScene() {
    if (this.#followsReplies && !this.fits.current)
      this.#deadline ||= setTimeout(() => this.repaint(), this.fits.pace.patienceMs);
    else this.repaint();
  }

  /** The numbers change as the reply arrives. If the marks change with them, the page is laid out only once. */
  #repaintForReply() {
    if (this.#followsReplies) this.#paint();
    else this.repaint();
  }

  get #followsReplies() {
    return this.store.gestureStart !== null && this.fits.pace.repliesAreQuick;
  }

  repaint() {
    this.#queuedPaint ||= requestAnimationFrame(() => this.#paint());
  }

  /** Brings the plot up to date for input that arrives between two paints, and returns its scales. */
  measure() {
    this.plot.measure(this.store.scene, this.#frame());
    return this.plot.scales;
  }

  #paint() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    cancelAnimationFrame(this.#queuedPaint);
    this.#queuedPaint = 0;

    const { store, fits, shown, hovered, dragged, highlight, map } = this;
    const { scene } = store;
    const swinging = shown.progress < 1;
    const frame = this.#frame();
    const inGesture = Boolean(store.gestureStart);
    const preview = fits.current || shown.frozen ? null : this.preview.curve(scene);
    const interaction = { hovered, dragged, highlight, preview, inGesture };
    this.#key = paintPicture(this, { scene, frame, frameScene: fits.answer?.scene, map, ...interaction });
    if (swinging || this.residualPlot.easing) this.repaint();
    this.#showWords();

    // The key and the stage's box must not move during a gesture.
    if (!inGesture) {
      placeLegend(byId("legend"), this.plot);
      const ticks = [...this.plot.yTicks, ...this.residualPlot.yTicks];
      const longest = Math.max(4, ...ticks.map(({ label }) => label.length));
      setAttributes(byId("figure"), { style: `--label-length:${longest}` });
    }
    for (const listener of this.#afterPaint) listener();
  }

  #paintKeyAndTitles() {
    const { scene } = this.store;
    const { stale } = this.fits;
    const [key, frame] = [this.#key, this.#frame()];
    // On a small stage a long key would hide the points, and any key would hide a tab's marks. It goes below.
    const outside = this.plot.size.width < SMALL_STAGE && (key.length > 3 || scene.tab !== null);
    paintLegend(byId("legend"), outside ? [] : key);
    paintLegend(byId("outer-legend"), outside ? key : []);
    fadeLegendOver(this.plot, this.dragged);
    if (!stale && frame === NO_FRAME) return;
    const [x, y] = stale ? titlesWhileWaiting(scene, frame) : frame.titles;
    setText(byId("x-title"), x);
    setText(byId("y-title"), y);
  }

  /** The frame to draw, unless it was made for other axes than the scene now has. */
  #frame() {
    const { answer } = this.fits;
    return answer && axesOf(answer.scene) === axesOf(this.store.scene)
      ? this.shown.frameFor(answer.frame)
      : NO_FRAME;
  }
}

/** @param {Scene} scene */
const axesOf = ({ x, y, view, model }) =>
  [
    x,
    y,
    view.added_variable,
    view.axes,
    view.axes === "transformed" && [model.x_transform, model.y_transform],
  ].join();
