/** How long this device takes to show a reply, and what a drag should therefore wait for or leave out. */

import { FRAME_MS } from "../../common/feed.js";

/** The weight of the newest timing in the running average. */
const NEWEST_WEIGHT = 0.3;
/** Timing has a cost of its own, so most replies are not timed. The first few are, to learn the device's speed. */
const TIMED_EVERY_MS = 200;
const ALWAYS_TIMED = 5;
/** One long pause must not make a drag wait for a slow network. */
const LONGEST_COUNTED_MS = 2 * FRAME_MS;
/** A device that takes longer than this to show a reply has too little of a screen refresh left. */
const SLOW_DEVICE_MS = 6;
/** This is still faster than anyone reads. */
const WORDS_EVERY_MS = 200;

export class Pace {
  /** Our scripts, and then the browser's styles, layout and paint. */
  #showingMs = 0;
  #timedAt = 0;
  #timings = 0;
  /** @type {(() => void) | null} */
  #keptMove = null;
  #moveTimer = 0;

  /**
   * @param {import("../../scene/store.js").Store} store
   * @param {import("../../common/feed.js").Feed<Scene, "ui/frame">} feed
   */
  constructor(store, feed) {
    this.store = store;
    this.feed = feed;
  }

  /**
   * How long a moved point may wait for its line. A picture without the new line would delay the next reply,
   * so a slower device waits longer.
   */
  get patienceMs() {
    return FRAME_MS + 2 * this.#showingMs;
  }

  get isSlow() {
    return this.#showingMs > SLOW_DEVICE_MS;
  }

  get repliesAreQuick() {
    return this.feed.roundTripMs < this.patienceMs;
  }

  /** @param {() => void} show puts a reply on the page */
  time(show) {
    const began = performance.now();
    const isDue = this.#timings < ALWAYS_TIMED || began - this.#timedAt > TIMED_EVERY_MS;
    if (!this.store.gestureStart || !isDue) return show();
    this.#timings++;
    this.#timedAt = began;
    let scriptMs = 0;
    requestAnimationFrame(() => {
      const paintBegan = performance.now();
      setTimeout(() => {
        const taken = Math.min(scriptMs + performance.now() - paintBegan, LONGEST_COUNTED_MS);
        this.#showingMs += (taken - this.#showingMs) * NEWEST_WEIGHT;
      });
    });
    show();
    scriptMs = performance.now() - began;
  }

  /**
   * While a quick reply is on its way, a slow device keeps only the newest move. The picture is waiting for
   * that reply, so making each move would only delay it.
   * @param {() => void} move
   */
  move(move) {
    this.#keptMove = move;
    if (this.isSlow && this.repliesAreQuick && this.feed.isWaiting)
      this.#moveTimer ||= setTimeout(() => this.catchUp(), this.patienceMs);
    else this.catchUp();
  }

  /** Makes the move that was kept, if there is one. */
  catchUp() {
    const move = this.#keptMove;
    clearTimeout(this.#moveTimer);
    this.#moveTimer = 0;
    this.#keptMove = null;
    move?.();
  }

  /**
   * Words cost more to lay out than the marks and the numbers. In a drag on a slow device, those that quote no
   * statistic change less often.
   * @param {() => void} show brings some words up to date
   * @returns {() => void} to be called in its place
   */
  forWords(show) {
    let timer = 0;
    let shownAt = 0;
    const showNow = () => {
      clearTimeout(timer);
      timer = 0;
      shownAt = performance.now();
      show();
    };
    this.store.subscribe(() => timer && !this.store.gestureStart && showNow());
    return () => {
      const canWait = this.store.gestureStart && this.isSlow && performance.now() - shownAt < WORDS_EVERY_MS;
      // Words that change with a reply share its picture. The timer is for a pointer that has stopped.
      if (canWait) timer ||= setTimeout(showNow, 1.5 * WORDS_EVERY_MS);
      else showNow();
    };
  }
}
