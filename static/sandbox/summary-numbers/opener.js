/** The buttons that open Start from summary numbers. */

import { report } from "../../common/api.js";
import { byId, findAll } from "../../common/dom.js";
import { loadModule } from "../../common/lazy.js";

/** @param {import("../../scene/store.js").Store} store */
export function setUpSummaryNumbers(store) {
  /** @type {(() => void) | undefined} */
  let open;
  for (const button of findAll("[data-summary-numbers]", HTMLButtonElement)) {
    button.addEventListener("click", () => {
      byId("open-menu").hidePopover();
      loadModule(import.meta.resolve("./dialog.js")).then(({ setUpDialog }) => {
        open ??= setUpDialog(store);
        open?.();
      }, report);
    });
  }
}
