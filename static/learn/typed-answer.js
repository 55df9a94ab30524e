/** Reads a number typed into the quiz, with the data table's own reader. */

import { numberReadings } from "../scene/cells.js";

/**
 * Throws a CellError if it is no number.
 * @param {string} typed a number, which the question's unit or a percent sign may follow
 * @param {string} unit
 */
export function readAnswer(typed, unit) {
  const text = typed.trim();
  const ending = [unit, "%"].find((ending) => ending && text.endsWith(ending)) ?? "";
  const digits = text.slice(0, text.length - ending.length).trimEnd();
  const readings = numberReadings(digits);
  // In "1,000" the zeros may not be decimals.
  const finalZero = readings.length === 1 && /[.,]\d*0(e.*)?$/i.test(digits);
  return { readings, percent_sign: ending === "%", final_zero: finalZero };
}
