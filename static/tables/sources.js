/** The ways in for a table: a chosen file, a drop, the Paste dialog, and a paste anywhere on the page. */

import { report } from "../common/api.js";
import { find } from "../common/dom.js";
import { lazyPart, loadWhen } from "../common/lazy.js";
import { dismiss } from "../common/notices.js";
import { fileOf, paste } from "./paste.js";

/**
 * @param {import("../sandbox/fit/fits.js").Fits} fits
 * @param {(lecture: unknown) => Promise<void>} openLecture
 */
export function setUpSources(fits, openLecture) {
  const { store } = fits;
  const loadImporter = lazyPart(
    import.meta.resolve("./importer.js"),
    ({ Importer }) => new Importer(fits, openLecture),
  );
  // Measured data may come from a stored file, whose preview the importer offers.
  loadWhen(store, ({ measured }) => measured, loadImporter);
  /** @type {import("./paste.js").Importer} */
  const importer = { store, open: (file) => loadImporter().then((loaded) => loaded.open(file), report) };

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
  store.watch(["columns"], () => dismiss("paste"));
}
