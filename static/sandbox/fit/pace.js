/** How long this device takes to paint a picture, and so whether a drag does best to wait for each reply. */

import { FRAME_MS } from "../../common/feed.js";

/** The weight of the newest picture in the running average. */
const NEWEST_WEIGHT = 0.3;

export class Pace {
  /** The time of the browser's own work on a picture: styles, layout and paint. */
  #paintMs = 0;

  /** @param {import("../../common/feed.js").Feed<Scene, "ui/frame">} feed */
  constructor(feed) {
    this.feed = feed;
  }

  /**
   * How long a moved point may wait for its line. A picture without the new line would delay the next reply,
   * so a slower device waits longer.
   */
  get patienceMs() {
    return FRAME_MS + 3 * this.#paintMs;
  }

  get repliesAreQuick() {
    return this.feed.roundTripMs < this.patienceMs;
  }

  /** Whether painting leaves too little of a screen refresh for the rest of the work. */
  get deviceIsSlow() {
    return this.#paintMs > FRAME_MS / 3;
  }

  /** Times the picture that the browser paints next. */
  timeNextPicture() {
    requestAnimationFrame(() => {
      const began = performance.now();
      setTimeout(() => {
        // One long pause must not make the drag wait for a slow network.
        const taken = Math.min(performance.now() - began, FRAME_MS);
        this.#paintMs += (taken - this.#paintMs) * NEWEST_WEIGHT;
      });
    });
  }
}
