/** Shows a link's points while Python starts. They cannot be changed yet, because only Python can check a scene. */

import { byId, embedded, findAll, html, setText } from "../common/dom.js";
import { fragment, unpack } from "../common/packing.js";
import { MainPlot } from "../sandbox/stage/main-plot.js";
import { NO_FRAME, paintPicture } from "../sandbox/stage/picture.js";
import { ResidualPlot } from "../sandbox/stage/residual-plot.js";
import { SCENE_PARAMETER } from "../scene/links.js";

/** These do nothing until the page has opened the link. */
const WAITING = '.actions button:not([data-opens="help"]), main button:not(.define, dialog *, #notices *)';

/** @param {Promise<unknown>} opened settles when the page has opened the link itself */
export async function showLinkedPoints(opened) {
  const area = html("div", { id: "linked-points", class: "area" });
  byId("stage").append(area);
  const buttons = findAll(WAITING, HTMLButtonElement);
  for (const button of buttons) button.inert = true;
  const handOver = () => {
    area.remove();
    for (const button of buttons) button.inert = false;
  };
  opened.then(handOver, handOver);
  const stored = /** @type {Scene} */ (await unpack(fragment().get(SCENE_PARAMETER) ?? ""));
  /** @type {Scene} */
  const blank = embedded("blank-scene");
  const scene = {
    ...blank,
    ...stored,
    model: { ...blank.model, ...stored.model },
    view: Object.assign({ ...blank.view, x: null, y: null }, stored.view),
    changes: blank.changes,
    layers: [],
    guess: null,
  };
  if (!area.isConnected || !stored.columns) return;
  setText(byId("scene-title"), stored.title ?? "");
  const plots = { plot: new MainPlot(area), residualPlot: new ResidualPlot(html("div")) };
  plots.plot.followSize(() => {
    try {
      if (area.isConnected) paintPicture(plots, { scene, frame: NO_FRAME });
    } catch {
      // The link is damaged, and the page will say so.
    }
  });
}
