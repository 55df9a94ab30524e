/** Fetches the influence map for the stage, and shows its colour scale. */

import { byId, html } from "../../common/dom.js";
import { Feed } from "../../common/feed.js";
import { sameExceptRow } from "../../scene/rows.js";
import { rangesOf } from "../../scene/view.js";
import { weightCells } from "../../scene/weighting.js";
import { fitRequest } from "../fit/fits.js";

/**
 * Whether two scenes have the same data for the map, which does not depend on the selected point's position.
 * @param {Scene} a
 * @param {Scene} b
 */
function sameData(a, b) {
  const moving = a.selected.length === 1 ? a.selected[0] : -1;
  const weights = (/** @type {Scene} */ s) => [s.weighting, weightCells(s, moving)];
  const facts = (/** @type {Scene} */ s) =>
    JSON.stringify([s.x, s.y, s.model, s.view.axes, s.options.map, s.selected, s.excluded, weights(s)]);
  return facts(a) === facts(b) && sameExceptRow(a, b, moving);
}

/** @param {import("../stage/stage.js").Stage} stage */
export function setUpMap(stage) {
  const key = byId("map-key");
  /** @type {Scene | null} */
  let asked = null;

  /** @param {InfluenceMap | null} map */
  function show(map) {
    stage.map = map;
    const { title = "", shades = [], steps = [] } = map ?? {};
    const ramp = shades.map((shade, i) => html("span", { class: shade }, html("span", {}, steps[i] ?? "")));
    // While the next map is on its way the key keeps its room, so that the cards below do not jump.
    key.classList.toggle("awaited", !map);
    if (map) key.replaceChildren(html("p", {}, title), html("div", { class: "ramp" }, ...ramp));
    else if (!asked) key.replaceChildren();
    stage.repaint();
  }

  /** @type {Feed<Scene, "ui/map">} */
  const feed = new Feed("ui/map", {
    body: fitRequest,
    onReply: (map, scene) => asked && sameData(scene, asked) && show(map),
  });

  stage.store.subscribe((scene) => {
    // The map would give away the fit while Beat the line hides it.
    const wanted = scene.layers.includes("influence_map") && (scene.guess?.revealed ?? true);
    const same = wanted && asked && sameData(asked, scene);
    if (same && asked && String(rangesOf(asked)) === String(rangesOf(scene))) return;
    const cleared = asked && !same;
    asked = wanted ? scene : null;
    if (cleared) show(null);
    feed.want(asked);
  });
}
