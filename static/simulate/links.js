/** Reads the run and the sandbox's scene from the address, and builds links back to the sandbox. */

import { ask, Refusal } from "../common/api.js";
import { sandboxFragment } from "../common/navigation.js";
import { pageAddress } from "../common/places.js";
import { AddressSlot } from "../scene/address.js";
import { withColumnsInUse } from "../scene/columns-in-use.js";
import { sceneInAddress, sceneSlot } from "../scene/links.js";

export const runSlot = new AddressSlot("run1");

/** @returns {Promise<Run | null>} */
export const runInAddress = () => runSlot.open((stored) => ask("ui/simulate/run", stored));

/**
 * The stage's scene, with only the columns that a fit needs. The links to the sandbox keep the whole scene.
 * @returns {Promise<Scene | null>}
 */
export async function stageInAddress() {
  const scene = await sceneInAddress();
  return scene && withColumnsInUse({ ...scene, colour: null, ghost: null, selected: [] });
}

/** @param {Run} run as the user has changed it */
export function writeRun(run) {
  sceneSlot.dismissFailure();
  return runSlot.write(run);
}

/** @param {Scene} scene */
export async function openInSandbox(scene) {
  const { parameters } = await sceneSlot.addressOf(scene);
  if (!parameters.size)
    throw new Refusal("This is too large for the address, and this browser will not store it.");
  location.assign(`${pageAddress("sandbox")}#${sandboxFragment(parameters)}`);
}
