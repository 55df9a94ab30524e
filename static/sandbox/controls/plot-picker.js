/** What the stage plots, where a model has several terms, and which group a new point joins. */

import { byId, find, setOptions } from "../../common/dom.js";
import { isScatter } from "../../scene/columns.js";
import { groupingOf, groupsOnStage, linesOnStage } from "../../scene/groups.js";
import { resetViewAndGuess } from "../../scene/settings.js";

const GROUPS = "groups";

/** @param {import("../fit/fits.js").Fits} fits */
export function setUpPlotPicker(fits) {
  const { store } = fits;
  const plots = find("#term-picker select", HTMLSelectElement);
  const groups = find("#group-picker select", HTMLSelectElement);

  plots.addEventListener("change", () => {
    const addedVariable = plots.value !== GROUPS;
    const term = addedVariable ? Number(plots.value) : 0;
    store.edit((scene) => {
      const next = resetViewAndGuess(scene);
      return { ...next, view: { ...next.view, term, added_variable: addedVariable } };
    });
  });

  store.subscribe((scene) => {
    if (store.gestureStart) return;
    byId("term-picker").hidden = isScatter(scene);
    byId("group-fits").hidden = !groupingOf(scene);
    const names = linesOnStage(scene)?.names ?? [];
    const chosen = names.includes(groups.value) ? groups.value : "";
    byId("group-picker").hidden = !names.length;
    setOptions(groups, [["", "the nearest line"], ...names.map((name) => choice(name, name))]);
    groups.value = chosen;
  });

  fits.subscribe(() => {
    const { scene } = store;
    const names = fits.answer?.frame.terms;
    if (!names || store.gestureStart) return;
    const terms = names.map((name, term) => choice(term, name));
    setOptions(plots, groupingOf(scene) ? [[GROUPS, "the groups"], ...terms] : terms);
    plots.value = groupsOnStage(scene) ? GROUPS : String(Math.min(scene.view.term, names.length - 1));
  });
}

/** @type {(value: string | number, label: string) => [string | number, string]} */
const choice = (value, label) => [value, label];
