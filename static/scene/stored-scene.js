/**
 * Checks a stored scene and fills in its defaults. Its cells can be far more than one request may carry, so they are
 * checked here, and the server gets all the rest.
 */

import { ask, Refusal } from "../common/api.js";
import { LIMITS } from "./limits.js";

/** @type {WeakMap<Cell[], Column["kind"]>} The steps of a lecture share their columns, which need one check only. */
const checked = new WeakMap();

/**
 * Throws a Refusal that names what is wrong.
 * @param {any} stored
 * @param {AbortSignal} [signal]
 * @returns {Promise<Scene>}
 */
export async function checkedScene(stored, signal) {
  // It may name a gallery data set instead.
  if (!Array.isArray(stored?.columns)) return ask("ui/scene", stored, signal);
  const rows = stored.columns[0]?.values?.length ?? 0;
  const outline = await ask(`ui/scene-outline/${Number(rows) || 0}`, outlineOf(stored), signal);
  const { edited = [], deleted = [] } = stored.changes ?? {};
  const scene = {
    ...outline,
    columns: outline.columns.map((column, index) => ({ ...column, values: stored.columns[index].values })),
    changes: { ...outline.changes, edited, deleted },
  };
  checkCells(scene, rows);
  return scene;
}

/**
 * The scene with its lists of cells emptied. Whatever has the wrong shape stays, for the server to refuse.
 * @param {any} stored
 */
function outlineOf({ columns, changes, ...rest }) {
  /** @type {(items: any, key: string) => unknown} */
  const emptied = (items, key) =>
    Array.isArray(items)
      ? items.map((item) => (Array.isArray(item?.[key]) ? { ...item, [key]: [] } : item))
      : items;
  return {
    ...rest,
    columns: emptied(columns, "values"),
    changes: changes && {
      ...changes,
      edited: emptied(changes.edited, "was"),
      deleted: emptied(changes.deleted, "was"),
    },
  };
}

/** @type {(scene: Scene, rows: number) => void} */
function checkCells({ columns, changes }, rows) {
  const formers = [...changes.edited, ...changes.deleted];
  if (formers.some(({ was }) => was.length > LIMITS.columns))
    throw new Refusal(`An original row has more cells than the limit of ${LIMITS.columns}.`);
  columns.forEach(({ kind, name, values }, index) => {
    if (values.length !== rows)
      throw new Refusal("The scene's columns must all have the same number of rows.");
    const fits = kind === "text" ? isText : isNumber;
    const wanted =
      kind === "text" ? `text of ${LIMITS.cell} characters at most` : `a number within ±${LIMITS.value}`;
    const row = checked.get(values) === kind ? -1 : values.findIndex((cell) => cell !== null && !fits(cell));
    if (row >= 0) throw new Refusal(`Row ${row + 1} of ${name} must be ${wanted}.`);
    checked.set(values, kind);
    if (formers.some(({ was }) => index < was.length && was[index] !== null && !fits(was[index])))
      throw new Refusal(`An original value of ${name} must be ${wanted}.`);
  });
}

const isNumber = (/** @type {unknown} */ cell) => typeof cell === "number" && Math.abs(cell) <= LIMITS.value;

/**
 * The limit counts whole characters, and half of a surrogate pair is none.
 * @param {unknown} cell
 */
const isText = (cell) =>
  typeof cell === "string" &&
  !/\p{Surrogate}/u.test(cell) &&
  (cell.length <= LIMITS.cell || [...cell].length <= LIMITS.cell);
