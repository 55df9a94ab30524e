/** Opens a scene file or a lecture file. */

import { Refusal } from "../common/api.js";
import { LIMITS } from "./limits.js";
import { checkedScene } from "./stored-scene.js";

/**
 * Throws a Refusal that names what is wrong. A lecture is checked by Present, which is loaded only when needed.
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<{scene: Scene} | {lecture: unknown}>}
 */
export async function readSavedFile(file, signal) {
  if (file.size > LIMITS.saved)
    throw new Refusal(`It is larger than the limit of ${LIMITS.saved / 2 ** 20} MB for a saved file.`);
  const saved = await new Response(file).json().catch(() => {
    throw new Refusal("It is cut short or damaged, or is not a scene that was saved here.");
  });
  return saved?.steps ? { lecture: saved } : { scene: await checkedScene(saved, signal) };
}
