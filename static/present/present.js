/** Present mode: its bar, its caption and its keys. */

import { byId, find, setAttributes, setText, shortcutKey, within } from "../common/dom.js";
import { pageAddress } from "../common/places.js";
import { closePopovers } from "../common/popovers.js";
import { fieldInUse } from "../scene/fields.js";
import { Editor } from "./editor.js";
import { Freeze } from "./freeze.js";
import { loadQuestionsWhenNeeded } from "./lazy-questions.js";
import { Steps, withPresentTab } from "./steps.js";
import { checkedLecture } from "./stored-lecture.js";

const presenting = () => document.body.dataset.mode === "present";
// An iPhone has no full screen, and a browser refuses it without a recent gesture. The mode works without it.
const fullScreen = () => document.documentElement.requestFullscreen?.().catch(() => {});

/** @param {import("../sandbox/workspace.js").Sandbox} sandbox */
export function setUpPresenting(sandbox) {
  const { store } = sandbox;
  const freeze = new Freeze(sandbox);
  const steps = new Steps(store, freeze);
  const editor = new Editor(steps);
  setUpCaption(steps);
  setUpCommands(steps, editor);
  setUpPredictSwitch(store);
  placeParts();
  const ready = steps.openAddress();
  const followMode = loadQuestionsWhenNeeded(steps, ready);
  /** @param {"present" | "sandbox"} mode */
  function switchTo(mode) {
    document.body.dataset.mode = mode;
    history.replaceState(
      null,
      "",
      `${pageAddress("sandbox")}${mode === "present" ? "?present" : ""}${location.hash}`,
    );
    if (mode === "present") store.adjust(withPresentTab);
    else freeze.clear();
    followMode();
    placeParts();
  }

  byId("leave").addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    switchTo("sandbox");
    byId("present").focus();
  });
  addEventListener("hashchange", async () => {
    // The stage is hidden meanwhile, because the link may be to a frozen step.
    document.body.toggleAttribute("data-ready", false);
    await steps.openAddress();
    document.body.toggleAttribute("data-ready", true);
  });

  return {
    ready,
    enter() {
      switchTo("present");
      fullScreen();
      byId("freeze").focus();
    },
    /** @param {unknown} stored */
    async openLecture(stored) {
      await steps.open(await checkedLecture(stored));
      switchTo("present");
    },
  };
}

/** The menus join the bar. The map's key joins the figure, where it takes no room from the stage. */
function placeParts() {
  byId(presenting() ? "lecture-bar" : "menu-row").append(find(".menus", HTMLElement));
  if (presenting()) byId("figure").append(byId("map-key"));
  else byId("details").prepend(byId("map-key"));
}

/** @param {Steps} steps */
function setUpCaption(steps) {
  const cardSwitch = find("#show-card", HTMLInputElement);
  function show() {
    const { scene } = steps.store;
    const all = steps.lecture.steps;
    const step = all[steps.index];
    const heading = scene.exercise?.question.trim() || scene.title;
    setText(byId("lecture-caption"), step?.scene.title === scene.title ? step.caption : heading);
    setText(byId("step-count"), `${steps.index < 0 ? "–" : steps.index + 1} / ${all.length}`);
    setAttributes(byId("lecture-bar"), { "data-empty": !all.length });
    const cards =
      Boolean(scene.guess || scene.ghost || cardSwitch.checked) ||
      scene.layers.some((layer) => document.querySelector(`[data-layer-card][data-aside=${layer}]`));
    setAttributes(byId("workspace"), { "data-cards": cards });
  }
  steps.subscribe(show);
  steps.store.subscribe(show);
  cardSwitch.addEventListener("change", show);
}

/** @param {import("../scene/store.js").Store} store */
function setUpPredictSwitch(store) {
  const box = find("#show-predict", HTMLInputElement);
  box.addEventListener("change", () =>
    store.adjust((scene) => ({ ...scene, tab: box.checked ? "predict" : null })),
  );
  store.subscribe(({ tab }) => {
    box.checked = tab === "predict";
  });
}

/** @type {(steps: Steps, editor: Editor) => void} The bar's buttons and their keys. */
function setUpCommands(steps, editor) {
  // Beat the line has a Reveal button of its own, which the same keys press.
  const guessing = () => steps.store.scene.guess?.revealed === false;
  const advance = () => (guessing() ? byId("reveal-line").click() : steps.next());
  const toggle = () => (guessing() ? byId("reveal-line").click() : steps.freeze.toggle());
  byId("next-step").addEventListener("click", advance);
  byId("previous-step").addEventListener("click", () => steps.previous());
  byId("freeze").addEventListener("click", toggle);
  byId("full-screen").addEventListener("click", fullScreen);
  byId("lecture-share").addEventListener("click", () => find("[data-opens=share]", HTMLElement).click());

  /** @type {Record<string, () => unknown>} A clicker's other two buttons send "." or "b", and F5. */
  const keys = {
    PageDown: advance,
    ArrowRight: advance,
    PageUp: () => steps.previous(),
    ArrowLeft: () => steps.previous(),
    Home: () => steps.go(0),
    F5: fullScreen,
    f: toggle,
    b: toggle,
    ".": toggle,
    a: () => byId("ask-room").click(),
    c: () => editor.capture(),
    "?": () => find("#shortcuts", HTMLDialogElement).showModal(),
  };
  /** @param {KeyboardEvent} event */
  function press(event) {
    const key = shortcutKey(event);
    if (!presenting() || !(key in keys) || document.querySelector("dialog[open]")) return;
    // A clicker must work wherever the focus was left. On a select, its keys would change the model.
    if (within(event, "textarea") || (fieldInUse() && !key.startsWith("Page"))) return;
    if (key.length === 1 && !find("#letter-keys", HTMLInputElement).checked) return;
    if (key.startsWith("Arrow") && within(event, "#focus-targets, [type=radio]")) return;
    event.preventDefault();
    event.stopPropagation();
    // A click focuses the stage, and a key press would then show its keyboard help on the projector.
    if (event.target === byId("stage")) byId("stage").blur();
    fieldInUse()?.blur();
    closePopovers();
    keys[key]();
  }
  addEventListener("keydown", press, true);
}
