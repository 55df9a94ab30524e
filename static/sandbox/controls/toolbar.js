/** The library's scenes, and Clear. */

import { ask, report } from "../../common/api.js";
import { byId, changeDetector, embedded, findAll, setAttributes } from "../../common/dom.js";
import { clear, inPlaceOf } from "../../scene/columns.js";
import { pinView } from "../../scene/view.js";

/** @param {import("../../scene/store.js").Store} store */
export function setUpToolbar(store) {
  const choices = findAll("[data-library]", HTMLButtonElement);
  const titleChanged = changeDetector();
  let latestChoice = 0;

  for (const choice of choices) {
    choice.addEventListener("click", async () => {
      const [ticket, { columns }] = [++latestChoice, store.scene];
      byId("library-menu").hidePopover();
      const scene = await ask(`ui/library/${choice.dataset.library}`).catch(report);
      // A late reply must not replace what the user has done since.
      if (scene && ticket === latestChoice && columns === store.scene.columns)
        store.open(inPlaceOf(scene), { readyMade: true });
    });
  }
  byId("clear").addEventListener("click", () =>
    store.open((scene) => clear(embedded("blank-scene"))(pinView(scene))),
  );

  store.subscribe(({ title }) => {
    if (!titleChanged(title)) return;
    for (const choice of choices)
      setAttributes(choice, { "aria-current": String(choice.dataset.title === title) });
  });
}
