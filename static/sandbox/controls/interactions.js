/** The Model menu's list of interactions: a switch for each pair of predictors. */

import { byId, changeDetector, findAll, html } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { setInteractions } from "../../scene/columns.js";
import { samePair } from "../../scene/interactions.js";
import { LIMITS } from "../../scene/limits.js";

/** @param {import("../../scene/store.js").Store} store */
export function setUpInteractions(store) {
  const [menu, list] = ["model-menu", "interactions"].map(byId);
  const choicesChanged = changeDetector();

  function show() {
    if (store.gestureStart || !menu.matches(":popover-open")) return;
    const { columns, x, interactions } = store.scene;
    byId("interaction-choice").hidden = x.length < 2;
    if (choicesChanged(...x.flatMap((index) => [index, columns[index].name, columns[index].kind]))) {
      list.replaceChildren(
        ...x.flatMap((first, i) => x.slice(i + 1).map((second) => pairChoice(columns, [first, second]))),
      );
    }
    for (const box of findAll("input", HTMLInputElement, list))
      box.checked = interactions.some((pair) => samePair(pair, pairOf(box)));
  }

  list.addEventListener("change", () => {
    const chosen = findAll("input:checked", HTMLInputElement, list).map(pairOf);
    if (chosen.length <= LIMITS.terms) return store.edit(setInteractions(chosen));
    notify(`The limit is ${LIMITS.terms} terms.`);
    show();
  });
  menu.addEventListener("toggle", show);
  store.subscribe(show);
}

/** @type {(box: HTMLInputElement) => Pair} */
const pairOf = (box) => JSON.parse(box.value);

/** @type {(columns: Column[], pair: Pair) => HTMLElement} */
function pairChoice(columns, pair) {
  const both = pair.map((index) => columns[index]);
  const texts = both.filter(({ kind }) => kind === "text");
  const meaning = texts.length === 1 ? `: a slope for each ${texts[0].name}` : "";
  const box = html("input", { type: "checkbox", value: JSON.stringify(pair) });
  return html("li", {}, html("label", {}, box, both.map(({ name }) => name).join(" × ") + meaning));
}
