/** Connects templates/sandbox/workspace.html to a scene. The sandbox page and the lessons both mount it. */

import { byId } from "../common/dom.js";
import { lazyPart, loadWhen } from "../common/lazy.js";
import { isPublished } from "../common/places.js";
import { selectOnEntry } from "../scene/fields.js";
import { isComputed } from "../scene/formulas.js";
import { Store } from "../scene/store.js";
import { setUpBeatTheLine } from "./cards/beat-the-line.js";
import { setUpCard } from "./cards/point.js";
import { setUpProvenance } from "./cards/provenance.js";
import { bindControls } from "./controls/bindings.js";
import { setUpModelMenu } from "./controls/model-menu.js";
import { setUpShowMenu } from "./controls/show-menu.js";
import { setUpWeightsMenu } from "./controls/weights-menu.js";
import { Fits } from "./fit/fits.js";
import { Shown } from "./fit/shown.js";
import { setUpMap } from "./layers/influence-map.js";
import { setUpCallouts } from "./stage/callouts.js";
import { Keyboard } from "./stage/keyboard.js";
import { setUpPointing } from "./stage/pointing.js";
import { Stage } from "./stage/stage.js";
import { steadyBoxes } from "./steady-boxes.js";
import { Summary } from "./summary.js";
import { setUpTabs } from "./tabs/tabs.js";

/** @typedef {ReturnType<typeof mountSandbox>} Sandbox */

/** @param {Scene} scene with every field, as the server gives it */
export function mountSandbox(scene) {
  const store = new Store(scene);
  const fits = new Fits(store);
  const shown = new Shown(fits);
  const stage = new Stage(shown);
  new Summary(shown);
  setUpPointing(stage);
  new Keyboard(stage);
  setUpMap(stage);
  setUpCallouts(stage);
  setUpCard(stage);
  setUpProvenance(store);
  setUpBeatTheLine(stage);
  steadyBoxes(stage);
  bindControls(store);
  selectOnEntry(byId("workspace"));
  setUpShowMenu();
  setUpModelMenu(fits);
  setUpWeightsMenu(store);
  setUpTabs(store);
  const loadSocket = lazyPart(import.meta.resolve("./fit/drag-socket.js"), ({ setUpDragSocket }) =>
    setUpDragSocket(fits),
  );
  // Without it a drag is only less smooth, so a failure is not reported.
  if (!isPublished())
    loadWhen(
      store,
      () => fits.pace.isSlow,
      () => loadSocket().catch(() => {}),
    );
  const loadPanels = lazyPart(import.meta.resolve("./tabs/panels.js"), ({ setUpPanels }) =>
    setUpPanels(stage),
  );
  // The Data tab keeps computed columns up to date, even while it is closed.
  loadWhen(store, ({ tab, columns }) => tab || columns.some(isComputed), loadPanels);
  // Whoever has made a change can then see their table, even if the server goes down. A tab reports a failure.
  store.onSettled(() => store.canUndo && loadPanels().catch(() => {}));
  return { store, fits, shown, stage, loadPanels };
}
