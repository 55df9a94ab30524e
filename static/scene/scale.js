/** Between an axis's values and pixels, and the round values to mark along it. */

import { toSignificant } from "../common/numbers.js";
import { DAY_MS } from "./cells.js";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
/** The gaps between ticks on a date axis, in ms. Months and years vary in length, and so are not here. */
const CLOCK_STEPS = [
  ...[1, 2, 5, 10, 20, 50, 100, 200, 500],
  ...[SECOND, MINUTE].flatMap((unit) => [1, 2, 5, 10, 15, 30].map((count) => count * unit)),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 4, 7, 14].map((count) => count * DAY_MS),
];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {number} value rounded down to a power of ten */
export const powerOfTen = (value) => Number(`1e${Math.floor(Math.log10(value))}`);

/**
 * The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
 * @param {number} least
 */
export function roundStep(least) {
  const power = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`)).find((step) => step >= least) ?? least;
}

/**
 * The nearest multiple of the step, without floating-point error: 3 steps of 0.1 are 0.3.
 * @param {number} value
 * @param {number} step
 */
export const roundTo = (value, step) => toSignificant(Math.round(value / step) * step, 15) + 0;

/**
 * A date, rounded to whole days, hours, minutes or seconds: the largest of these that is within the leeway.
 * @param {number} days
 * @param {number} leeway in days
 */
export function roundDate(days, leeway) {
  const unit = [DAY_MS, HOUR, MINUTE, SECOND, 100, 10].find((ms) => ms <= leeway * DAY_MS) ?? 1;
  return roundTo(days * DAY_MS, unit) / DAY_MS;
}

/**
 * The mark's y at any x. A line has no ends; a path gives NaN beyond its ends.
 * @param {Mark} mark with x in rising order
 * @returns {(x: number) => number}
 */
export function interpolate({ shape, x: xs, y: ys }) {
  return (x) => {
    let [left, right] = [0, xs.length - 1];
    if (shape !== "line" && !(x >= Number(xs[left]) && x <= Number(xs[right]))) return NaN;
    while (right - left > 1) {
      const middle = (left + right) >> 1;
      if (Number(xs[middle]) <= x) left = middle;
      else right = middle;
    }
    const share = (x - Number(xs[left])) / (Number(xs[right]) - Number(xs[left]));
    return (ys[left] ?? NaN) * (1 - share) + (ys[right] ?? NaN) * share;
  };
}

export class Scale {
  /** @type {string[]} The names along an axis of groups. */
  labels = [];

  /**
   * @param {Pair} range
   * @param {number} length in pixels
   * @param {{upward?: boolean, dates?: boolean, spacing?: number}} options spacing is the fewest pixels between ticks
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
    return roundTo(this.value(clamp(pixel, 0, this.length)), powerOfTen(this.perPixel));
  }

  /** @param {number} pixel which may lie up to `margin` pixels beyond an end of the axis */
  shows(pixel, margin = 0) {
    return pixel >= -margin && pixel <= this.length + margin;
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

  ticks() {
    if (this.dates && this.range.every((days) => Math.abs(days) < 700_000)) return this.#dateTicks();
    const ticks = numberTicks(this.multiples(this.step), this.step);
    // The spacing follows the size of the type, and holds about eight digits.
    const widest = (this.spacing / 8) * Math.max(...ticks.map(({ label }) => label.length)) + 12;
    const crowded = this.gain > 0 && widest > this.step / this.perPixel;
    return crowded ? numberTicks(this.multiples(roundStep(widest * this.perPixel)), this.step) : ticks;
  }

  #dateTicks() {
    // Along a level axis, a date needs more room than a number.
    const least = this.perPixel * this.spacing * (this.gain > 0 ? 4 / 3 : 1);
    const step = CLOCK_STEPS.find((ms) => ms >= least * DAY_MS);
    if (step) {
      const inMs = new Scale([this.range[0] * DAY_MS, this.range[1] * DAY_MS], this.length);
      const part = step >= MINUTE ? "minute" : step >= SECOND ? "second" : "millisecond";
      return inMs.multiples(step).map((ms) => dateTick(ms / DAY_MS, ms % DAY_MS ? part : "day"));
    }

    const months =
      [1, 2, 3, 6].find((step) => step * 30.4 >= least) ?? 12 * Math.ceil(roundStep(least / 365));
    const firstYear = new Date(this.range[0] * DAY_MS).getUTCFullYear();
    const ticks = [];
    for (let month = Math.floor((12 * firstYear) / months) * months; ; month += months) {
      const days = new Date(0).setUTCFullYear(0, month, 1) / DAY_MS;
      if (!(days <= this.range[1])) return ticks;
      if (days >= this.range[0]) ticks.push(dateTick(days, months < 12 ? "month" : "year"));
    }
  }
}

/** Where each part starts and ends in "2026-04-03T12:30:15.250Z". */
const DATE_PARTS = {
  year: [0, 4],
  month: [0, 7],
  day: [0, 10],
  minute: [11, 16],
  second: [11, 19],
  millisecond: [11, 23],
};

/** @type {(value: number, part: keyof typeof DATE_PARTS) => {value: number, label: string}} */
const dateTick = (value, part) => ({
  value,
  label: new Date(Math.round(value * DAY_MS)).toISOString().slice(...DATE_PARTS[part]),
});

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
      ? formatFor(decimals, largest >= 1e4).format(value)
      : value.toExponential().replace("e+", "e").replace("0e0", "0");
  return values.map((value) => ({ value, label: write(value).replaceAll("-", "−") }));
}

/** @type {Record<string, Intl.NumberFormat>} Making one takes far longer than using it, and a drag can redraw an axis. */
const formats = {};

/** @type {(minimumFractionDigits: number, useGrouping: boolean) => Intl.NumberFormat} */
function formatFor(minimumFractionDigits, useGrouping) {
  const key = `${minimumFractionDigits} ${useGrouping}`;
  formats[key] ??= new Intl.NumberFormat("en", { minimumFractionDigits, useGrouping });
  return formats[key];
}
