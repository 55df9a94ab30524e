/** The library's scenes, and Clear. */

import { ask, report } from "../../common/api.js";
import { byId, changeDetector, embedded, findAll, setAttributes } from "../../common/dom.js";
import { dismiss, notify } from "../../common/notices.js";
import { clear, inPlaceOf } from "../../scene/columns.js";
import { pinView } from "../../scene/view.js";

/** @param {import("../stage/stage.js").Stage} stage */
export function setUpToolbar({ store, permissions }) {
  const choices = findAll("[data-library]", HTMLButtonElement);
  const titleChanged = changeDetector();
  /** @type {Scene} */
  const blank = embedded("blank-scene");
  /** @type {HTMLButtonElement | null} */
  let awaited = null;

  /** @param {HTMLButtonElement | null} choice until whose scene arrives the stage takes no edits */
  function waitFor(choice) {
    awaited = choice;
    permissions.awaited = choice?.dataset.title ?? "";
    setAttributes(byId("stage"), { "aria-busy": Boolean(choice) && "true" });
    dismiss("refused");
  }

  /** @param {HTMLButtonElement} choice */
  async function open(choice) {
    const { library, title } = choice.dataset;
    waitFor(choice);
    // The page already has Blank, so a click right after it adds the first point.
    const scene = title === blank.title ? blank : await ask(`ui/library/${library}`).catch(report);
    if (awaited !== choice) return;
    waitFor(null);
    if (scene) store.open(inPlaceOf(scene), { readyMade: true });
  }

  for (const choice of choices) {
    choice.addEventListener("click", () => {
      byId("library-menu").hidePopover();
      open(choice);
    });
  }
  byId("clear").addEventListener("click", () => store.open((scene) => clear(blank)(pinView(scene))));

  // A late reply must not replace what the user has typed, opened or cleared since.
  const dataChanged = changeDetector();
  store.subscribe(({ columns }) => {
    const choice = awaited;
    if (!dataChanged(columns) || !choice) return;
    waitFor(null);
    const actions = { "Open it": () => open(choice) };
    notify(`“${choice.dataset.title}” was not opened, because the data changed while it loaded.`, {
      actions,
    });
  });

  store.subscribe(({ title }) => {
    if (!titleChanged(title)) return;
    for (const choice of choices)
      setAttributes(choice, { "aria-current": String(choice.dataset.title === title) });
  });
}
