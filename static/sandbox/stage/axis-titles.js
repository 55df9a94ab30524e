/** The axes' titles while the frame is late, so that no axis goes without a name, or keeps another column's. */

import { showsData } from "../../scene/columns.js";
import { xColumn } from "../../scene/groups.js";
import { axisTransforms, TRANSFORMS } from "../../scene/transforms.js";

/**
 * @param {Scene} scene
 * @param {Frame} frame the latest for these axes, which alone can name a transformed or an added variable
 */
export function titlesWhileWaiting(scene, frame) {
  if (!showsData(scene)) return frame.titles;
  const transforms = axisTransforms(scene);
  return [xColumn(scene), scene.y].map((index, axis) => {
    if (transforms[axis] !== TRANSFORMS.none) return frame.titles[axis];
    const { name, unit } = scene.columns[index];
    return unit ? `${name} (${unit})` : name;
  });
}
