/** Scenarios, Undo, Redo and Clear. */

import { ask, report } from "../common/api.js";
import { byId, embedded, findAll, isTyping, setAttributes } from "../common/dom.js";
import { clear } from "../scene/columns.js";
import { select } from "../scene/rows.js";
import { withView } from "../stage/view.js";

/** @param {import("../scene/store.js").Store} store */
export function setUpToolbar(store) {
  const [undo, redo] = [byId("undo"), byId("redo")];
  const choices = findAll("[data-library]", HTMLButtonElement);
  let latestChoice = 0;

  for (const choice of choices) {
    choice.addEventListener("click", async () => {
      const ticket = ++latestChoice;
      choice.closest("[popover]")?.matches(":popover-open") && byId("library-menu").hidePopover();
      /** @type {Scene | undefined} */
      const scene = await ask(`ui/library/${choice.dataset.library}`).catch(report);
      if (!scene || ticket !== latestChoice) return;
      // What the class has switched on stays on.
      store.open((before) => ({
        ...scene,
        layers: [...new Set([...scene.layers, ...before.layers])].filter(
          (layer) => layer !== "groups" || scene.colour !== null,
        ),
        options: { ...before.options, time_order: false },
        tab: scene.tab ?? before.tab,
      }));
    });
  }
  const opening = store.scene;
  byId("start-again").addEventListener("click", () => store.open(() => opening));
  undo.addEventListener("click", () => store.undo());
  redo.addEventListener("click", () => store.redo());
  byId("clear").addEventListener("click", () => {
    latestChoice++;
    store.open((scene) => clear(embedded("blank-scene"))(withView(scene)));
  });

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

  store.subscribe((scene) => {
    if (store.gestureStart) return;
    // aria-disabled, because a disabled button drops the focus that it has just been given.
    setAttributes(undo, { "aria-disabled": String(!store.canUndo) });
    setAttributes(redo, { "aria-disabled": String(!store.canRedo) });
    for (const choice of choices)
      setAttributes(choice, { "aria-current": String(choice.dataset.title === scene.title) });
  });
}

/**
 * While a field holds text that the scene does not have yet, Undo is the field's own.
 * @param {Event} event
 */
function hasUnsavedTyping(event) {
  const field = event.target;
  return (
    isTyping(event) &&
    (field instanceof HTMLTextAreaElement ||
      (field instanceof HTMLInputElement && field.value !== field.dataset.shown))
  );
}
