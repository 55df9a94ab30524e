/** Undo, Redo and starting again, by button and by key. */

import { byId, isTyping, setAttributes } from "../../common/dom.js";
import { select } from "../../scene/rows.js";

/**
 * @param {import("../../scene/store.js").Store} store
 * @param {Scene} start what starting again goes back to
 */
export function setUpHistory(store, start) {
  const [undo, redo] = [byId("undo"), byId("redo")];
  byId("start-again").addEventListener("click", () => store.open(() => start));
  undo.addEventListener("click", () => store.undo());
  redo.addEventListener("click", () => store.redo());

  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.defaultPrevented) return;
    const key = event.key.toLowerCase();
    if (key === "escape" && !isTyping(event) && !document.querySelector(":popover-open"))
      store.adjust(select([]));
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || hasUnsavedTyping(event)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  });

  store.subscribe(() => {
    if (store.gestureStart) return;
    // aria-disabled, because a disabled button drops the focus that it has just been given.
    setAttributes(undo, { "aria-disabled": String(!store.canUndo) });
    setAttributes(redo, { "aria-disabled": String(!store.canRedo) });
  });
}

/**
 * While a field holds text that is not yet in the scene, Ctrl+Z undoes the typing.
 * @param {Event} event
 */
function hasUnsavedTyping(event) {
  const field = event.target;
  return isTyping(event) && field instanceof HTMLInputElement && field.value !== field.dataset.shown;
}
