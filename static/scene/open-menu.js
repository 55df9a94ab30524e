/** The Enter my data menu: typing, pasting, a file, or recent work. */

import { explain } from "../common/api.js";
import { byId, setText, within } from "../common/dom.js";
import { loadModule } from "../common/lazy.js";

/** @param {import("./recent-list.js").Handlers} handlers */
export function setUpOpenMenu(handlers) {
  const menu = byId("open-menu");
  // In the capture phase, so that the menu gives the focus back before a button's own listener moves it.
  byId("ways-in").addEventListener("click", (event) => within(event, "button") && menu.hidePopover(), true);
  byId("choose-file").addEventListener("click", () => byId("import").click());
  menu.addEventListener("toggle", () => {
    if (!menu.matches(":popover-open")) return byId("recent-list").replaceChildren();
    loadModule(import.meta.resolve("./recent-list.js")).then(
      ({ showRecent }) => showRecent(handlers),
      (error) => setText(byId("recent-note"), explain(error)),
    );
  });
}
