/** The preview's pickers and questions. `data-control` names a control, so that it keeps the focus when redrawn. */

import { html } from "../common/dom.js";

/** @typedef {import("./preview.js").Change} Change */

/**
 * @param {string} control
 * @param {ImportOption[]} options
 * @param {string | null} value
 * @param {(key: string) => void} onPick
 */
export function picker(control, options, value, onPick) {
  const select = html("select", { "data-control": control });
  select.append(...options.map(({ key, label }) => new Option(label, key, false, key === value)));
  select.addEventListener("change", () => onPick(select.value));
  return select;
}

/**
 * The settings of the file as a whole.
 * @param {ImportTable} table
 * @param {ImportPreview} preview
 * @param {Change} change
 */
export function fileControls({ sheets, settings }, { separators, encodings }, change) {
  const { sheet, separator, encoding, transposed } = settings;
  const controls = [];
  if (sheets.length > 1) {
    const options = sheets.map((name) => ({ key: name, label: name }));
    controls.push(
      html(
        "label",
        {},
        "Sheet",
        picker("sheet", options, sheet, (key) => change({ sheet: key })),
      ),
    );
  }
  // Another separator or direction makes other rows and columns, so what was chosen for the old ones is dropped.
  if (separator) {
    const select = picker("separator", separators, separator, (key) =>
      change({ encoding, separator: key }, false),
    );
    controls.push(html("label", {}, "Separator", select));
  }
  if (encoding) {
    const select = picker("encoding", encodings, encoding, (key) => change({ encoding: key }));
    controls.push(html("label", {}, "Encoding", select));
  }
  const across = html("input", { type: "checkbox", checked: Boolean(transposed), "data-control": "across" });
  across.addEventListener("change", () => change({ encoding, separator, transposed: across.checked }, false));
  const reset = html("button", { type: "button", "data-control": "reset" }, "Guess again");
  reset.addEventListener("click", () => change({}, false));
  return [...controls, html("label", { class: "choice" }, across, "Each row is a variable"), reset];
}

/**
 * @param {ImportQuestion} question
 * @param {Change} change
 */
export function questionCard({ column, message, options, chosen, settings }, change) {
  const buttons = options.map(({ key, label }) => {
    const attributes = { "aria-pressed": String(key === chosen), "data-control": `answer ${column} ${key}` };
    const button = html("button", { type: "button", ...attributes }, label);
    button.addEventListener("click", () => key === chosen || change(settings[key]));
    return button;
  });
  const attributes = { class: "question", role: "group", "aria-label": message };
  return html("div", attributes, html("p", {}, message), html("div", { class: "controls" }, ...buttons));
}
