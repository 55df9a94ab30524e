/** The toolbar's ways to begin (an empty table, the library's scenes, Beat the line), and Clear. */

import { ask, report } from "../../common/api.js";
import { byId, embedded, find, findAll, setAttributes } from "../../common/dom.js";
import { dismiss, notify } from "../../common/notices.js";
import { clear, inPlaceOf } from "../../scene/columns.js";
import { setView } from "../../scene/settings.js";
import { pinView } from "../../scene/view.js";
import { startGuess } from "../cards/beat-the-line.js";

/** @param {import("../workspace.js").Sandbox} sandbox */
export function setUpToolbar({ store, stage: { permissions }, loadPanels }) {
  const choices = findAll("[data-library]", HTMLButtonElement);
  /** @type {Scene} "Blank" is its name in the menu, and no title for the points that the user adds. */
  const blank = { ...embedded("blank-scene"), title: "" };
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
    const { library } = choice.dataset;
    waitFor(choice);
    // The page already has Blank, so a click right after it adds the first point.
    const scene = library === "scenarios/blank" ? blank : await ask(`ui/library/${library}`).catch(report);
    if (awaited !== choice) return;
    waitFor(null);
    // An example is the way out of an exercise.
    if (scene) store.open((before) => inPlaceOf(scene)({ ...before, exercise: null }), { readyMade: true });
  }

  for (const choice of choices) {
    choice.addEventListener("click", () => {
      byId("library-menu").hidePopover();
      open(choice);
    });
  }
  byId("clear").addEventListener("click", () => store.open((scene) => clear(blank)(pinView(scene))));
  function startTyping() {
    store.open((scene) => ({ ...setView(null, null)(inPlaceOf(blank)(scene)), note: "", tab: "data" }));
    find('#data-table [data-row="0"] [data-column="0"]', HTMLInputElement).focus();
  }
  // A phone brings up its keyboard only in answer to a press, so the table must be loaded before that.
  byId("open-menu").addEventListener("beforetoggle", () => loadPanels().catch(() => {}));
  byId("type-data").addEventListener("click", () => loadPanels().then(startTyping, report));
  setUpGuessButton(store);

  // A late reply must not replace what the user has typed, opened or cleared since.
  store.watch(["columns"], () => {
    const choice = awaited;
    if (!choice) return;
    waitFor(null);
    const actions = { "Open it": () => open(choice) };
    notify(`“${choice.dataset.title}” was not opened, because the data changed while it loaded.`, {
      actions,
    });
  });

  store.watch(["title"], ({ title }) => {
    for (const choice of choices)
      setAttributes(choice, { "aria-current": String(choice.dataset.title === title) });
  });
}

/** @param {import("../../scene/store.js").Store} store */
function setUpGuessButton(store) {
  const button = byId("start-guess");
  button.addEventListener("click", () => {
    if (store.scene.guess) return store.edit((scene) => ({ ...scene, guess: null }));
    // An open tab has nothing to show while the fit is hidden.
    store.edit((scene) => ({ ...startGuess(scene), tab: null }));
    byId("reveal-line").focus({ preventScroll: true });
  });
  store.watch(["guess"], ({ guess }) => setAttributes(button, { "aria-pressed": String(Boolean(guess)) }));
}
