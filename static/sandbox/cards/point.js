/** The selected point's card: its fields and buttons. The server writes its statistics. */

import { byId, find, findAll, setAttributes, setText } from "../../common/dom.js";
import { counted } from "../../common/numbers.js";
import { shownCell } from "../../scene/cells.js";
import { readField, showInField } from "../../scene/fields.js";
import { isComputed } from "../../scene/formulas.js";
import { linesOnStage, xColumn } from "../../scene/groups.js";
import { allExcluded, deleteRows, select, setCells, toggleExcluded } from "../../scene/rows.js";
import { changeSetting } from "../../scene/settings.js";
import { keepInView, pinView } from "../../scene/view.js";
import { errorBarsOf } from "../../scene/weighting.js";

/**
 * The column of each field: x, y, the error bar or weight, and among lines the group. It is -1 for one that is not shown.
 * @param {Scene} scene
 */
function fieldColumns(scene) {
  const columns = [xColumn(scene), scene.y, scene.weighting?.column, linesOnStage(scene)?.column];
  return columns.map((column, field) => (columns.indexOf(column) === field ? (column ?? -1) : -1));
}

/** @param {import("../stage/stage.js").Stage} stage */
export function setUpCard(stage) {
  const { store, permissions } = stage;
  const exclude = byId("exclude");
  const labels = findAll("#card-fields label", HTMLLabelElement);
  const columnOf = (/** @type {number} */ field) => fieldColumns(store.scene)[field];

  /** @type {(cell: Cell, row: number, column: number) => string} */
  function whyNotSet(cell, row, column) {
    const { weighting } = store.scene;
    if (cell === null) return "Type a value. To take the point away, use Delete.";
    if (column !== weighting?.column) return permissions.whyNotMove(row);
    if (weighting.kind === "weights") return Number(cell) < 0 ? "A weight cannot be below 0." : "";
    return Number(cell) > 0 ? "" : "An error bar must be above 0.";
  }

  labels.forEach((label, field) => {
    const input = find("input", HTMLInputElement, label);
    input.addEventListener("change", () => {
      const [row] = store.scene.selected;
      const column = columnOf(field);
      const value = readField(input, store.scene.columns[column].kind, (cell) =>
        whyNotSet(cell, row, column),
      );
      if (value === undefined || row === undefined) return;
      store.edit((scene) => keepInView(row)(setCells(row, { [column]: value })(pinView(scene))));
    });
  });
  exclude.addEventListener("click", () => store.edit(toggleExcluded(store.scene.selected)));
  byId("delete").addEventListener("click", () =>
    store.edit((scene) => deleteRows(scene.selected)(pinView(scene))),
  );
  byId("deselect").addEventListener("click", () => store.adjust(select([])));
  for (const id of ["delete", "deselect"])
    byId(id).addEventListener("click", () => byId("stage").focus({ preventScroll: true }));

  setUpStatistics(stage);

  // In a drag the card changes with the stage, not a frame before it.
  store.subscribe(() => store.gestureStart || show());
  const showInDrag = stage.fits.pace.forWords(show);
  stage.afterPaint(() => store.gestureStart && showInDrag());

  function show() {
    const { scene } = store;
    const [row] = scene.selected;
    const count = scene.selected.length;
    setAttributes(byId("card"), { hidden: !count, "data-several": count > 1 });
    if (!count) return;
    const name = scene.columns.find(({ kind }) => kind === "text")?.values[row];
    const title = `Point ${row + 1}${name ? ` · ${name}` : ""}`;
    setText(byId("card-title"), count > 1 ? counted(count, "point") : title);
    setText(exclude, allExcluded(scene, scene.selected) ? "Include" : "Exclude");
    byId("delete").hidden = Boolean(permissions.whyNotDelete(scene.selected));
    labels.forEach((label, field) => {
      setAttributes(label, { hidden: columnOf(field) < 0 });
      if (label.hidden) return;
      const column = scene.columns[columnOf(field)];
      // A bar reads on from y, as in 7.6 ± 0.5, which leaves room for the other names.
      const isBar = column.values === errorBarsOf(scene) && field > 1;
      setText(label.children[0], isBar ? "±" : column.name);
      const text = shownCell(column, row);
      setAttributes(find("input", HTMLInputElement, label), {
        readonly: isComputed(column),
        "aria-label": isBar && "± error bar",
      });
      showInField(find("input", HTMLInputElement, label), text, `${row}:`);
      // The fields share the width by what they hold, and keep still during a drag.
      if (!store.gestureStart) setAttributes(label, { style: `--characters:${text.length}` });
    });
  }
}

/**
 * The sentence, the facts and the Details button. The server writes the details only while they are open.
 * @param {import("../stage/stage.js").Stage} stage
 */
function setUpStatistics({ store, fits, shown }) {
  const [summary, meaning, rules, opener] = ["card-summary", "card-meaning", "card-rules", "show-rules"].map(
    byId,
  );
  const facts = findAll("[data-fact]", HTMLElement, summary);
  opener.addEventListener("click", () => {
    store.adjust(changeSetting("options.rules", !store.scene.options.rules));
  });

  // Until the next reply, the statistics are those of the point that was selected before.
  function hideOutdated() {
    const outdated = String(fits.answer?.scene.selected) !== String(store.scene.selected);
    for (const part of [summary, rules]) part.classList.toggle("awaited", outdated);
  }
  store.subscribe(({ options }) => {
    setAttributes(opener, { "aria-expanded": String(options.rules) });
    hideOutdated();
  });
  shown.subscribe(() => {
    hideOutdated();
    const point = fits.answer && shown.frameFor(fits.answer.frame).point;
    setText(meaning, point?.meaning ?? "");
    for (const fact of facts) {
      const text = (point && Reflect.get(point, fact.dataset.fact ?? "")) ?? "";
      setText(fact, text);
      fact.parentElement?.toggleAttribute("hidden", !text);
    }
    setAttributes(opener, { hidden: !point?.has_rules });
  });
}
