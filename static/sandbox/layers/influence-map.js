/** The influence map, under the grid. It is its own layer, so that a drag never repaints it. */

import { byId, changeDetector, find, html } from "../../common/dom.js";
import { Feed } from "../../common/feed.js";
import { sameExceptRow } from "../../scene/rows.js";
import { rangesOf } from "../../scene/view.js";
import { fitRequest } from "../fit/fits.js";
import { pathOf } from "../stage/curves.js";
import { paintPaths } from "../stage/shapes.js";

/**
 * Whether two scenes have the same data for the map, which never includes where the selected point is.
 * @param {Scene} a
 * @param {Scene} b
 */
function sameData(a, b) {
  const facts = (/** @type {Scene} */ s) =>
    JSON.stringify([s.x, s.y, s.model, s.view.axes, s.options.map, s.selected, s.excluded]);
  const moving = a.selected.length === 1 ? a.selected[0] : -1;
  return facts(a) === facts(b) && sameExceptRow(a, b, moving);
}

/** @param {import("../stage/stage.js").Stage} stage */
export function setUpMap(stage) {
  const [layer, key] = [find("#map", SVGSVGElement), byId("map-key")];
  const needsPaint = changeDetector();
  /** @type {{map: InfluenceMap, scene: Scene} | null} */
  let shown = null;
  /** @type {Scene | null} */
  let asked = null;

  /** @param {typeof shown} next */
  function show(next) {
    shown = next;
    const { title = "", marks = [], shades = [], steps = [] } = next?.map ?? {};
    stage.extraLegend = marks;
    const ramp = shades.map((shade, i) => html("span", { class: shade }, html("span", {}, steps[i] ?? "")));
    // While the next map is on its way the key keeps its room, so that the cards below do not jump.
    key.classList.toggle("awaited", !next);
    if (next || !asked)
      key.replaceChildren(...(next ? [html("p", {}, title), html("div", { class: "ramp" }, ...ramp)] : []));
    stage.repaint();
  }

  /** @type {Feed<Scene, "ui/map">} */
  const feed = new Feed("ui/map", {
    body: fitRequest,
    onReply: (map, scene) => asked && sameData(scene, asked) && show({ map, scene }),
    onFailure: () => {},
  });

  stage.store.subscribe((scene) => {
    // It would give away a fit that is hidden.
    const wanted = scene.layers.includes("influence_map") && (scene.guess?.revealed ?? true);
    const same = wanted && asked && sameData(asked, scene);
    if (same && asked && String(rangesOf(asked)) === String(rangesOf(scene))) return;
    const cleared = asked && !same;
    asked = wanted ? scene : null;
    if (cleared) show(null);
    feed.want(asked);
  });

  stage.afterPaint(() => {
    const { x, y } = stage.plot.scales;
    if (!needsPaint(shown, ...x.range, ...y.range, x.length, y.length)) return;
    const paths = (shown?.map.marks ?? []).map(
      (mark) => /** @type {[string, string]} */ ([mark.role, pathOf(mark, { x, y })]),
    );
    // Hatching tells a fall from a rise without colour.
    const hatched = paths.filter(([role]) => role.startsWith("map-down")).map(([, path]) => path);
    paintPaths(find("g", SVGGElement, layer), [
      ...paths.filter(([role]) => role.startsWith("map")),
      ["map-hatch", hatched.join("")],
      ...paths.filter(([role]) => !role.startsWith("map")),
    ]);
  });
}
