/** Beat the line: starting and revealing it. */

import { byId, setAttributes, setText } from "../../common/dom.js";
import { lazyPart, loadWhen } from "../../common/lazy.js";
import { pinView, rangesOf } from "../../scene/view.js";

/** @type {Action} A level line across the middle of the view. */
export const startGuess = (scene) => {
  const [[left, right], [bottom, top]] = rangesOf(scene);
  /** @type {(share: number) => Pair} */
  const at = (share) => [left + share * (right - left), (bottom + top) / 2];
  return { ...pinView(scene), selected: [], guess: { handles: [at(0.2), at(0.8)], revealed: false } };
};

/** @param {import("../stage/stage.js").Stage} stage */
export function setUpBeatTheLine(stage) {
  const { store } = stage;
  const reveal = byId("reveal-line");
  reveal.addEventListener("click", () =>
    store.edit((scene) => ({
      ...scene,
      guess: scene.guess && { ...scene.guess, revealed: !scene.guess.revealed },
    })),
  );
  byId("stop-guess").addEventListener("click", () => {
    store.edit((scene) => ({ ...scene, guess: null }));
    byId("start-guess").focus();
  });

  store.watch(["guess"], ({ guess }) => {
    setAttributes(byId("guess"), { hidden: !guess, "data-revealed": Boolean(guess?.revealed) });
    if (guess) setText(reveal, guess.revealed ? "Hide the fit" : "Reveal");
  });
  const loadControls = lazyPart(import.meta.resolve("./guess-controls.js"), ({ setUpGuessControls }) =>
    setUpGuessControls(stage),
  );
  loadWhen(store, ({ guess }) => guess, loadControls);
}
