/** A small copy of the stage, which shows what each change in the preview does to the fit. */

import { html, setText } from "../common/dom.js";
import { counted } from "../common/numbers.js";
import { MainPlot } from "../sandbox/stage/main-plot.js";

export class PreviewPlot {
  #area = html("div", { class: "area", role: "img" });
  #plot = new MainPlot(this.#area);
  #axes = html("p", { class: "aside" });
  #fit = html("p", { role: "status" });
  figure = html("figure", {}, this.#axes, this.#area, html("figcaption", {}, this.#fit));
  #rows = "";

  /** @param {import("../sandbox/fit/fits.js").Fits} fits */
  constructor(fits) {
    this.fits = fits;
    // Only the stage itself may have these names.
    this.#plot.clip.remove();
    this.#area.querySelector("[data-testid]")?.removeAttribute("data-testid");
    this.#plot.followSize(() => this.#paint());
    fits.subscribe(() => this.#paint());
  }

  /** @param {ImportTable} table */
  follow({ preview, lines }) {
    this.figure.hidden = Boolean(preview?.problem);
    this.#rows = counted(lines.length, "row");
    this.#paint();
  }

  #paint() {
    const { answer, current } = this.fits;
    // Out of the page the plot has no styles. It is measured again just after it comes back.
    if (!this.figure.isConnected || Number.isNaN(this.#plot.size.radius)) return;
    this.figure.toggleAttribute("data-stale", !current);
    if (!answer || !current) return;
    const { scene, frame } = answer;
    const [x, y] = frame.titles;
    this.#plot.measure(scene, frame);
    this.#plot.paintGrid();
    this.#plot.paintCurve(frame.curve);
    this.#plot.dots.paint({
      excluded: scene.excluded,
      groups: frame.groups?.codes,
      marked: { selected: [] },
    });
    this.#area.ariaLabel = `Scatter plot of ${y} against ${x}`;
    setText(this.#axes, `${y} against ${x}, ${this.#rows}`);
    setText(this.#fit, frame.equation ?? frame.sentence);
  }
}
