/** Present mode: its bar, its caption and its keys. */

import { report } from "../common/api.js";
import { byId, find, isTyping, setAttributes, setText, within } from "../common/dom.js";
import { setUpEditor } from "./editor.js";
import { Freeze } from "./freeze.js";
import { Steps } from "./steps.js";

/** @param {import("../sandbox/workspace.js").Sandbox} sandbox */
export function setUpPresenting(sandbox) {
  const { store } = sandbox;
  const freeze = new Freeze(sandbox);
  const steps = new Steps(store, freeze);
  const { capture } = setUpEditor(steps);
  const presenting = () => document.body.dataset.mode === "present";

  /** @param {"present" | "sandbox"} mode */
  function switchTo(mode) {
    document.body.dataset.mode = mode;
    history.replaceState(null, "", `./${mode === "present" ? "?present" : ""}${location.hash}`);
    if (mode === "present") store.adjust((scene) => ({ ...scene, tab: null }));
    else freeze.clear();
    placeMenus();
  }

  const [menus, menusHome] = [find(".menus", HTMLElement), byId("summary")];
  const placeMenus = () => (presenting() ? byId("lecture-bar") : menusHome).append(menus);
  placeMenus();

  /** Beat the line has a reveal of its own, which the same keys work. */
  const guessing = () => store.scene.guess?.revealed === false;
  const advance = () => (guessing() ? byId("reveal-line").click() : steps.next());
  const toggle = () => (guessing() ? byId("reveal-line").click() : freeze.toggle());
  const cardSwitch = find("#show-card", HTMLInputElement);

  // An iPhone has no full screen, and a browser refuses it without a recent gesture. The mode works without it.
  const fullScreen = () => document.documentElement.requestFullscreen?.().catch(() => {});

  function showCaption() {
    const [{ scene }, all] = [store, steps.lecture.steps];
    const step = all[steps.index];
    setText(byId("lecture-caption"), step?.scene.title === scene.title ? step.caption : scene.title);
    setText(byId("step-count"), `${steps.index < 0 ? "–" : steps.index + 1} / ${all.length}`);
    setAttributes(byId("lecture-bar"), { "data-empty": !all.length });
    const cards =
      Boolean(scene.guess || scene.ghost || cardSwitch.checked) ||
      scene.layers.some((layer) => document.querySelector(`[data-layer-card][data-aside=${layer}]`));
    setAttributes(byId("workspace"), { "data-cards": cards });
  }
  steps.subscribe(showCaption);
  store.subscribe(showCaption);
  cardSwitch.addEventListener("change", showCaption);
  byId("lecture-share").addEventListener("click", () => find("[data-opens=share]", HTMLElement).click());

  byId("next-step").addEventListener("click", advance);
  byId("previous-step").addEventListener("click", () => steps.previous());
  byId("freeze").addEventListener("click", toggle);
  byId("full-screen").addEventListener("click", fullScreen);
  byId("leave").addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    switchTo("sandbox");
    byId("present").focus();
  });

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
    c: capture,
    "?": () => find("#shortcuts", HTMLDialogElement).showModal(),
  };
  addEventListener(
    "keydown",
    (event) => {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (
        !presenting() ||
        !(key in keys) ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        isTyping(event)
      )
        return;
      if (
        document.querySelector("dialog[open]") ||
        (key.length === 1 && !find("#letter-keys", HTMLInputElement).checked)
      )
        return;
      if (key.startsWith("Arrow") && within(event, "#focus-targets, [popover]")) return;
      event.preventDefault();
      event.stopPropagation();
      // The stage took the focus from a click, and a key would now put its keyboard help on the projector.
      if (event.target === byId("stage")) byId("stage").blur();
      keys[key]();
    },
    true,
  );
  addEventListener("hashchange", () => steps.openAddress().catch(report));

  return {
    ready: steps.openAddress().catch(report),
    enter() {
      switchTo("present");
      fullScreen();
      byId("freeze").focus();
    },
    /** @param {unknown} stored */
    async openLecture(stored) {
      await steps.open(stored);
      switchTo("present");
    },
  };
}
