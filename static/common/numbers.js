/** The few numbers that the page writes itself. Every statistic is formatted by the server. */

/** @param {number} amount as in "1,200" */
export const withCommas = (amount) => amount.toLocaleString("en");

/** @type {(amount: number, noun: string) => string} "row" or "rows" */
export const nounFor = (amount, noun) => (amount === 1 ? noun : `${noun}s`);

/** @type {(amount: number, noun: string) => string} "1 row" or "1,200 rows" */
export const counted = (amount, noun) => `${withCommas(amount)} ${nounFor(amount, noun)}`;

/** @type {(value: number, digits: number) => number} */
export const toSignificant = (value, digits) => Number(value.toPrecision(digits));
