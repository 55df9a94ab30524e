/** Freeze and reveal: the line and the numbers stay as they are while points move, until they are revealed. */

import { byId, changeDetector, findAll, setAttributes, setText } from "../common/dom.js";
import { announce } from "../common/notices.js";
import { axesOf, keepFrame, UNKNOWN } from "./frozen-frame.js";

export class Freeze {
  #axes = "";
  #key = 0;
  onChange = () => {};

  /** @param {import("../sandbox/workspace.js").Sandbox} sandbox */
  constructor(sandbox) {
    this.sandbox = sandbox;
    byId("figure").append(byId("frozen-badge"));
    const otherData = changeDetector();
    sandbox.store.subscribe((scene) => {
      const replaced = otherData(scene.title) && !this.frozen;
      if (sandbox.shown.before && (replaced || axesOf(scene) !== this.#axes)) this.clear();
    });
  }

  get frozen() {
    return this.sandbox.shown.frozen;
  }

  /** What `keptFrame` finds the frozen frame by; false while nothing is frozen. */
  get key() {
    return this.frozen && this.#key;
  }

  async toggle() {
    if (this.frozen) return this.reveal();
    const { fits, store } = this.sandbox;
    this.hold(await fits.whenCurrent(), store.scene);
  }

  /**
   * @param {Frame} frame
   * @param {Scene} scene the one that the frame is for
   */
  hold(frame, scene) {
    this.#axes = axesOf(scene);
    this.#key = keepFrame(frame);
    this.#show({ frame });
    announce("The line and the numbers are frozen.");
  }

  async reveal() {
    const { shown, fits } = this.sandbox;
    const { before } = shown;
    const after = await fits.whenCurrent();
    if (!before || before !== shown.before || !this.frozen) return;
    this.#show({ ...before, revealedAt: performance.now() });
    announce(`Before: ${before.frame.equation ?? "no line"}. Now: ${after.equation ?? after.sentence}`);
  }

  clear() {
    this.#show(null);
  }

  /** @param {import("../sandbox/fit/shown.js").Before | null} before */
  #show(before) {
    this.sandbox.shown.setBefore(before);
    setAttributes(document.body, { "data-frozen": this.frozen });
    setText(byId("freeze"), this.frozen ? "Reveal" : "Freeze");
    const was = (/** @type {string | undefined} */ text) =>
      !this.frozen && text && text !== UNKNOWN ? `was ${text}` : "";
    const { equation, readouts = {} } = before?.frame ?? {};
    setText(byId("equation-before"), equation ? was(equation) : "");
    for (const readout of findAll("[data-readout]", HTMLElement)) {
      const key = readout.dataset.readout ?? "";
      setText(readout.children[2], was(readouts[key] ?? readouts[`uncentred_${key}`]));
    }
    this.onChange();
  }
}
