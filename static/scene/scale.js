/** Between an axis's values and pixels, and the round values to mark along it. */

import { cellText, DAY_MS } from "./cells.js";

/**
 * The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
 * @param {number} least
 */
export function roundStep(least) {
  const power = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`)).find((step) => step >= least) ?? least;
}

/**
 * Free of binary noise, so that 3 steps of 0.1 are 0.3.
 * @param {number} value
 * @param {number} step
 */
export const roundTo = (value, step) => Number((Math.round(value / step) * step).toPrecision(15)) + 0;

/** @typedef {{value: number, label: string}} Tick */

export class Scale {
  /**
   * @param {Pair} range
   * @param {number} length in pixels
   * @param {{upward?: boolean, dates?: boolean, spacing?: number}} options spacing is the least between ticks
   */
  constructor(range, length, { upward = false, dates = false, spacing = 60 } = {}) {
    this.range = range;
    this.length = length;
    this.dates = dates;
    this.spacing = spacing;
    this.perPixel = (range[1] - range[0]) / length;
    this.origin = upward ? range[1] : range[0];
    this.gain = (upward ? -1 : 1) / this.perPixel;
    this.step = roundStep(this.perPixel * spacing);
  }

  /** @param {number} value */
  pixel(value) {
    return (value - this.origin) * this.gain;
  }

  /** @param {number} pixel */
  value(pixel) {
    return this.origin + pixel / this.gain;
  }

  /**
   * The value at a pixel, kept in range and rounded to about a pixel.
   * @param {number} pixel
   */
  roundValue(pixel) {
    const step = 10 ** Math.floor(Math.log10(this.perPixel));
    return roundTo(this.value(Math.max(0, Math.min(this.length, pixel))), step);
  }

  /** The gap between the grid's fine lines, which is also what points snap to. */
  get fineStep() {
    return this.step / (this.step.toExponential().startsWith("5") ? 5 : 2);
  }

  /** @param {number} step */
  multiples(step) {
    const first = Math.ceil(this.range[0] / step - 1e-9);
    const count = Math.floor(this.range[1] / step + 1e-9) - first + 1;
    return Array.from({ length: Math.min(count, 400) }, (_, i) => roundTo((first + i) * step, step));
  }

  /** @returns {Tick[]} */
  ticks() {
    if (this.dates && this.range.every((days) => Math.abs(days) < 700_000)) return this.#dateTicks();
    const ticks = numberTicks(this.multiples(this.step), this.step);
    const widest = 8 * Math.max(...ticks.map(({ label }) => label.length)) + 12;
    const crowded = this.gain > 0 && widest > this.step / this.perPixel;
    return crowded ? numberTicks(this.multiples(roundStep(widest * this.perPixel)), this.step) : ticks;
  }

  #dateTicks() {
    const least = this.perPixel * Math.max(this.spacing, this.gain > 0 ? 90 : 0);
    const label =
      (/** @type {number} */ from, /** @type {number} */ to) => (/** @type {number} */ value) => ({
        value,
        label: cellText(value, "date").slice(from, to) || "00:00",
      });
    const minutes = [1, 5, 15, 60, 180, 360, 720].find((step) => step / 1440 >= least);
    if (minutes)
      return this.multiples(minutes / 1440).map((days) => (days % 1 ? label(11, 16) : label(0, 10))(days));
    if (least <= 14)
      return this.multiples([1, 2, 7, 14].find((step) => step >= least) ?? 14).map(label(0, 10));

    const months =
      [1, 2, 3, 6].find((step) => step * 30.4 >= least) ?? 12 * Math.ceil(roundStep(least / 365));
    const firstYear = new Date(this.range[0] * DAY_MS).getUTCFullYear();
    const starts = [];
    for (let month = Math.floor((12 * firstYear) / months) * months; ; month += months) {
      const days = new Date(0).setUTCFullYear(0, month, 1) / DAY_MS;
      if (!(days <= this.range[1])) return starts.map(label(0, months < 12 ? 7 : 4));
      if (days >= this.range[0]) starts.push(days);
    }
  }
}

/**
 * @param {number[]} values
 * @param {number} step
 */
function numberTicks(values, step) {
  const decimals = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  const largest = Math.max(...values.map(Math.abs));
  const plain = (largest < 1e7 || step < 1e5) && (largest >= 1e-3 || decimals < 5) && decimals < 20;
  const write = (/** @type {number} */ value) =>
    plain
      ? value.toLocaleString("en", { minimumFractionDigits: decimals, useGrouping: largest >= 1e4 })
      : value.toExponential().replace("e+", "e").replace("0e0", "0");
  return values.map((value) => ({ value, label: write(value).replaceAll("-", "−") }));
}
