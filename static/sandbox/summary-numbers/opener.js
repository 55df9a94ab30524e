/** The buttons that open Start from summary numbers. */

import { report } from "../../common/api.js";
import { byId, findAll } from "../../common/dom.js";
import { lazyPart } from "../../common/lazy.js";

/** @param {import("../../scene/store.js").Store} store */
export function setUpSummaryNumbers(store) {
  const loadDialog = lazyPart(import.meta.resolve("./dialog.js"), ({ setUpDialog }) => setUpDialog(store));
  for (const button of findAll("[data-summary-numbers]", HTMLButtonElement)) {
    button.addEventListener("click", () => {
      byId("open-menu").hidePopover();
      loadDialog().then((open) => open(), report);
    });
  }
}
