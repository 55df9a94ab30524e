/** The scene in the address: opening it, and keeping it there. */

import { ask } from "../common/api.js";
import { findAll } from "../common/dom.js";
import { AddressSlot } from "./address.js";
import { rowCount } from "./rows.js";

export const SCENE_PARAMETER = "v1";
const slot = new AddressSlot(SCENE_PARAMETER);

/** @returns {Promise<Scene | null>} */
export const sceneInAddress = () =>
  slot.open(async (value) => {
    if (!slot.isInBrowser) return ask("ui/scene", value);
    // This browser wrote it, and the whole table may be more than one request can carry.
    const stored = /** @type {Scene} */ (value);
    const checked = await ask("ui/scene", { ...stored, ...withoutRows(stored) });
    const { columns, changes, excluded, selected } = { ...checked, ...stored };
    return { ...checked, columns, changes, excluded, selected };
  });

/** @param {Scene} scene */
const withoutRows = ({ columns }) => ({
  columns: columns.map((column) => ({ ...column, values: [] })),
  changes: undefined,
  excluded: [],
  selected: [],
});

/** @param {import("./store.js").Store} store */
export function keepInAddress(store) {
  let opening = 0;
  // A link that would not open stays in the address, to be tried again, until the user does something else.
  const placeholder = slot.failed ? store.scene : null;
  // Storing a large table takes longer than a frame, so it waits until editing pauses.
  const pause = () => (rowCount(store.scene) > 5000 ? 300 : 0);
  const unsaved = (/** @type {boolean} */ state) =>
    document.documentElement.toggleAttribute("data-unsaved", state);
  store.subscribe(() => unsaved(true));
  store.onSettled(async (scene) => {
    if (!opening && scene !== placeholder) await slot.write(scene);
    if (scene === store.scene) unsaved(false);
    for (const link of findAll("[data-carries-scene]", HTMLAnchorElement)) link.hash = location.hash;
  }, pause);
  addEventListener("hashchange", async () => {
    opening++;
    const scene = await sceneInAddress();
    opening--;
    if (scene) store.open(() => scene);
    else slot.write(store.scene);
  });
}
