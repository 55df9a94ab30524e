/** Shows what the server sends, how far a run has got, and which sample is on show. */

import { explain, Refusal } from "../common/api.js";
import { byId, find, findAll, setAttributes, setText } from "../common/dom.js";
import { morph } from "../common/morph.js";
import { announce, dismiss, notify } from "../common/notices.js";
import { withCommas } from "../common/numbers.js";
import { drawFigures } from "../common/plots.js";
import { showInField } from "../scene/fields.js";

export class Results {
  #page = byId("simulation");
  #results = byId("results");
  #progress = byId("progress");
  #clickable = new WeakSet();
  /** The samples in the figures, and the most that these data allow. */
  drawn = 0;
  most = 0;
  /** The samples fetched, which in a long run is ahead of the figures. */
  fetched = 0;
  defined = true;
  /** @type {Run | null} The run on show. */
  run = null;

  /** @param {{onSample: (number: number) => void, onShown: () => void}} listeners */
  constructor(listeners) {
    this.listeners = listeners;
  }

  /** What is on show is for an earlier run. */
  waiting() {
    this.fetched = 0;
    setAttributes(this.#page, { "aria-busy": "true", "data-waiting": true });
  }

  /**
   * @param {number} drawn
   * @param {number} count
   */
  progress(drawn, count) {
    this.fetched = drawn;
    Object.assign(find("progress", HTMLProgressElement), { max: count, value: drawn });
    this.#showProgressBar(true);
  }

  /**
   * @param {RunView} view
   * @param {Run} run
   */
  async show(view, run) {
    dismiss("error");
    morph(this.#results, view.html);
    this.run = run;
    this.drawn = view.drawn;
    this.most = view.most;
    this.defined = !this.#results.querySelector(".empty");
    this.#showSample(Math.min(run.shown ?? view.drawn, view.drawn));
    const at = this.#results.querySelector("[data-at]")?.getAttribute("data-at") ?? "";
    setText(byId("at-value"), at);
    setAttributes(find("[name=at]", HTMLInputElement), { "aria-valuetext": at !== "" && at });
    this.listeners.onShown();
    setAttributes(this.#page, { "data-waiting": false });
    await drawFigures(this.#results);
    this.#listenToFigures();
  }

  /** @param {unknown} error */
  failed(error) {
    const refused = error instanceof Refusal;
    notify(refused ? explain(error) : "The server is not answering. Retrying…", {
      key: "error",
      sticky: true,
    });
    setAttributes(this.#page, { "data-waiting": true });
    if (!refused) return;
    this.#results.replaceChildren();
    this.defined = false;
    this.most = 0;
    this.listeners.onShown();
  }

  idle() {
    this.#showProgressBar(false);
    setAttributes(this.#page, { "aria-busy": "false" });
    announce(document.getElementById("finding")?.textContent?.replace(/\s+/g, " ").trim() ?? "");
  }

  /**
   * The progress bar lies over the Draw buttons, so focus passes between them and Stop.
   * @param {boolean} running
   */
  #showProgressBar(running) {
    if (this.#progress.hidden !== running) return;
    const draws = find(".draws", HTMLElement);
    const focused = (running ? draws : this.#progress).contains(document.activeElement);
    this.#progress.hidden = !running;
    draws.inert = running;
    if (focused) (running ? byId("stop") : find("[data-draw]", HTMLElement)).focus();
  }

  /** @param {number} number */
  #showSample(number) {
    const field = find("#shown", HTMLInputElement);
    setAttributes(field, { "data-most": this.drawn });
    showInField(field, String(number));
    setText(byId("drawn"), withCommas(this.drawn));
    setAttributes(byId("previous"), { "aria-disabled": String(number <= 1) });
    setAttributes(byId("next"), { "aria-disabled": String(number >= this.drawn) });
  }

  #listenToFigures() {
    for (const figure of findAll("[data-figure]", HTMLElement, this.#results)) {
      if (this.#clickable.has(figure)) continue;
      this.#clickable.add(figure);
      /** @type {PlotlyElement} */ (figure).on("plotly_click", ({ points }) => {
        const number = points[0]?.customdata;
        if (typeof number === "number") this.listeners.onSample(number);
      });
    }
  }
}
