/** The link that repeats a run on another device. */

import { byId } from "../common/dom.js";
import { pack } from "../common/packing.js";
import { LinkField } from "../export/copy-field.js";
import { linkTo } from "../export/links.js";
import { packForLink } from "../scene/address.js";
import { SCENE_PARAMETER } from "../scene/links.js";
import { runSlot } from "./links.js";
import { sourceOf } from "./run.js";

const TOO_LARGE = "These data are too large for a link. Send the sandbox's scene file, and this run's seed.";

/** @param {() => {run: Run, stage: Scene | null}} current */
export function setUpShare(current) {
  const field = new LinkField("run-address");
  const menu = byId("run-link");
  menu.addEventListener("toggle", async () => {
    field.show("");
    if (!menu.matches(":popover-open")) return;
    const { run, stage } = current();
    const link = await linkToRun(run, sourceOf(run) === "stage" ? stage : null);
    field.show(link, link ? "" : TOO_LARGE);
    field.input.focus();
  });
}

/**
 * @param {Run} run
 * @param {Scene | null} scene the data that the run uses; the link holds only their x and y
 * @returns {Promise<string>} empty if they are too large for a link
 */
async function linkToRun(run, scene) {
  const parameters = { [runSlot.name]: await pack(run) };
  if (scene) {
    const packed = await packForLink(scene);
    if (!packed) return "";
    parameters[SCENE_PARAMETER] = packed;
  }
  return linkTo("", parameters, "simulate");
}
