/** Renaming the scene. Its title heads the figure, and names its exports and its line in the recent work. */

import { byId, find } from "../../common/dom.js";

/** @param {import("../../scene/store.js").Store} store */
export function setUpTitle(store) {
  const menu = byId("title-menu");
  const field = find("input", HTMLInputElement, menu);

  function rename() {
    const title = field.value.trim();
    store.edit((scene) => (title === scene.title ? scene : { ...scene, title }));
  }

  menu.addEventListener("beforetoggle", () => {
    // A tap outside closes the menu, and must not drop what was typed.
    if (menu.matches(":popover-open")) rename();
    else field.value = store.scene.title;
  });
  field.addEventListener("focus", () => field.select());
  field.addEventListener("keydown", (event) => {
    if (event.key === "Escape") field.value = store.scene.title;
    if (event.key !== "Enter" || event.isComposing) return;
    // Otherwise the same key press would go on to press the button that opens the menu.
    event.preventDefault();
    menu.hidePopover();
  });
}
