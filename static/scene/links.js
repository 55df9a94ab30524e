/** The scene in the address: opening it, and keeping it there. */

import { ask } from "../common/api.js";
import { changeDetector } from "../common/dom.js";
import { loadModule } from "../common/lazy.js";
import { AddressSlot } from "./address.js";
import { rowCount } from "./rows.js";

export const SCENE_PARAMETER = "v1";
export const sceneSlot = new AddressSlot(SCENE_PARAMETER);

/**
 * What this browser kept may be more than one request can carry.
 * @type {(value: unknown, isOwn: boolean) => Promise<Scene>}
 */
export async function checkLink(value, isOwn) {
  if (!isOwn) return ask("ui/scene", value);
  const { checkedScene } = await loadModule(import.meta.resolve("./stored-scene.js"));
  return checkedScene(value);
}

let check = checkLink;

/** @param {typeof checkLink} other */
export function useLinkCheck(other) {
  check = other;
}

export const sceneInAddress = () => sceneSlot.open(check);

/**
 * Storing a large table takes longer than a frame, so it waits until editing pauses.
 * @param {Scene} scene
 */
export const savingPause = (scene) => (rowCount(scene) > 5000 ? 300 : 0);

/** @param {import("./store.js").Store} store */
export function keepInAddress(store) {
  let opening = 0;
  // A link that would not open stays in the address, to be tried again, until the user does something else.
  const placeholder = sceneSlot.failed ? store.scene : null;
  const belongsInAddress = (/** @type {Scene} */ scene) => !opening && scene !== placeholder;
  const changed = changeDetector();
  const unsaved = (/** @type {boolean} */ state) =>
    document.documentElement.toggleAttribute("data-unsaved", state);
  store.subscribe((scene) => {
    unsaved(true);
    if (!belongsInAddress(scene) || !changed(scene)) return;
    sceneSlot.dismissFailure();
    sceneSlot.expect(scene);
  });
  store.onSettled(
    async (scene) => {
      if (belongsInAddress(scene)) await sceneSlot.restore(scene);
      if (scene === store.scene) unsaved(false);
    },
    () => savingPause(store.scene),
  );
  addEventListener("hashchange", async () => {
    opening++;
    const scene = await sceneInAddress();
    opening--;
    if (scene) store.open(() => scene);
    else sceneSlot.restore(store.scene);
  });
}
