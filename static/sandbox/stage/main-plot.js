/** The plot of y against x, with its fitted curve, its handles and the influence map. */

import { changeDetector, setAttributes, svg } from "../../common/dom.js";
import { showsData } from "../../scene/columns.js";
import { stripsOnStage, xColumn } from "../../scene/groups.js";
import { clamp, Scale } from "../../scene/scale.js";
import { axisTransforms, TRANSFORMS } from "../../scene/transforms.js";
import { placesOf, rangesOf } from "../../scene/view.js";
import { markPaths, pathOf, px } from "./curves.js";
import { barHandles } from "./error-bars.js";
import { handlesOf } from "./handles.js";
import { Plot } from "./plot.js";
import { paintPaths, withHatching } from "./shapes.js";
import { StripScale } from "./strip-scale.js";

export class MainPlot extends Plot {
  #mapChanged = changeDetector();
  /** @type {import("./handles.js").Handle[]} */
  handles = [];
  #shades = svg("g");
  /** The map has an svg of its own, so that a drag never repaints it. */
  map = svg("svg", { class: "map", "aria-hidden": "true" }, this.#shades);
  #line = svg("path", { class: "fit", "data-testid": "fit-line" });
  #beyond = svg("path", { class: "fit beyond" });
  #solid = svg("rect", { y: 0, height: "100%" });
  clip = svg("clipPath", { id: "solid-range" }, this.#solid);

  /** @param {HTMLElement} area */
  constructor(area) {
    super(area);
    area.prepend(this.map);
    this.under.after(this.clip, this.#beyond, this.#line);
  }

  /** @type {(scene: Scene, frame: Frame) => void} Works out the scales, the points' places and the handles. */
  measure(scene, frame) {
    const { width, height, typeScale } = this.size;
    const [xRange, yRange] = rangesOf(scene, frame);
    const [xDates, yDates] = [xColumn(scene), scene.y].map(
      (column, axis) =>
        showsData(scene) &&
        scene.columns[column].kind === "date" &&
        axisTransforms(scene)[axis] === TRANSFORMS.none,
    );
    this.places = placesOf(scene, frame);
    const strips = stripsOnStage(scene);
    this.scales = {
      x: strips
        ? new StripScale(xRange, width, strips.names, typeScale)
        : new Scale(xRange, width, { dates: xDates, spacing: 56 * typeScale }),
      y: new Scale(yRange, height, { dates: yDates, spacing: 36 * typeScale, upward: true }),
    };
    this.handles = [...handlesOf(scene, frame, this.scales), ...barHandles(this, scene)];
    setAttributes(this.area, { "data-x-range": xRange.join(" "), "data-y-range": yRange.join(" ") });
  }

  /** @type {(curve?: Mark, solid?: Pair) => void} The curve is dashed outside the `solid` range of x. */
  paintCurve(curve, solid) {
    const { x } = this.scales;
    const d = curve ? pathOf(curve, this.scales) : "";
    const [left, right] = solid?.map((end) => clamp(x.pixel(end), 0, x.length)) ?? [0, x.length];
    setAttributes(this.#line, { d, "clip-path": solid ? "url(#solid-range)" : false });
    setAttributes(this.#beyond, { d: solid ? d : "" });
    setAttributes(this.#solid, { x: px(left), width: px(right - left) });
  }

  /** @param {InfluenceMap | null} [map] */
  paintMap(map) {
    const { x, y } = this.scales;
    if (this.#mapChanged(map, ...x.range, ...y.range, x.length, y.length))
      paintPaths(this.#shades, withHatching(markPaths(map?.marks ?? [], this.scales)));
  }
}
