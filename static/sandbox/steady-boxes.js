/**
 * During a drag, each box of changing text keeps its height. So nothing moves under the pointer,
 * and the browser lays out only the text that changed. At rest each box fits its text, and cuts nothing off.
 */

import { findAll } from "../common/dom.js";

/** @param {import("./stage/stage.js").Stage} stage */
export function steadyBoxes(stage) {
  const { store } = stage;
  const boxes = findAll(
    "#equation, #sentence, #outer-legend, #notes, #card-summary, [data-fact], [data-aside]",
    HTMLElement,
  );
  /** @type {Set<HTMLElement>} */
  const held = new Set();

  stage.afterPaint(() => {
    if (!store.gestureStart) return;
    // A card that the drag itself brings up is held once it has its text.
    const fresh = boxes.filter(
      (box) => !held.has(box) && box.firstChild && !box.querySelector("#card-meaning:empty"),
    );
    const heights = fresh.map((box) => box.getBoundingClientRect().height);
    fresh.forEach((box, index) => {
      held.add(box);
      // A number is not clipped, since Chromium would sort the page into layers again whenever its width changed.
      const contain = box.matches("[data-fact]") ? "size layout" : "strict";
      if (heights[index]) box.style.cssText = `height:${heights[index]}px;contain:${contain}`;
    });
  });
  store.subscribe(() => {
    if (store.gestureStart) return;
    for (const box of held) box.removeAttribute("style");
    held.clear();
  });
}
