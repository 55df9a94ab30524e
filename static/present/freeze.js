/** Freeze and reveal: the line and the numbers hold still while points move, and then swing to their new place. */

import { byId, changeDetector, findAll, reducedMotion, setAttributes, setText } from "../common/dom.js";
import { announce } from "../common/notices.js";
import { interpolate } from "../sandbox/stage/curves.js";

const SWING_MS = 800;

/**
 * A frozen line means nothing on other axes.
 * @param {Scene} scene
 */
export const axesOf = ({ columns, x, y, view, model }) =>
  JSON.stringify([
    [...x, y].map((index) => columns[index].name),
    view.axes === "transformed" && [model.x_transform, model.y_transform],
  ]);

export class Freeze {
  /** @type {Frame | null} What is frozen, or after the reveal what is left as a ghost. */
  #before = null;
  #axes = "";
  #revealedAt = 0;
  frozen = false;
  onChange = () => {};

  /** @param {import("../sandbox/workspace.js").Sandbox} sandbox */
  constructor(sandbox) {
    this.sandbox = sandbox;
    const otherData = changeDetector();
    sandbox.store.subscribe((scene) => {
      const replaced = otherData(scene.title) && !this.frozen;
      if (this.#before && (replaced || axesOf(scene) !== this.#axes)) this.clear();
    });
  }

  async toggle() {
    if (this.frozen) return this.reveal();
    const { fits, store } = this.sandbox;
    this.hold(await fits.whenCurrent(), store.scene);
  }

  /**
   * @param {Frame} frame
   * @param {Scene} scene the one that the frame is for
   */
  hold(frame, scene) {
    [this.#before, this.#axes, this.frozen] = [frame, axesOf(scene), true];
    // Nothing that the new fit decides may show: it would give the answer away.
    this.#filter(({ titles, groups, points }) => {
      const { equation, readouts, curve } = frame;
      return {
        titles,
        groups,
        points,
        equation,
        readouts,
        sentence: "",
        curve: curve && { ...curve, label: "Frozen line" },
      };
    });
    announce("The line and the numbers are frozen.");
  }

  async reveal() {
    const before = this.#before;
    const after = await this.sandbox.fits.whenCurrent();
    if (!before || before !== this.#before || !this.frozen) return;
    [this.frozen, this.#revealedAt] = [false, performance.now()];
    const ghost = before.curve ? [{ ...before.curve, role: "ghost", label: "Before" }] : [];
    this.#filter((frame) => {
      const progress = reducedMotion.matches ? 1 : (performance.now() - this.#revealedAt) / SWING_MS;
      if (progress >= 1 || !frame.curve || !before.curve)
        return { ...frame, marks: [...ghost, ...(frame.marks ?? [])] };
      this.sandbox.stage.repaint();
      return {
        ...frame,
        marks: ghost,
        curve: between(before.curve, frame.curve, progress * progress * (3 - 2 * progress)),
      };
    });
    announce(`Before: ${before.equation ?? "no line"}. Now: ${after.equation ?? after.sentence}`);
  }

  clear() {
    [this.#before, this.frozen] = [null, false];
    this.#filter(null);
  }

  /** @param {((frame: Frame) => Frame) | null} filter */
  #filter(filter) {
    const { stage, summary } = this.sandbox;
    stage.filter = summary.filter = filter;
    stage.frozen = this.frozen;
    setAttributes(document.body, { "data-frozen": this.frozen });
    setText(byId("freeze"), this.frozen ? "Reveal" : "Freeze");
    const was = (/** @type {string | undefined} */ text) =>
      this.frozen ? "frozen" : text ? `was ${text}` : "";
    const { equation, readouts = {} } = this.#before ?? {};
    setText(byId("equation-before"), was(equation));
    for (const readout of findAll("[data-readout]", HTMLElement)) {
      const key = readout.dataset.readout ?? "";
      setText(readout.children[2], was(readouts[key] ?? readouts[`uncentred_${key}`]));
    }
    summary.show();
    this.onChange();
    stage.repaint();
  }
}

/**
 * @param {Mark} from
 * @param {Mark} to
 * @param {number} share
 * @returns {Mark}
 */
function between(from, to, share) {
  const [start, end, { shape, x }] = [
    interpolate(from),
    interpolate(to),
    from.x.length > to.x.length ? from : to,
  ];
  return { ...to, shape, x, y: x.map((at) => start(Number(at)) * (1 - share) + end(Number(at)) * share) };
}
