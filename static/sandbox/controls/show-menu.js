/** The Show menu's folded part. It opens with the menu while anything in it is on. */

import { byId, find, findAll } from "../../common/dom.js";

export function setUpShowMenu() {
  const folded = find("#more-layers", HTMLDetailsElement);
  byId("show-menu").addEventListener("beforetoggle", () => {
    const layerIsOn = findAll("[data-layer-switch]", HTMLInputElement, folded).some(({ checked }) => checked);
    const sizes = find("[data-setting='options.size']", HTMLSelectElement, folded);
    folded.open ||= layerIsOn || sizes.value !== "same";
  });
}
