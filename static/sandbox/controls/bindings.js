/** Ties each control marked `data-layer-switch` or `data-setting` to the scene, in both directions. */

import { findAll } from "../../common/dom.js";
import { readField, showInField } from "../../scene/fields.js";
import { changeSetting, levelOf, percentOf, setting, showLayer, whyNotLevel } from "../../scene/settings.js";

/** @param {import("../../scene/store.js").Store} store */
export function bindControls(store) {
  const switches = findAll("[data-layer-switch]", HTMLInputElement);
  const selects = findAll("select[data-setting]", HTMLSelectElement);
  const inputs = findAll("input[data-setting]", HTMLInputElement);

  for (const box of switches) {
    box.addEventListener("change", () => store.edit(showLayer(box.dataset.layerSwitch ?? "", box.checked)));
  }
  for (const control of [...selects, ...inputs]) {
    control.addEventListener("change", () => {
      const path = control.dataset.setting ?? "";
      const value = chosenValue(control, setting(store.scene, path));
      if (value !== undefined) store.edit(changeSetting(path, value));
    });
  }

  store.subscribe((scene) => {
    if (store.gestureStart) return;
    for (const box of switches) box.checked = scene.layers.includes(box.dataset.layerSwitch ?? "");
    for (const select of selects) select.value = String(setting(scene, select.dataset.setting ?? ""));
    for (const input of inputs) {
      const value = setting(scene, input.dataset.setting ?? "");
      if (input.type === "checkbox") input.checked = value === true;
      else if (input.type === "radio") input.checked = value === input.value;
      else showInField(input, String("percent" in input.dataset ? percentOf(Number(value)) : (value ?? "")));
    }
  });
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {unknown} present
 */
function chosenValue(control, present) {
  if (control instanceof HTMLSelectElement)
    return typeof present === "number" ? Number(control.value) : control.value;
  if (control.type === "checkbox") return control.checked;
  if (control.type === "radio") return control.value;
  if (!("percent" in control.dataset)) return readField(control, "number");
  control.value = control.value.replace("%", "");
  const percent = readField(control, "number", (value) => whyNotLevel(Number(value), "level"));
  return percent && levelOf(Number(percent));
}
