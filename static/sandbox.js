/** Brings templates/workspace.html to life. The sandbox page and the lessons both mount it. */

import { byId } from "./common/dom.js";
import { bindControls } from "./controls/bindings.js";
import { selectOnEntry } from "./controls/fields.js";
import { setUpModelMenu } from "./controls/model-menu.js";
import { Fits } from "./fit/fits.js";
import { linkTables } from "./panels/linking.js";
import { setUpServedPanel } from "./panels/served.js";
import { setUpTable } from "./panels/table.js";
import { setUpTabs } from "./panels/tabs.js";
import { Store } from "./scene/store.js";
import { setUpBeatTheLine } from "./side/beat-the-line.js";
import { setUpCard } from "./side/card.js";
import { setUpProvenance } from "./side/provenance.js";
import { Summary } from "./side/summary.js";
import { Keyboard } from "./stage/keyboard.js";
import { setUpMap } from "./stage/map.js";
import { setUpPointing } from "./stage/pointing.js";
import { Stage } from "./stage/stage.js";

/** @typedef {ReturnType<typeof mountSandbox>} Sandbox */

/** @param {Scene} scene with every field, as the server gives it */
export function mountSandbox(scene) {
  const store = new Store(scene);
  const fits = new Fits(store);
  const stage = new Stage(store, fits);
  const summary = new Summary(fits);
  setUpPointing(stage);
  new Keyboard(stage);
  setUpMap(stage);
  setUpCard(stage);
  setUpProvenance(store);
  setUpBeatTheLine(stage);
  bindControls(store);
  selectOnEntry(byId("workspace"));
  setUpModelMenu(fits);
  setUpTabs(store);
  setUpTable(store);
  linkTables(stage);
  for (const name of ["influence", "inference", "diagnostics", "predict", "working"])
    setUpServedPanel(stage, name);
  return { store, fits, stage, summary };
}
