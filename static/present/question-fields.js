/** The part of a step, in the Steps dialog, that holds its question to the room. */

import { find, findAll, html, setOptions } from "../common/dom.js";
import { loadStylesheet } from "../common/stylesheet.js";
import { LETTERS, letterOf } from "../room/drawing.js";
import { LIMITS } from "../scene/limits.js";

const KINDS = { "": "No question", choice: "Choose an answer", line: "Place the line", point: "Add a point" };
const FEWEST_CHOICES = 2;

loadStylesheet(import.meta.resolve("./question-fields.css"));

/** @param {string} step its number */
export function questionFields(step) {
  const kind = html("select", { name: "kind", "aria-label": `Question of step ${step}` });
  setOptions(kind, Object.entries(KINDS));
  const right = html("select", { name: "right", "aria-label": `Right answer of step ${step}` });
  const choices = [...LETTERS].map((letter) => {
    const label = `Answer ${letter} of step ${step}`;
    const field = html("input", { maxlength: LIMITS.name, autocomplete: "off", "aria-label": label });
    return html("label", { class: "field" }, letter, field);
  });
  return html(
    "div",
    { class: "question-fields" },
    kind,
    right,
    html("div", { class: "answers" }, ...choices),
  );
}

/** @type {(item: Element, question: Question | null) => void} */
export function showQuestion(item, question) {
  const choices = question?.choices ?? [];
  find("[name=kind]", HTMLSelectElement, item).value = question?.kind ?? "";
  const right = find("[name=right]", HTMLSelectElement, item);
  /** @type {[number, string][]} */
  const letters = choices.map((_, index) => [index, `${letterOf(index)} is right`]);
  setOptions(right, [["", "No right answer"], ...letters]);
  right.value = String(question?.right ?? "");
  right.hidden = find(".answers", HTMLElement, item).hidden = question?.kind !== "choice";
  findAll(".answers input", HTMLInputElement, item).forEach((field, index) => {
    field.value = choices[index] ?? "";
  });
}

/**
 * The step with the question that its fields now hold. A step that asks for its line must hide it.
 * @type {(step: Step, item: Element) => Step}
 */
export function withEditedQuestion(step, item) {
  const kind = /** @type {Question["kind"] | ""} */ (find("[name=kind]", HTMLSelectElement, item).value);
  if (!kind) return { ...step, question: null };
  if (kind !== "choice")
    return { ...step, frozen: step.frozen || kind === "line", question: { kind, choices: [], right: null } };
  const typed = findAll(".answers input", HTMLInputElement, item).map(({ value }) => value.trim());
  const choices = typed.slice(0, Math.max(FEWEST_CHOICES, typed.findLastIndex(Boolean) + 1));
  const right = Number.parseInt(find("[name=right]", HTMLSelectElement, item).value, 10);
  return { ...step, question: { kind, choices, right: right < choices.length ? right : null } };
}
