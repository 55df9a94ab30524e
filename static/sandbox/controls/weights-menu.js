/** The part of the Model menu that chooses error bars or weights, and what becomes of them when y changes. */

import { byId, find, setOptions } from "../../common/dom.js";
import { dismiss, notify } from "../../common/notices.js";
import { LIMITS } from "../../scene/limits.js";
import { rangeAround, toPlaces } from "../../scene/view.js";
import { addErrorBars, setWeightKind, weighBy } from "../../scene/weighting.js";

const NEW_BARS = "new";
const LEFT_BEHIND = "weights-left-behind";

/** @param {import("../../scene/store.js").Store} store */
export function setUpWeightsMenu(store) {
  const menu = byId("model-menu");
  const columnPicker = find("#weight-column", HTMLSelectElement);
  const kindPicker = find("#weight-kind select", HTMLSelectElement);

  function show() {
    if (store.gestureStart || !menu.matches(":popover-open")) return;
    const { columns, x, y, weighting } = store.scene;
    /** @type {[number, string][]} */
    const choices = columns.flatMap(({ kind, name }, index) =>
      index === weighting?.column || (kind === "number" && index !== y && !x.includes(index))
        ? [[index, name]]
        : [],
    );
    setOptions(columnPicker, [["", "nothing"], ...choices, [NEW_BARS, "new error bars"]]);
    columnPicker.value = String(weighting?.column ?? "");
    byId("weight-kind").hidden = !weighting;
    kindPicker.value = weighting?.kind ?? "";
  }

  columnPicker.addEventListener("change", () => {
    const { value } = columnPicker;
    const { columns, y } = store.scene;
    if (value !== NEW_BARS) store.edit(weighBy(value ? Number(value) : null));
    else if (columns.length >= LIMITS.columns) notify(`The limit is ${LIMITS.columns} columns.`);
    else store.edit(addErrorBars(rangeAround(toPlaces(columns[y].values))));
    show();
  });
  kindPicker.addEventListener("change", () =>
    store.edit(setWeightKind(/** @type {WeightColumn["kind"]} */ (kindPicker.value))),
  );
  menu.addEventListener("toggle", show);
  store.subscribe(show);
  keepWeightsWithY(store);
}

/**
 * Error bars and weights belong to one y. The user is told when another y leaves them behind, and they return with it.
 * @param {import("../../scene/store.js").Store} store
 */
function keepWeightsWithY(store) {
  let last = store.scene;
  /** @type {{scene: Scene, opening: object} | null} The scene as it was just before y changed. */
  let left = null;
  store.subscribe((scene) => {
    const before = last;
    last = scene;
    if (left && (scene.weighting || left.opening !== store.opening || hasLostColumns(before, scene))) {
      left = null;
      dismiss(LEFT_BEHIND);
    }
    if (scene.weighting || scene.y === before.y || scene.columns !== before.columns) return;
    if (before.weighting) {
      left = { scene: before, opening: store.opening };
      notify(leftBehind(before), { key: LEFT_BEHIND });
    } else if (left?.scene.y === scene.y) {
      const { weighting } = left.scene;
      store.adjust((now) => ({ ...now, weighting }));
    }
  });
}

/** @type {(before: Scene, after: Scene) => boolean} If so, the others may have new indices. */
const hasLostColumns = (before, after) => after.columns.length < before.columns.length;

/** @param {Scene} scene */
function leftBehind({ weighting, columns, y }) {
  const what = weighting?.kind === "weights" ? "weights" : "error bars";
  return `The ${what} belong to “${columns[y].name}”, so the fit is unweighted until that is y again.`;
}
