/** The server's frame for the scene, and whether what is on screen is still current. */

import { Refusal } from "../../common/api.js";
import { Feed } from "../../common/feed.js";
import { dismiss, notify } from "../../common/notices.js";
import { isPublished } from "../../common/places.js";
import { trimForFit } from "../../scene/columns.js";
import { rowCount } from "../../scene/rows.js";
import { pinView } from "../../scene/view.js";
import { DragBody, FEWEST_ROWS } from "./drag-body.js";
import { Pace } from "./pace.js";

const STALE_AFTER_MS = 300;
const SILENT_AFTER_MS = 4000;
const UNREACHABLE =
  "The server is not answering, so the numbers are out of date. Your points are kept. Retrying…";

/**
 * The scene as it is sent to be fitted.
 * @param {Scene} scene
 */
export const fitRequest = (scene) => trimForFit(pinView(scene));

/** @type {(one: Scene, other: Scene) => boolean} Opening a tab or selecting a first point leaves the frame true. */
const staysTrue = (one, other) =>
  Object.entries(one).every(
    ([field, value]) =>
      field === "tab" ||
      (field === "selected" && !one.selected.length) ||
      value === Reflect.get(other, field),
  );

export class Fits {
  /** @type {Answer | null} The newest answer, which may be for an earlier scene. */
  answer = null;
  stale = false;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {number[]} */
  #timers = [];

  /** @param {import("../../scene/store.js").Store} store */
  constructor(store) {
    this.store = store;
    const dragBody = new DragBody();
    /** @type {Feed<Scene, "ui/frame">} */
    this.feed = new Feed("ui/frame", {
      body(scene) {
        const dragging =
          store.gestureStart && store.gestureStart.columns !== scene.columns && scene.selected.length === 1;
        return dragging && rowCount(scene) >= FEWEST_ROWS
          ? dragBody.of(fitRequest(scene))
          : fitRequest(scene);
      },
      onReply: (frame, scene) => {
        this.pace.catchUp();
        this.pace.time(() => this.#receive({ frame, scene }));
      },
      isPaced: () => store.gestureStart !== null && this.pace.isSlow,
      onFailure: (error) => this.#markStale(error instanceof Refusal ? error.message : UNREACHABLE),
    });
    /** @type {Pace} */
    this.pace = new Pace(store, this.feed);
    store.subscribe((scene) => {
      this.feed.want(scene);
      this.#startStaleTimers();
    });
  }

  /** @param {Frame | null} frame the scene's, if it came with the page */
  begin(frame) {
    if (frame) this.#receive({ frame, scene: this.store.scene });
  }

  get current() {
    return this.answer?.scene === this.store.scene;
  }

  /** @param {() => void} listener called for each answer, and when the numbers go stale */
  subscribe(listener) {
    this.#listeners.add(listener);
  }

  /** @returns {Promise<Frame>} the frame for the scene as it then stands */
  whenCurrent() {
    return new Promise((resolve) => {
      const check = () => {
        if (!this.answer || !this.current) return;
        this.#listeners.delete(check);
        resolve(this.answer.frame);
      };
      this.#listeners.add(check);
      check();
    });
  }

  /** @param {Answer} answer */
  #receive(answer) {
    this.answer = answer;
    // A late answer for an earlier scene does not make the numbers current again.
    this.stale &&= !this.current && !this.store.gestureStart;
    dismiss("connection");
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    this.#startStaleTimers();
    for (const listener of this.#listeners) listener();
  }

  #startStaleTimers() {
    if (this.#timers.length || (this.answer && staysTrue(this.answer.scene, this.store.scene))) return;
    this.#timers = [setTimeout(() => this.#markStale(), STALE_AFTER_MS)];
    // A published site has no server, and says for itself why an answer is late.
    if (!isPublished()) this.#timers.push(setTimeout(() => this.#markStale(UNREACHABLE), SILENT_AFTER_MS));
  }

  /** @param {string} [message] */
  #markStale(message) {
    if (message) {
      for (const timer of this.#timers) clearTimeout(timer);
      notify(message, { key: "connection", sticky: true });
    }
    this.stale = true;
    for (const listener of this.#listeners) listener();
  }
}
