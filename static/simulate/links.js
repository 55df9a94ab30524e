/** Reads the run and the sandbox's scene from the address, and builds links back to the sandbox. */

import { ask } from "../common/api.js";
import { findAll } from "../common/dom.js";
import { fragment } from "../common/packing.js";
import { pageAddress } from "../common/places.js";
import { AddressSlot, addressText } from "../scene/address.js";
import { SCENE_PARAMETER, sceneInAddress } from "../scene/links.js";

export const runSlot = new AddressSlot("run1");

/** @returns {Promise<Run | null>} */
export const runInAddress = () => runSlot.open((stored) => ask("ui/simulate/run", stored));

/**
 * The stage's scene, without the values that no fit needs. The links to the sandbox keep the whole scene.
 * @returns {Promise<Scene | null>}
 */
export async function stageInAddress() {
  const brought = fragment();
  brought.delete(runSlot.name);
  for (const link of findAll(`.masthead a[href^="${pageAddress("sandbox")}"]`, HTMLAnchorElement)) {
    link.setAttribute("href", brought.size ? `${pageAddress("sandbox")}#${brought}` : pageAddress("sandbox"));
  }
  const scene = await sceneInAddress();
  if (!scene) return null;
  const roles = [...scene.x, scene.y];
  const columns = scene.columns.map((column, i) => (roles.includes(i) ? column : { ...column, values: [] }));
  return { ...scene, columns, colour: null, ghost: null, selected: [] };
}

/** @param {Scene} scene */
export async function openInSandbox(scene) {
  location.assign(`${pageAddress("sandbox")}#${SCENE_PARAMETER}=${await addressText(scene)}`);
}
