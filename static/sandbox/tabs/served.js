/** The tabs that the server writes. Each is refreshed when the scene settles, and dimmed until then. */

import { explain, report } from "../../common/api.js";
import { byId, html, setAttributes, within } from "../../common/dom.js";
import { Feed } from "../../common/feed.js";
import { morph } from "../../common/morph.js";
import { drawFigures } from "../../common/plots.js";
import { setPredictors } from "../../scene/columns.js";
import { readField } from "../../scene/fields.js";
import { rowCount, select, toggleSelected } from "../../scene/rows.js";
import { changeSetting, predictAt, setView } from "../../scene/settings.js";
import { extent, rangeAround, rangesOf } from "../../scene/view.js";
import { fitRequest } from "../fit/fits.js";
import { linkFigures } from "./linking.js";

/** Up to this size the lighter tabs keep up with a drag. */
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
  /** @type {Element | null} */
  let typedIn = null;
  const markBusy = () => setAttributes(content, { "aria-busy": String(shown !== store.scene) });

  /** @type {Feed<Question, `ui/panel/${string}`>} */
  const feed = new Feed(`ui/panel/${name}`, {
    body: ({ scene, options }) => ({ scene: fitRequest(scene), ...options }),
    async onReply(markup, { scene }) {
      holdStill(pressed, () => morph(content, markup));
      if (typedIn) typedIn.closest("section")?.scrollIntoView({ block: "nearest" });
      [pressed, typedIn] = [null, null];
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
    const { apply, selects, toggles, predictors, option, goesTo } =
      within(event, "button, input")?.dataset ?? {};
    if (toggles) pressed = within(event, "input");
    if (goesTo) byId(goesTo).focus();
    if (option) {
      options = { ...options, ...JSON.parse(option) };
      refresh();
    }
    // Rows and remedies belong to the data that they were worked out for.
    if (shown?.columns !== store.scene.columns) return;
    if (selects) store.adjust(select(JSON.parse(selects)));
    if (toggles) store.adjust(toggleSelected(Number(toggles)));
    if (predictors) store.edit(setPredictors(JSON.parse(predictors)));
    if (apply) {
      const settings = Object.entries(JSON.parse(apply));
      store.edit((scene) =>
        settings.reduce((next, [path, value]) => changeSetting(path, value)(next), scene),
      );
    }
  });
  content.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    if (target.dataset.at) {
      const position = Number(target.dataset.at);
      const { kind } = store.scene.columns[store.scene.x[position]];
      const value = target instanceof HTMLInputElement ? readField(target, kind) : target.value;
      if (value !== undefined) store.edit(predictAt(position, value));
    }
    if (target instanceof HTMLInputElement && "reading" in target.dataset) {
      const value = readField(target, store.scene.columns[store.scene.y].kind);
      if (value !== undefined) store.edit(changeSetting("query.reading", value));
    }
    if (name !== "predict") return;
    typedIn = target;
    bringIntoView(stage);
  });
  for (const type of ["pointermove", "focusin", "pointerleave", "focusout"]) {
    content.addEventListener(type, (event) => {
      const part =
        ["pointermove", "focusin"].includes(type) && within(event, "[data-lights]")?.dataset.lights;
      const centre = part && within(event, "[data-centre]")?.dataset.centre;
      stage.highlight = part && centre ? { part, centre: JSON.parse(centre) } : null;
      stage.repaint();
    });
  }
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

/**
 * Widens the view to a typed prediction or reading that lies outside it.
 * @param {import("../stage/stage.js").Stage} stage
 */
async function bringIntoView({ store, fits }) {
  const { marks = [] } = await fits.whenCurrent();
  const asked = marks.filter(({ role }) => ["predicted", "calibrated"].includes(role));
  const [x, y] = rangesOf(store.scene).map((range, axis) => {
    const places = asked.flatMap((mark) => (axis ? mark.y : mark.x)).filter((place) => place !== null);
    const [low, high] = extent([...places, ...range]);
    const around = rangeAround([low, high]);
    return /** @type {Pair} */ ([
      low < range[0] ? around[0] : range[0],
      high > range[1] ? around[1] : range[1],
    ]);
  });
  if (asked.length && !store.gestureStart) store.adjust(setView(x, y));
}
