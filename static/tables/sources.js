/** The ways in for a table: a chosen file, a drop, the Paste dialog, and a paste anywhere on the page. */

import { changeDetector, find } from "../common/dom.js";
import { dismiss } from "../common/notices.js";
import { fileOf, paste } from "./paste.js";

/** @param {import("./importer.js").Importer} importer */
export function setUpSources(importer) {
  const picker = find("#import", HTMLInputElement);
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) importer.open(picker.files[0]);
    // So that choosing the same file again, once corrected, opens it.
    picker.value = "";
  });

  const dropping = (/** @type {boolean} */ state) => document.body.classList.toggle("dropping", state);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dropping(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || dropping(false));
  addEventListener("drop", (event) => {
    dropping(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    importer.open(file);
  });

  // A phone can paste only into a field.
  const pasted = find("#pasted", HTMLTextAreaElement);
  pasted.form?.addEventListener("submit", () => importer.open(fileOf(pasted.value)));
  // The text stays, in case it was refused. It is selected, so that the next paste replaces it.
  find("[data-opens=paste]", HTMLElement).addEventListener("click", () => pasted.select());

  addEventListener("paste", (event) => paste(importer, event));
  // What a notice offers to do with a paste no longer applies once the data have changed again.
  const changed = changeDetector();
  importer.store.subscribe(({ columns }) => changed(columns) && dismiss("paste"));
}
