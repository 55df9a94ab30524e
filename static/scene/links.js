/** The scene in the address: opening it, and keeping it there. */

import { ask, Refusal } from "../common/api.js";
import { findAll } from "../common/dom.js";
import { notify } from "../common/notices.js";
import { fragment } from "../common/packing.js";
import { AddressSlot } from "./address.js";

export const SCENE_PARAMETER = "v1";
const RETRY_MS = 1000;
const slot = new AddressSlot(SCENE_PARAMETER);

/**
 * The address's scene; or null, with a message if there is one that cannot be opened.
 * @returns {Promise<Scene | null>}
 */
export async function sceneInAddress() {
  try {
    const stored = await slot.read();
    if (stored !== undefined) return await checked(stored);
    if ([...fragment().keys()].some((name) => /^v\d+$/.test(name))) {
      throw new Refusal("This link was made by a newer release of Regression Sandbox, or is damaged.");
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(error.message, { key: "link", sticky: true });
  }
  return null;
}

/**
 * Waits for the server, since going on without it would write another scene over the link.
 * @param {unknown} stored
 * @returns {Promise<Scene>}
 */
async function checked(stored) {
  for (;;) {
    try {
      return await ask("ui/scene", stored);
    } catch (error) {
      if (error instanceof Refusal) throw new Refusal(`This link cannot be opened. ${error.message}`);
      notify("The server is not answering. Retrying…", { key: "connection", sticky: true });
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/** @param {import("./store.js").Store} store */
export function keepInAddress(store) {
  let opening = 0;
  const unsaved = (/** @type {boolean} */ state) =>
    document.documentElement.toggleAttribute("data-unsaved", state);
  store.subscribe(() => unsaved(true));
  store.onSettled(async (scene) => {
    if (!opening) await slot.write(scene);
    if (scene === store.scene) unsaved(false);
    for (const link of findAll("[data-carries-scene]", HTMLAnchorElement)) link.hash = location.hash;
  }, 0);
  addEventListener("hashchange", async () => {
    opening++;
    const scene = await sceneInAddress();
    opening--;
    if (scene) store.open(() => scene);
    else slot.write(store.scene);
  });
}
