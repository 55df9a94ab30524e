/** The tabs that the server writes. Each is refreshed when the scene settles, and dimmed until then. */

import { explain, report } from "../../common/api.js";
import { byId, html, setAttributes, within } from "../../common/dom.js";
import { Feed } from "../../common/feed.js";
import { morph } from "../../common/morph.js";
import { drawFigures } from "../../common/plots.js";
import { setPredictors } from "../../scene/columns.js";
import { rowCount, select, toggleSelected } from "../../scene/rows.js";
import { changeSetting } from "../../scene/settings.js";
import { weighByFormula } from "../../scene/weighting.js";
import { fitRequest } from "../fit/fits.js";
import { linkFigures } from "./linking.js";

/** Up to this many rows, a live tab is refreshed during a drag. */
const LIVE_ROWS = 500;

/** @typedef {{scene: Scene, options: Record<string, string>}} Question options are the tab's own, such as its sort order */

/**
 * @param {import("../stage/stage.js").Stage} stage
 * @param {HTMLElement} content
 */
export function setUpServedPanel(stage, content) {
  const { store } = stage;
  const name = content.dataset.served ?? "";
  /** @type {Question | null} */
  let asked = null;
  /** @type {Scene | null} */
  let shown = null;
  /** @type {Record<string, string>} */
  let options = {};
  /** @type {Element | null} */
  let pressed = null;
  const markBusy = () => setAttributes(content, { "aria-busy": String(shown !== store.scene) });

  /** @type {Feed<Question, `ui/panel/${string}`>} */
  const feed = new Feed(`ui/panel/${name}`, {
    body: ({ scene, options }) => ({ scene: fitRequest(scene), ...options }),
    async onReply(markup, { scene }) {
      holdStill(pressed, () => morph(content, markup));
      pressed = null;
      shown = scene;
      await drawFigures(content).catch(report);
      linkFigures(content, stage);
      markBusy();
      content.dispatchEvent(new Event("shown"));
    },
    onFailure(error) {
      content.replaceChildren(html("p", { class: "reason" }, explain(error)));
      content.removeAttribute("aria-busy");
    },
  });

  function refresh() {
    const { scene } = store;
    if (scene.tab !== name) asked = null;
    else if (asked?.scene !== scene || asked.options !== options) asked = { scene, options };
    feed.want(asked);
  }
  store.onSettled(refresh);
  store.subscribe((scene) => {
    if (scene.tab !== name) return;
    markBusy();
    if (!asked || ("live" in content.dataset && rowCount(scene) <= LIVE_ROWS)) refresh();
  });

  // A button or a field in the server's HTML says what it does in data attributes.
  content.addEventListener("click", (event) => {
    const { apply, selects, toggles, predictors, weights, option, goesTo } =
      within(event, "button, input")?.dataset ?? {};
    if (toggles) pressed = within(event, "input");
    if (goesTo) byId(goesTo).focus();
    if (option) {
      options = { ...options, ...JSON.parse(option) };
      refresh();
    }
    // A button that names rows or a remedy is wrong once the data have changed.
    if (shown?.columns !== store.scene.columns) return;
    if (selects) store.adjust(select(JSON.parse(selects)));
    if (toggles) store.adjust(toggleSelected(Number(toggles)));
    if (predictors) store.edit(setPredictors(JSON.parse(predictors)));
    if (weights) store.edit(weighByFormula(JSON.parse(weights)));
    if (apply) {
      const settings = Object.entries(JSON.parse(apply));
      store.edit((scene) =>
        settings.reduce((next, [path, value]) => changeSetting(path, value)(next), scene),
      );
    }
  });
}

/**
 * Keeps what the user has just pressed under their finger, whatever grows above it.
 * @param {Element | null} anchor
 * @param {() => void} change
 */
function holdStill(anchor, change) {
  const top = anchor?.getBoundingClientRect().top ?? 0;
  change();
  for (const scroller of anchor?.isConnected ? [byId("panels"), window] : []) {
    scroller.scrollBy(0, Number(anchor?.getBoundingClientRect().top) - top);
  }
}
