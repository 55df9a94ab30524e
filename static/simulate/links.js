/** The run in the address, beside the stage's scene; and the ways back to the sandbox. */

import { ask, Refusal } from "../common/api.js";
import { findAll } from "../common/dom.js";
import { notify } from "../common/notices.js";
import { fragment } from "../common/packing.js";
import { AddressSlot, packForLink } from "../scene/address.js";
import { SCENE_PARAMETER, sceneInAddress } from "../scene/links.js";
import { newShelfKey, shelve } from "../scene/shelf.js";

const RETRY_MS = 1000;
export const runSlot = new AddressSlot("run1");

/**
 * The address's run; or null, with a message if there is one that cannot be opened.
 * It waits for the server, since going on without it would write another run over the link.
 * @returns {Promise<Run | null>}
 */
export async function runInAddress() {
  for (;;) {
    try {
      const stored = await runSlot.read();
      if (stored !== undefined) return await ask("ui/simulate/run", stored);
      if (![...fragment().keys()].some((name) => /^run\d+$/.test(name))) return null;
      throw new Refusal("It was made by a newer release of Regression Sandbox.");
    } catch (error) {
      if (error instanceof Refusal) {
        notify(`This run cannot be opened. ${error.message}`, { key: "run-link", sticky: true });
        return null;
      }
      notify("The server is not answering. Retrying…", { key: "error", sticky: true });
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/**
 * The stage's scene, without the values that no fit needs. The masthead's links carry the whole of it back.
 * @returns {Promise<Scene | null>}
 */
export async function stageInAddress() {
  const brought = fragment();
  brought.delete(runSlot.name);
  for (const link of findAll('.masthead a[href^="./"]', HTMLAnchorElement)) {
    link.setAttribute("href", brought.size ? `./#${brought}` : "./");
  }
  const scene = await sceneInAddress();
  if (!scene) return null;
  const roles = [...scene.x, scene.y];
  const columns = scene.columns.map((column, i) => (roles.includes(i) ? column : { ...column, values: [] }));
  return { ...scene, columns, colour: null, ghost: null, selected: [] };
}

/** @param {Scene} scene */
export async function openInSandbox(scene) {
  let text = await packForLink(scene);
  if (!text) {
    const key = newShelfKey();
    await shelve(key, scene).catch(() => {
      throw new Refusal("This sample is too large for a link, and this browser will not store it.");
    });
    text = `local.${key}`;
  }
  location.assign(`./#${SCENE_PARAMETER}=${text}`);
}
