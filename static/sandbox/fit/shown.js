/** What the stage and the summary show: the newest frame, or an earlier one while the line is frozen. */

import { reducedMotion } from "../../common/dom.js";
import { interpolate } from "../../scene/scale.js";

const SWING_MS = 800;

/** @typedef {{frame: Frame, revealedAt?: number}} Before A frame that is frozen until it is revealed. */

export class Shown {
  /** @type {Before | null} */
  before = null;
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {import("./fits.js").Fits} fits */
  constructor(fits) {
    this.fits = fits;
  }

  get frozen() {
    return this.before !== null && this.before.revealedAt === undefined;
  }

  /** How far a revealed line has moved toward the new fit, from 0 to 1. */
  get progress() {
    if (this.before?.revealedAt === undefined || reducedMotion.matches) return 1;
    return Math.min(1, (performance.now() - this.before.revealedAt) / SWING_MS);
  }

  /** @param {() => void} listener called for each answer, and on freezing and revealing */
  subscribe(listener) {
    this.#listeners.add(listener);
    this.fits.subscribe(listener);
  }

  /** @param {Before | null} before */
  setBefore(before) {
    this.before = before;
    for (const listener of this.#listeners) listener();
  }

  /**
   * @param {Frame} newest
   * @returns {Frame}
   */
  frameFor(newest) {
    if (!this.before) return newest;
    const { equation, readouts, curve, curves } = this.before.frame;
    if (this.frozen) {
      // Nothing that depends on the new fit is shown, since it would give the answer away.
      const { titles, groups, points } = newest;
      const frozenCurve = curve && { ...curve, label: "Frozen line" };
      return { titles, groups, points, equation, readouts, sentence: "", curve: frozenCurve, curves };
    }
    const oldLines = (curves ?? (curve ? [curve] : [])).map((line, i) => ({
      ...line,
      role: "before",
      label: i ? "" : "Before",
    }));
    if (!oldLines.length) return newest;
    if (this.progress >= 1 || !(newest.curve || newest.curves))
      return { ...newest, marks: [...oldLines, ...(newest.marks ?? [])] };
    /** @type {(line: Mark, group: number) => Mark} */
    const swinging = (line, group) => between(oldLines[group] ?? line, line, this.progress);
    return {
      ...newest,
      marks: oldLines,
      curve: newest.curve && swinging(newest.curve, 0),
      curves: newest.curves?.map(swinging),
    };
  }
}

/** @type {(from: Mark, to: Mark, progress: number) => Mark} The movement starts and ends slowly. */
function between(from, to, progress) {
  const share = progress * progress * (3 - 2 * progress);
  const [start, end] = [from, to].map(interpolate);
  const { shape, x } = from.x.length > to.x.length ? from : to;
  return { ...to, shape, x, y: x.map((at) => start(Number(at)) * (1 - share) + end(Number(at)) * share) };
}
