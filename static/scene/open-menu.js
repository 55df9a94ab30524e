/** The Open data menu: a file, or recent work. */

import { explain } from "../common/api.js";
import { byId, setText } from "../common/dom.js";
import { loadModule } from "../common/lazy.js";

/** @param {import("./recent-list.js").Handlers} handlers */
export function setUpOpenMenu(handlers) {
  const menu = byId("open-menu");
  byId("choose-file").addEventListener("click", () => {
    menu.hidePopover();
    byId("import").click();
  });
  menu.addEventListener("toggle", () => {
    if (!menu.matches(":popover-open")) return byId("recent-list").replaceChildren();
    loadModule(import.meta.resolve("./recent-list.js")).then(
      ({ showRecent }) => showRecent(handlers),
      (error) => setText(byId("recent-note"), explain(error)),
    );
  });
}
