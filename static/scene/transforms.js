/** Transforms as axis scales: where a value is drawn, and which value a place on the axis stands for. */

/**
 * @typedef {object} Transform
 * @property {(value: number) => number} forward not finite outside the domain
 * @property {(place: number, side: number) => number} inverse NaN where no value on that side of 0 is drawn there
 */

/** @type {Record<TransformName, Transform>} */
export const TRANSFORMS = {
  none: { forward: (value) => value, inverse: (place) => place },
  log: { forward: Math.log, inverse: (place) => Math.exp(place) },
  log10: { forward: Math.log10, inverse: (place) => 10 ** place },
  sqrt: { forward: Math.sqrt, inverse: (place) => Math.max(place, 0) ** 2 },
  reciprocal: {
    forward: (value) => 1 / value,
    inverse: (place, side) => (place * side > 0 ? 1 / place : NaN),
  },
};

/**
 * The model's transforms of x and y.
 * @param {Scene} scene
 */
export const modelTransforms = ({ model }) => [TRANSFORMS[model.x_transform], TRANSFORMS[model.y_transform]];

/**
 * The transforms that the stage's axes show.
 * @param {Scene} scene
 */
export const axisTransforms = (scene) =>
  scene.view.axes === "transformed" ? modelTransforms(scene) : [TRANSFORMS.none, TRANSFORMS.none];
