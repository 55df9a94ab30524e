/** The controls whose name is a field of the run: reading them, and showing the run in them. */

import { byId, findAll, setAttributes, within } from "../common/dom.js";
import { withCommas } from "../common/numbers.js";
import { readField, showInField } from "../scene/fields.js";

/** @param {HTMLInputElement} slider */
const stopsOf = (slider) => /** @type {number[]} */ (JSON.parse(slider.dataset.stops ?? ""));

/**
 * The number typed, or undefined with the reason shown.
 * @param {HTMLInputElement} input
 */
export function readNumber(input) {
  const least = Number(input.dataset.least);
  const most = Number(input.dataset.most);
  const whole = "whole" in input.dataset;
  const [from, to] = [least, most].map((end) => withCommas(end).replace("-", "−"));
  const value = readField(input, "number", (typed) =>
    typeof typed === "number" && typed >= least && typed <= most && (!whole || Number.isInteger(typed))
      ? ""
      : `For ${input.getAttribute("aria-label")}, type a ${whole ? "whole " : ""}number from ${from} to ${to}.`,
  );
  return typeof value === "number" ? value : undefined;
}

/** @param {(field: string, value: string | number) => void} set */
export function setUpControls(set) {
  document.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "range") {
      set(target.name, stopsOf(target)[target.valueAsNumber]);
    }
  });
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) {
      set(target.name, target.name === "level" ? Number(target.value) : target.value);
    } else if (target instanceof HTMLInputElement && target.type === "text" && target.name) {
      const value = readNumber(target);
      if (value !== undefined) set(target.name, value);
    }
  });
  document.addEventListener("click", (event) => {
    const button = within(event, "button[name]");
    if (button instanceof HTMLButtonElement) set(button.name, button.value);
  });
}

/**
 * @param {Run} run
 * @param {string[]} states
 */
export function showControls(run, states) {
  const focused = document.activeElement;
  for (const part of findAll("[data-when]", HTMLElement)) {
    part.hidden = !part.dataset.when?.split(" ").some((state) => states.includes(state));
  }
  for (const button of findAll("button[name][aria-pressed]", HTMLButtonElement)) {
    setAttributes(button, { "aria-pressed": String(Reflect.get(run, button.name) === button.value) });
  }
  for (const select of findAll("select[name]", HTMLSelectElement))
    select.value = String(Reflect.get(run, select.name));
  for (const input of findAll("input[name]", HTMLInputElement)) {
    const value = Number(Reflect.get(run, input.name));
    if (input.type === "text") showInField(input, String(value));
    else {
      const gaps = stopsOf(input).map((stop) => Math.abs(stop - value));
      input.valueAsNumber = gaps.indexOf(Math.min(...gaps));
      if (input.name !== "at") setAttributes(input, { "aria-valuetext": value });
    }
  }
  // The pressed row of the comparison is about to be removed, so move the focus to the menu.
  if (focused?.matches("#results button[name=flaw]") && run.flaw !== "all") byId("flaw").focus();
}
