/** Fetches a run in short parts, one request at a time, so that a newer run can replace it, and Stop works. */

import { ask, Refusal } from "../common/api.js";
import { samplesKey, sourceOf } from "./run.js";

/** How long to fetch samples before the figures are redrawn. */
const DRAWING_MS = 400;
const RETRY_MS = 1500;

/** @typedef {{run: Run, scene: Scene | null}} Wanted */

export class Runner {
  /** @type {Wanted | null} */
  #wanted = null;
  #working = false;
  /** The samples of a long run, as the server packed them. */
  #held = {
    key: "",
    scene: /** @type {Scene | null} */ (null),
    parts: /** @type {string[]} */ ([]),
    drawn: 0,
  };

  /** @param {import("./results.js").Results} results */
  constructor(results) {
    this.results = results;
  }

  /**
   * @param {Run} run
   * @param {Scene | null} scene the stage's
   */
  async start(run, scene) {
    this.#wanted = { run, scene: sourceOf(run) === "stage" ? scene : null };
    if (this.#working) return;
    this.#working = true;
    for (let done = null; done !== this.#wanted; ) {
      /** @type {Wanted} */
      const wanted = this.#wanted;
      try {
        await this.#complete(wanted);
        done = wanted;
      } catch (error) {
        this.results.failed(error);
        if (error instanceof Refusal) done = wanted;
        else await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
    this.#working = false;
    this.results.idle();
  }

  /** @param {Wanted} wanted */
  async #complete(wanted) {
    const { run, scene } = wanted;
    const key = samplesKey(run);
    if (key !== this.#held.key || scene !== this.#held.scene)
      this.#held = { key, scene, parts: [], drawn: 0 };
    const held = this.#held;
    const keep = (/** @type {{part: string | null, drawn: number}} */ { part, drawn }) => {
      if (!part) return;
      held.parts.push(part);
      held.drawn = drawn;
      if (wanted === this.#wanted) this.results.progress(drawn, run.count);
    };

    this.results.waiting();
    while (wanted === this.#wanted) {
      /** @type {RunView} */
      const view = await ask("ui/simulate/view", { ...wanted, parts: held.parts });
      keep(view);
      await this.results.show(view, run);
      if (!view.part) return;
      const until = performance.now() + DRAWING_MS;
      while (wanted === this.#wanted && held.drawn < run.count && performance.now() < until) {
        keep(await ask("ui/simulate/part", { ...wanted, start: held.drawn }));
      }
    }
  }
}
