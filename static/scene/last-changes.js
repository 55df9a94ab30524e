/**
 * Saves the changes that have not reached the address when the page closes, as in a quick reload.
 * Packing and IndexedDB both take time, which a closing page does not have. The tab's memory is written at once.
 */

import { replaceFragment, wasReloaded } from "../common/address-bar.js";
import { recall, remember } from "../common/tab-memory.js";

/** @typedef {{address: string, patch: import("./patch.js").Patch}} LastChange a patch to the value that `address` opens */

const memoryName = () => `closed ${location.pathname}${location.search}`;

/** @type {{hash: string, changes: Record<string, LastChange>} | null} */
const closed = recall(memoryName());
remember(memoryName(), null);
// A reload comes back to the address as it was when the reload began, and the page may have changed it since.
if (closed?.hash && closed.hash !== location.hash && wasReloaded()) replaceFragment(closed.hash.slice(1));
const isSameVisit = closed?.hash === location.hash && (location.hash !== "" || wasReloaded());

/** @type {Map<string, LastChange>} By the name of the address's parameter. */
export const lastChanges = new Map(isSameVisit ? Object.entries(closed.changes) : []);

/** @type {(() => void)[]} */
const recorders = [];

/** @param {() => void} record brings `lastChanges` up to date */
export const beforeClosing = (record) => recorders.push(record);

addEventListener("pagehide", () => {
  for (const record of recorders) record();
  remember(memoryName(), { hash: location.hash, changes: Object.fromEntries(lastChanges) });
});
// Back can bring the page to life again, with its changes.
addEventListener("pageshow", ({ persisted }) => persisted && remember(memoryName(), null));
