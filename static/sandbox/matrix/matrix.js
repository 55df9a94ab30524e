/** The scatterplot matrix's dialog. The server draws the table, and its switches choose the predictors. */

import { ask, explain } from "../../common/api.js";
import { byId, find, findAll, html, setText } from "../../common/dom.js";
import { setPredictors } from "../../scene/columns.js";
import { LIMITS } from "../../scene/limits.js";

/** @param {import("../../scene/store.js").Store} store */
export function setUpMatrix(store) {
  const dialog = find("#matrix", HTMLDialogElement);
  const choices = find("#matrix-choice div", HTMLElement);
  const [table, status] = ["matrix-table", "matrix-status"].map(byId);
  /** @type {number[]} The columns in the table, without y. */
  let shown = [];
  let loading = new AbortController();

  /** @param {number[]} wanted */
  async function load(wanted) {
    const { columns, y, excluded } = store.scene;
    loading.abort();
    loading = new AbortController();
    const { signal } = loading;
    for (const box of findAll("input", HTMLInputElement, choices)) {
      box.checked = wanted.includes(Number(box.value));
      box.disabled = box.checked ? wanted.length === 1 : wanted.length === LIMITS.matrix - 1;
    }
    setText(status, "Drawing…");
    try {
      const body = { columns: [...wanted, y].map((index) => columns[index]), excluded };
      table.innerHTML = await ask("ui/matrix", body, signal);
      shown = wanted;
      showModel();
    } catch (error) {
      if (!signal.aborted) setText(status, explain(error));
    }
  }

  function showModel() {
    const { columns, x } = store.scene;
    for (const box of findAll("input", HTMLInputElement, table))
      box.checked = x.includes(shown[Number(box.dataset.position)]);
    setText(status, `Predictors: ${x.map((index) => columns[index].name).join(", ")}.`);
  }

  choices.addEventListener("change", () =>
    load(findAll("input:checked", HTMLInputElement, choices).map(({ value }) => Number(value))),
  );
  table.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const column = shown[Number(target.dataset.position)];
    const others = store.scene.x.filter((index) => index !== column);
    const x = target.checked ? [...others, column].sort((a, b) => a - b) : others;
    const allowed = x.length > 0 && x.length <= LIMITS.predictors;
    if (allowed) store.edit(setPredictors(x));
    showModel();
    if (!allowed) setText(status, `A model needs from 1 to ${LIMITS.predictors} predictors.`);
  });

  return function open() {
    const { columns, x, y } = store.scene;
    const candidates = [...columns.keys()].filter((index) => index !== y && columns[index].kind !== "text");
    byId("matrix-choice").hidden = candidates.length < LIMITS.matrix;
    choices.replaceChildren(
      ...candidates.map((index) =>
        html(
          "label",
          { class: "choice" },
          html("input", { type: "checkbox", value: index }),
          columns[index].name,
        ),
      ),
    );
    table.replaceChildren();
    dialog.showModal();
    const predictorsFirst = candidates.toSorted((a, b) => Number(x.includes(b)) - Number(x.includes(a)));
    load(predictorsFirst.slice(0, LIMITS.matrix - 1).sort((a, b) => a - b));
  };
}
