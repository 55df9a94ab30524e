/** Actions on a model's interactions. Each is a pair of columns, and both are predictors. */

/** @type {(pairs: Pair[], x: number[]) => Pair[]} Those whose columns are both among these predictors. */
export const interactionsAmong = (pairs, x) =>
  pairs.filter((pair) => pair.every((column) => x.includes(column)));

/** @type {(pairs: Pair[], moved: (column: number) => number) => Pair[]} */
export const renumbered = (pairs, moved) => pairs.map(([first, second]) => [moved(first), moved(second)]);

/** @type {(one: number[], other: number[]) => boolean} */
export const samePair = (one, other) => one.every((column) => other.includes(column));
