/** Opens a file as a scene, and reads it again when the user changes how it is read. */

import { explain, Refusal, report } from "../common/api.js";
import { byId, embedded, find, html, setOptions } from "../common/dom.js";
import { loadModule } from "../common/lazy.js";
import { dismiss, notify } from "../common/notices.js";
import { inPlaceOf } from "../scene/columns.js";
import { LIMITS } from "../scene/limits.js";
import { offerErrorBars } from "./error-bars-offer.js";
import { fingerprintOf } from "./fingerprint.js";
import { Readings } from "./readings.js";

/** @typedef {import("./readings.js").Reading} Reading */

/** @param {Reading} reading */
const sheetOf = ({ opened, table }) => `${opened} ${table.sheet}`;

export class Importer {
  #underWay = new AbortController();
  /** @type {Set<string>} The sheets whose notes the preview has shown. */
  #previewed = new Set();
  #sheets = find("#sheet-picker select", HTMLSelectElement);

  /**
   * @param {import("../sandbox/fit/fits.js").Fits} fits
   * @param {(lecture: unknown) => Promise<void>} openLecture
   */
  constructor(fits, openLecture) {
    this.fits = fits;
    this.store = fits.store;
    this.openLecture = openLecture;
    this.readings = new Readings(this.store, () => this.#showReading());
    this.showOffer = offerErrorBars(this.readings);
    this.#sheets.addEventListener("change", () => this.#switchSheet(this.#sheets.value));
    byId("import-review").addEventListener("click", (event) => {
      if (event.target instanceof HTMLButtonElement && this.readings.current)
        this.#preview(this.readings.current);
    });
  }

  /** @param {File} file a table, a scene or a lecture */
  open(file) {
    return this.#withProgress(file, async (onProgress, signal) => {
      if (/\.json$/i.test(file.name)) return this.#openSaved(file, signal);
      if (file.size > LIMITS.bytes)
        throw new Refusal(`It is larger than the limit of ${LIMITS.bytes / 2 ** 20} MB.`);
      // A copy, because the browser cannot read the file itself again once it has changed on the disk.
      const copy = new File([await file.arrayBuffer()], file.name);
      const unread = { file: copy, opened: Date.now(), chosen: {}, edits: {} };
      this.#respondTo(await this.read(unread, {}, signal, onProgress));
    });
  }

  /**
   * @param {File} file
   * @param {AbortSignal} signal
   */
  async #openSaved(file, signal) {
    /** @type {typeof import("../scene/saved-file.js")} */
    const { readSavedFile } = await loadModule(import.meta.resolve("../scene/saved-file.js"));
    const saved = await readSavedFile(file, signal);
    if ("lecture" in saved) await this.openLecture(saved.lecture);
    else this.store.open(() => saved.scene);
  }

  /**
   * Reads the file by these settings and, unless that leaves nothing to plot, shows the result.
   * @param {Omit<Reading, "table" | "fingerprint">} earlier
   * @param {Partial<ImportSettings>} settings
   * @param {AbortSignal} signal
   * @param {(share: number) => void} onProgress
   * @returns {Promise<Reading>}
   */
  async read(earlier, settings, signal, onProgress = () => {}) {
    const { file, opened } = earlier;
    const wasShown = this.readings.current?.opened === opened;
    signal.throwIfAborted();
    /** @type {[typeof import("./upload.js"), typeof import("./table-scene.js")]} */
    const [{ upload }, { sceneOfTable }] = await Promise.all([
      loadModule(import.meta.resolve("./upload.js")),
      loadModule(import.meta.resolve("./table-scene.js")),
    ]);
    const table = await upload(
      file,
      { settings: JSON.stringify(settings), preview: "1" },
      onProgress,
      signal,
    );
    let scene = sceneOfTable(embedded("blank-scene"), table, file.name);
    const isUsable = !table.preview?.problem;
    const reading = {
      file,
      opened,
      table: { ...table, columns: table.columns.map((column) => ({ ...column, values: [] })) },
      chosen: { ...earlier.chosen, [table.sheet ?? ""]: settings },
      edits: earlier.edits,
      fingerprint: isUsable ? fingerprintOf(scene) : { origin: "", columns: [] },
    };
    if (!isUsable) return reading;
    const shown = this.readings.current;
    // The user opened something else while this file was being read again.
    if (wasShown && shown?.opened !== opened) return reading;
    if (shown?.opened === opened) {
      /** @type {typeof import("./edits.js")} */
      const { applyEdits, collectEdits, sheetKey } = await loadModule(import.meta.resolve("./edits.js"));
      signal.throwIfAborted();
      reading.edits = { ...shown.edits, [sheetKey(shown.table)]: collectEdits(this.store.scene, shown) };
      const edits = reading.edits[sheetKey(table)];
      if (edits) scene = applyEdits(scene, table, edits);
    }
    this.readings.add(scene, reading);
    const isSameSheet = shown?.opened === opened && shown.table.sheet === table.sheet;
    /** @type {Action} */
    const show = (before) => {
      // With more than two columns, the pickers are the next thing that the user needs.
      const tab = before.tab ?? (scene.columns.length > 2 ? "data" : null);
      return { ...inPlaceOf(scene)(before), tab, ...(isSameSheet && { options: before.options }) };
    };
    // Another reading of the same sheet keeps its edits, so it replaces no work.
    if (isSameSheet) this.store.edit(show);
    else this.store.open(show);
    return reading;
  }

  /** @param {string} sheet */
  async #switchSheet(sheet) {
    const reading = this.readings.current;
    if (!reading) return;
    await this.#withProgress(reading.file, async (onProgress, signal) => {
      const next = await this.read(reading, { ...reading.chosen[sheet], sheet }, signal, onProgress);
      if (next.table.preview?.problem || !(sheet in reading.chosen)) this.#respondTo(next);
    });
    this.#showReading();
  }

  /**
   * @param {File} file
   * @param {(onProgress: (share: number) => void, signal: AbortSignal) => Promise<void>} work
   */
  async #withProgress(file, work) {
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
      await work(onProgress, signal);
    } catch (error) {
      if (!signal.aborted)
        notify(`${file.name} was not opened. ${explain(error)}`, { key: "import-error", sticky: true });
    }
    if (signal.aborted) progress.remove();
    else dismiss("import");
  }

  /** @param {Reading} reading that the user has not seen before */
  #respondTo(reading) {
    const { preview, notes } = reading.table;
    const actions = { "See the file": () => this.#preview(reading) };
    if (preview?.problem) {
      const message = `${reading.file.name} was not opened. ${preview.problem}`;
      notify(message, { key: "import-error", sticky: true, actions });
    } else if (preview?.needs_review) {
      this.#preview(reading);
    } else if (notes.length && byId("import-notes").getBoundingClientRect().top > innerHeight - 40) {
      // On a small screen, the notes lie below the fold.
      notify("Part of the file was skipped, or read with an assumption.", { key: "import-remarks", actions });
    }
  }

  /** @param {Reading} reading */
  #preview(reading) {
    this.#previewed.add(sheetOf(reading));
    this.#showReading();
    loadModule(import.meta.resolve("./preview.js"))
      .then(({ openPreview }) => openPreview(this, reading))
      .catch(report);
  }

  #showReading() {
    const reading = this.readings.current;
    const table = reading?.table;
    const sheets = table?.sheets ?? [];
    const areNotesNew = reading && !table?.preview?.needs_review && !this.#previewed.has(sheetOf(reading));
    const notes = areNotesNew ? reading.table.notes : [];
    byId("import-notes").replaceChildren(...notes.map((note) => html("li", {}, note)));
    this.showOffer();
    byId("import-review").hidden = !table;
    byId("sheet-picker").hidden = sheets.length < 2;
    setOptions(
      this.#sheets,
      sheets.map((name) => [name, name]),
    );
    this.#sheets.value = table?.sheet ?? "";
    dismiss("import-remarks");
  }
}
