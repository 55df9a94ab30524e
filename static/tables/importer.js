/** Opens a file as a scene, and shows what was skipped and what could be read another way. */

import { explain, Refusal } from "../common/api.js";
import { byId, changeDetector, embedded, find, html, setOptions } from "../common/dom.js";
import { dismiss, notify } from "../common/notices.js";
import { inPlaceOf } from "../scene/columns.js";
import { LIMITS } from "../scene/limits.js";
import { readSavedFile } from "../scene/saved-file.js";
import { sceneOfTable } from "./table-scene.js";
import { upload } from "./upload.js";

/**
 * @typedef {object} Reading
 * @property {File} file
 * @property {Omit<import("./table-scene.js").Table, "columns">} table
 */

export class Importer {
  /** @type {WeakMap<Column[], Reading | null>} By a scene's columns, so that it follows Undo. */
  #readings = new WeakMap();
  /** @type {Reading | null} */
  #reading = null;
  #source = "";
  #underWay = new AbortController();
  #changed = changeDetector();

  /**
   * @param {import("../scene/store.js").Store} store
   * @param {(lecture: unknown) => Promise<void>} openLecture
   */
  constructor(store, openLecture) {
    this.store = store;
    this.openLecture = openLecture;
    this.sheets = find("#sheet-picker select", HTMLSelectElement);
    this.sheets.addEventListener("change", async () => {
      if (this.#reading) await this.#run(this.#reading.file, { sheet: this.sheets.value });
      this.sheets.value = this.#reading?.table.sheet ?? "";
    });
    store.subscribe(({ columns, source }) => {
      if (!this.#readings.has(columns))
        this.#readings.set(columns, source === this.#source ? this.#reading : null);
      [this.#reading, this.#source] = [this.#readings.get(columns) ?? null, source];
      if (this.#changed(this.#reading)) this.#showReading();
    });
  }

  /** @param {File} file a table, a scene or a lecture */
  open(file) {
    return this.#run(file, {});
  }

  /**
   * @param {File} file
   * @param {Record<string, string>} fields
   */
  async #run(file, fields) {
    this.#underWay.abort();
    this.#underWay = new AbortController();
    const { signal } = this.#underWay;
    dismiss("import-error");
    const progress = html("progress", { "aria-label": "Progress" });
    notify(`Reading ${file.name}…`, {
      key: "import",
      sticky: true,
      actions: { Cancel: () => this.#underWay.abort() },
    });
    find("[data-notice=import] p", HTMLElement).after(progress);
    // With no value the bar moves by itself, while the server reads.
    const onProgress = (/** @type {number} */ share) =>
      share < 1 ? progress.setAttribute("value", String(share)) : progress.removeAttribute("value");
    try {
      if (/\.json$/i.test(file.name)) await this.#openSaved(file, signal);
      else if (file.size > LIMITS.bytes)
        throw new Refusal(`It is larger than the limit of ${LIMITS.bytes / 2 ** 20} MB.`);
      else this.#openTable(file, await upload(file, fields, onProgress, signal), "choices" in fields);
    } catch (error) {
      if (!signal.aborted)
        notify(`${file.name} was not opened. ${explain(error)}`, { key: "import-error", sticky: true });
    }
    if (signal.aborted) progress.remove();
    else dismiss("import");
  }

  /**
   * @param {File} file
   * @param {AbortSignal} signal
   */
  async #openSaved(file, signal) {
    const saved = await readSavedFile(file, signal);
    if ("lecture" in saved) await this.openLecture(saved.lecture);
    else this.store.open(() => saved.scene);
  }

  /**
   * @param {File} file
   * @param {import("./table-scene.js").Table} read
   * @param {boolean} again whether this is the same table, read another way
   */
  #openTable(file, read, again) {
    const scene = sceneOfTable(embedded("blank-scene"), read, file.name);
    this.#readings.set(scene.columns, { file, table: { ...read, ...{ columns: [] } } });
    this.store.open((before) => {
      const kinds = (/** @type {Scene} */ { columns }) => columns.map(({ kind }) => kind).join();
      const { x, y, colour, model } = again && kinds(before) === kinds(scene) ? before : scene;
      // With more than two columns, the pickers are the next thing that the user needs.
      const tab = before.tab ?? (scene.columns.length > 2 ? "data" : null);
      return { ...inPlaceOf({ ...scene, x, y, colour, model })(before), tab };
    });
    if (!again) requestAnimationFrame(() => pointOutRemarks(read));
  }

  #showReading() {
    const table = this.#reading?.table;
    const { notes = [], questions = [], sheets = [] } = table ?? {};
    const remarks = notes.filter((note) => !questions.some(({ message }) => note.includes(message)));
    byId("import-notes").replaceChildren(...remarks.map((note) => html("li", {}, note)));
    byId("sheet-picker").hidden = sheets.length < 2;
    setOptions(
      this.sheets,
      sheets.map((name) => [name, name]),
    );
    this.sheets.value = table?.sheet ?? "";
    byId("import-questions").replaceChildren(...questions.map((question) => this.#ask(question)));
    dismiss("import-remarks");
  }

  /** @param {import("./table-scene.js").Question} question */
  #ask({ column, message, options, chosen }) {
    const buttons = options.map(({ key, label }) => {
      const button = html("button", { type: "button", "aria-pressed": String(key === chosen) }, label);
      button.addEventListener("click", async () => {
        if (!this.#reading || key === chosen) return;
        const { file, table } = this.#reading;
        const choices = {
          ...Object.fromEntries(table.questions.map((q) => [q.column, q.chosen])),
          [column]: key,
        };
        await this.#run(file, { sheet: table.sheet ?? "", choices: JSON.stringify(choices) });
        document.querySelector(`[data-question="${column}"] [aria-pressed=true]`)?.closest("button")?.focus();
      });
      return button;
    });
    return html(
      "div",
      { class: "card question", "data-question": column },
      html("p", {}, message),
      html("div", { class: "controls" }, ...buttons),
    );
  }
}

/**
 * On a small screen, what was assumed or skipped lies below the fold.
 * @param {import("./table-scene.js").Table} table
 */
function pointOutRemarks({ questions, notes }) {
  const remarks = byId(questions.length ? "import-questions" : "import-notes");
  if (!notes.length || remarks.getBoundingClientRect().top < innerHeight - 40) return;
  const actions = {
    [questions.length ? "Choose" : "Details"]: () => remarks.scrollIntoView({ block: "center" }),
  };
  const message = questions[0]?.message ?? "Part of the file was skipped, or read with an assumption.";
  notify(message, { key: "import-remarks", sticky: questions.length > 0, actions });
}
