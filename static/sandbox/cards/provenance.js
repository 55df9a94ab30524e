/** What the data are and where they come from, and for measured data what has been changed. */

import { byId, changeDetector, find, setText } from "../../common/dom.js";
import { noteToShow, restoreOriginal } from "../../scene/rows.js";

/** @param {import("../../scene/store.js").Store} store */
export function setUpProvenance(store) {
  const changes = byId("changes");
  const mayAdd = find("#may-add", HTMLInputElement);
  const caption = find("#figure .caption", HTMLElement);
  const note = byId("scene-note");
  const otherData = changeDetector();
  byId("restore").addEventListener("click", () => {
    store.edit(restoreOriginal);
    mayAdd.focus();
  });

  store.watch(["title", "source", "measured", "made_from", "note", "changes"], (scene) => {
    const { title, source, measured } = scene;
    // The caption keeps its height when an edit shortens it, so that the stage stays still under the pointer.
    if (note.textContent !== noteToShow(scene))
      caption.style.minHeight = `${caption.getBoundingClientRect().height}px`;
    if (otherData(title, source, measured)) {
      mayAdd.checked = false;
      caption.style.minHeight = "";
      setText(byId("scene-title"), scene.title);
      setText(find("#source p", HTMLElement), scene.source);
      byId("source").hidden = !scene.source;
      byId("measured").hidden = !scene.measured;
    }
    setText(note, noteToShow(scene));
    byId("made-up").hidden = !scene.made_from;
    byId("workspace").toggleAttribute("data-made-up", Boolean(scene.made_from));
    const counts = Object.entries(scene.changes).filter(([, rows]) => rows.length);
    changes.toggleAttribute("hidden", !counts.length);
    setText(changes.children[0], `Rows ${counts.map(([how, rows]) => `${how}: ${rows.length}`).join(", ")}`);
  });
}
