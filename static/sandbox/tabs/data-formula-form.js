/** The form in which a computed column's formula is typed. Python reads it, and points at any mistake. */

import { ask, explain } from "../../common/api.js";
import { byId, find, html, setAttributes, setText, within } from "../../common/dom.js";
import { announce, notify } from "../../common/notices.js";
import { isComputed, setFormula } from "../../scene/formulas.js";
import { LIMITS } from "../../scene/limits.js";

const MOST_OFFERED = 12;

/** @param {Column[]} columns */
const outlineOf = (columns) => columns.map((column) => ({ ...column, values: [] }));

/** @param {Column[]} columns */
const shapeOf = (columns) => columns.map(({ kind }) => kind).join();

/**
 * Brackets make any name safe in a formula.
 * @param {string} name
 */
const typedName = (name) => (/^[a-z_]\w*$/i.test(name) ? name : `[${name.replaceAll("]", "]]")}]`);

export class FormulaForm {
  form = find("#formula-form", HTMLFormElement);
  field = find("#formula", HTMLInputElement);
  /** @type {{index: number, shape: string, opening: object} | null} The column that is being given a formula. */
  #target = null;

  /**
   * @param {import("../../scene/store.js").Store} store
   * @param {import("./data-computed.js").ComputedColumns} computed
   */
  constructor(store, computed) {
    this.store = store;
    this.computed = computed;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit().catch((error) => this.#showMistake(explain(error)));
    });
    this.form.addEventListener("keydown", ({ key }) => key === "Escape" && this.#cancel());
    byId("formula-cancel").addEventListener("click", () => this.#cancel());
    this.field.addEventListener("input", () => this.#showMistake(""));
    byId("formula-names").addEventListener("click", (event) => {
      const name = within(event, "button")?.textContent;
      if (!name) return;
      const { field } = this;
      field.setRangeText(typedName(name), field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
      field.focus();
    });
    // Its column's index would mean another column.
    store.subscribe(({ columns }) => {
      const target = this.#target;
      if (target && (target.opening !== store.opening || target.shape !== shapeOf(columns))) this.#close();
    });
  }

  /**
   * @param {number} index past the last column for a new one
   * @param {string} [typed] what was typed into a cell
   */
  open(index, typed) {
    const { scene, opening } = this.store;
    const { columns } = scene;
    if (index >= LIMITS.columns) return notify(`The limit is ${LIMITS.columns} columns.`);
    this.#target = { index, shape: shapeOf(columns), opening };
    const offered = columns.filter(({ kind }, other) => kind !== "text" && other !== index);
    byId("formula-names").replaceChildren(
      ...offered.slice(0, MOST_OFFERED).map(({ name }) => html("button", { type: "button" }, name)),
    );
    setText(byId("formula-submit"), index < columns.length ? "Change" : "Add");
    this.field.value = typed ?? `=${this.computed.about(index)?.text ?? ""}`;
    this.#showMistake("");
    this.form.hidden = false;
    this.field.focus();
    this.form.scrollIntoView({ block: "nearest" });
    if (typed && typed !== "=") this.form.requestSubmit();
  }

  #close() {
    this.#target = null;
    this.form.hidden = true;
  }

  #cancel() {
    this.#close();
    byId("add-computed-column").focus();
  }

  async #submit() {
    const [{ store, field }, target] = [this, this.#target];
    if (!target) return;
    const [{ index }, text] = [target, field.value];
    const read = await ask("ui/formula", { columns: outlineOf(store.scene.columns), column: index, text });
    if (target !== this.#target || text !== field.value) return;
    if (read.mistake) return this.#pointAt(read.mistake);
    const former = store.scene.columns[index];
    const keepsName = former && !(isComputed(former) && former.name === this.computed.about(index)?.text);
    const name = keepsName ? former.name : read.name;
    this.#close();
    store.edit(setFormula(index, read, name));
    announce(`The column ${name} is computed.`);
    find(`#data-table thead [name=name][data-column="${index}"]`, HTMLInputElement).focus();
  }

  /** @param {FormulaMistake} mistake */
  #pointAt({ message, before, at_fault: atFault, after }) {
    this.#showMistake(message, html("code", {}, before, html("mark", {}, atFault || " "), after));
    this.field.focus();
    this.field.setSelectionRange(before.length, before.length + atFault.length);
  }

  /**
   * @param {string} message empty if there is no mistake
   * @param {Node[]} marked the formula, with the part at fault marked
   */
  #showMistake(message, ...marked) {
    const mistake = byId("formula-mistake");
    mistake.replaceChildren(...(message ? [...marked, message] : []));
    if (message) mistake.scrollIntoView({ block: "nearest" });
    setAttributes(this.field, { "aria-invalid": Boolean(message) && "true" });
  }
}
