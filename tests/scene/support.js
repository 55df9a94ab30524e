/** Scenes for the unit tests. */

import { LIMITS } from "../../static/scene/limits.js";

// There is no page to read the limits from. A small one also shows that the code holds no copy of the real one.
LIMITS.value = 1e9;

export const column = (name, values, more = {}) => ({ kind: "number", name, unit: "", values, ...more });

/** Deeply frozen, so that an action that changes its argument throws. */
export function sceneOf(xs, ys, more = {}) {
  return frozen({
    source: "",
    measured: false,
    columns: [column("x", xs), column("y", ys)],
    x: [0],
    y: 1,
    interactions: [],
    colour: null,
    excluded: [],
    selected: [],
    changes: { edited: [], added: [], deleted: [] },
    model: { degree: 1, level: 0.95, x_transform: "none", y_transform: "none" },
    view: { x: null, y: null, axes: "original", term: 0 },
    layers: [],
    query: { at: [], reading: null },
    ghost: null,
    guess: null,
    exercise: null,
    tab: null,
    ...more,
  });
}

function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export const apply = (scene, ...actions) => actions.reduce((next, action) => action(next), scene);
export const valuesOf = (scene) => scene.columns.map(({ values }) => values.join(" "));
