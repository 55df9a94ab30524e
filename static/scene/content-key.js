/** Names a value by its content. Plain HTTP has no `crypto.subtle`, so the hash is written here. */

/** @typedef {{key: string, size: number}} Part a column's values, with the length of their JSON */

/**
 * 64 bits, from two multiplicative hashes. It tells work apart, and is no defence against forgery.
 * @param {string} text
 */
export function keyOf(text) {
  let first = 0x811c9dc5;
  let second = text.length;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    first = Math.imul(first ^ (first >>> 15) ^ code, 0x9e3779b1);
    second = Math.imul(second ^ (second >>> 13) ^ code, 0x85ebca6b);
  }
  return [first, second].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/** @type {WeakMap<unknown[], Part>} Scenes share the columns that an edit leaves alone, so each is hashed once. */
const known = new WeakMap();

/** @param {unknown[]} values */
function partOf(values) {
  let part = known.get(values);
  if (!part) {
    const json = JSON.stringify(values);
    part = { key: keyOf(json), size: json.length };
    known.set(values, part);
  }
  return part;
}

/**
 * The value's JSON with a key in place of each column's values, and those values.
 * @param {unknown} value
 */
export function outlineOf(value) {
  /** @type {Map<Part, unknown[]>} */
  const parts = new Map();
  const json = JSON.stringify(value, (name, field) => {
    if (name !== "values") return field;
    parts.set(partOf(field), field);
    return partOf(field).key;
  });
  return { json, parts };
}

/** @param {Scene} scene */
function substanceOf(scene) {
  const { title, columns, x, y, interactions, colour, weighting, excluded, model, ghost } = scene;
  return [
    title,
    columns.map(({ kind, name, unit, values }) => [kind, name, unit, partOf(values).key]),
    { x, y, interactions, colour, weighting, excluded, model, ghost, exercise: scene.exercise ?? undefined },
  ];
}

/**
 * The same for work that differs only in how it is shown: its view, layers, selection and tab.
 * @param {Work} work
 */
export function identityOf(work) {
  const substance =
    "steps" in work
      ? [work.title, work.steps.map(({ caption, frozen, scene }) => [caption, frozen, substanceOf(scene)])]
      : substanceOf(work);
  return keyOf(JSON.stringify(substance));
}
