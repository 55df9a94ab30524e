/** The dialog that shows how a file was read, and lets the user change that. Each change applies at once. */

import { explain } from "../common/api.js";
import { html, setText } from "../common/dom.js";
import { notify } from "../common/notices.js";
import { fileControls, questionCard } from "./preview-controls.js";
import { PreviewPlot } from "./preview-plot.js";
import { moveWithArrows, previewTable } from "./preview-table.js";

/** @typedef {import("./readings.js").Reading} Reading */
/** @typedef {(changes: Partial<ImportSettings>, keepOthers?: boolean) => void} Change */

/** @type {Promise<unknown> | undefined} */
let stylesheet;
/** @type {PreviewPlot | undefined} */
let plot;

// Back or Forward can open another scene behind the dialog.
addEventListener("hashchange", () => document.querySelector("dialog#import-preview")?.remove());

/**
 * @param {import("./importer.js").Importer} importer
 * @param {Reading} reading
 */
export async function openPreview(importer, reading) {
  stylesheet ??= new Promise((resolve) => {
    const link = html("link", { rel: "stylesheet", href: new URL("preview.css", import.meta.url).href });
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
  await stylesheet;
  plot ??= new PreviewPlot(importer.fits);
  document.querySelector("dialog#import-preview")?.remove();
  new PreviewDialog(importer, reading, plot);
}

class PreviewDialog {
  #underWay = new AbortController();
  /** @type {Partial<ImportSettings>} All that the user has changed, with any change that is not yet answered. */
  #wanted;
  #status = html("p", { class: "preview-status", role: "status" });
  #questions = html("div", { class: "preview-questions" });
  #controls = html("div", { class: "controls" });
  #rows = html("div", { class: "preview-rows" });
  #notes = html("ul", { class: "preview-notes" });

  /**
   * @param {import("./importer.js").Importer} importer
   * @param {Reading} reading
   * @param {PreviewPlot} plot
   */
  constructor(importer, reading, plot) {
    this.importer = importer;
    this.reading = reading;
    this.plot = plot;
    this.#wanted = reading.chosen[reading.table.sheet ?? ""];
    const title = html("h2", { id: "import-preview-title" }, `How ${reading.file.name} was read`);
    const done = html("button", { class: "primary", autofocus: true }, "Done");
    const hint = "Untick a row to skip it. Press Header on the row that names the columns.";
    this.dialog = html(
      "dialog",
      { id: "import-preview", "aria-labelledby": title.id },
      html("form", { method: "dialog", class: "dialog-head ends" }, title, done),
      this.#status,
      this.#questions,
      html("p", { class: "aside preview-hint" }, hint),
      this.#rows,
      html("div", { class: "preview-result" }, plot.figure, this.#notes),
      this.#controls,
    );
    this.dialog.addEventListener("close", () => this.dialog.remove());
    // The page's shortcuts act on points that the user cannot see from here.
    this.dialog.addEventListener("keydown", (event) => event.stopPropagation());
    this.#rows.addEventListener("keydown", moveWithArrows);
    document.body.append(this.dialog);
    this.#show("");
    this.dialog.showModal();
    this.#rows.querySelector("[data-attention]")?.scrollIntoView({ block: "nearest" });
    this.dialog.scrollTop = 0;
  }

  /** @type {Change} */
  #change = async (changes, keepOthers = true) => {
    const { table, chosen } = this.reading;
    const sheet = changes.sheet ?? table.sheet;
    const isOtherSheet = sheet !== table.sheet;
    const base = isOtherSheet ? chosen[sheet ?? ""] : keepOthers ? this.#wanted : {};
    this.#wanted = {
      ...base,
      ...withoutNulls(changes),
      sheet,
      rows: { ...base?.rows, ...changes.rows },
      columns: { ...base?.columns, ...changes.columns },
    };
    this.#underWay.abort();
    this.#underWay = new AbortController();
    const { signal } = this.#underWay;
    this.dialog.setAttribute("aria-busy", "true");
    let failure = "";
    try {
      this.reading = await this.importer.read(this.reading, this.#wanted, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#wanted = chosen[table.sheet ?? ""];
      failure = `That change was not made. ${explain(error)}`;
    }
    this.dialog.removeAttribute("aria-busy");
    if (this.dialog.isConnected) this.#show(failure);
    else if (failure) notify(failure, { key: "import-error", sticky: true });
    // The preview was closed and opened again during a slow change, so it shows the reading from before.
    else if (
      document.querySelector("dialog#import-preview") &&
      this.importer.readings.current === this.reading
    )
      await openPreview(this.importer, this.reading);
  };

  /** @param {string} failure */
  #show(failure) {
    const { table } = this.reading;
    const { preview, questions, notes } = table;
    if (!preview) return;
    const focused = document.activeElement?.getAttribute("data-control");
    setText(this.#status, failure || (preview.problem ?? ""));
    this.plot.follow(table);
    this.#questions.replaceChildren(...questions.map((question) => questionCard(question, this.#change)));
    this.#controls.replaceChildren(...fileControls(table, preview, this.#change));
    this.#rows.replaceChildren(previewTable(table, preview, Boolean(this.#wanted.header_rows), this.#change));
    const remarks = notes.filter((note) => !questions.some(({ message }) => note.includes(message)));
    this.#notes.replaceChildren(...remarks.map((note) => html("li", {}, note)));
    const successor = this.dialog.querySelector(`[data-control="${CSS.escape(focused ?? "")}"]`);
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }
}

/** @param {Partial<ImportSettings>} settings in which null means "no change", as in a question's answers */
const withoutNulls = (settings) =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== null));
