/** The part of the Model menu that chooses error bars or weights. */

import { byId, find, setOptions } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { LIMITS } from "../../scene/limits.js";
import { rangeAround, toPlaces } from "../../scene/view.js";
import { addErrorBars, setWeightKind, weighBy } from "../../scene/weighting.js";

const NEW_BARS = "new";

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
}
