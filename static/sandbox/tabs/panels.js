/** What the tabs hold. The first screen has no tab open, so this is loaded later. */

import { findAll } from "../../common/dom.js";
import { setUpTable } from "./data.js";
import { setUpHypothesis } from "./hypothesis.js";
import { linkTables } from "./linking.js";
import { setUpPredict } from "./predict.js";
import { setUpServedPanel } from "./served.js";

/** @param {import("../stage/stage.js").Stage} stage */
export function setUpPanels(stage) {
  setUpTable(stage.store);
  setUpPredict(stage);
  setUpHypothesis(stage.store);
  linkTables(stage);
  for (const content of findAll("[data-served]", HTMLElement)) setUpServedPanel(stage, content);
}
