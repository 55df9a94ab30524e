/** Keeps one of the server's answers up to date: only the newest question is sent, and failures are retried. */

import { ask, Refusal } from "./api.js";

export const FRAME_MS = 16;
const MOST_IN_FLIGHT = 3;
/** A reply this much later than usual may be lost, so it no longer holds back the next request. */
const OVERDUE_MS = 700;
/** A request with no reply after this long is sent again. It is longer than the largest table takes. */
const LOST_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

/**
 * It waits for each reply before the next request, so a busy server receives fewer requests.
 * @template Question
 * @template {keyof Replies} Path
 */
export class Feed {
  /** @type {Question | null} */
  #wanted = null;
  /** @type {Question | null} */
  #asked = null;
  #sent = 0;
  #answered = 0;
  #inFlight = 0;
  #retryMs = FIRST_RETRY_MS;
  #waiting = false;
  #timer = 0;
  #sentThisFrame = false;
  /** A running average of the time that a reply takes. */
  roundTripMs = 0;

  /**
   * @param {Path} path
   * @param {object} handlers
   * @param {(question: Question) => unknown} handlers.body
   * @param {(reply: Replies[Path], question: Question) => void} handlers.onReply
   * @param {(error: unknown) => void} [handlers.onFailure]
   * @param {() => boolean} [handlers.isPaced] whether questions already come at most once a screen refresh
   */
  constructor(path, handlers) {
    this.path = path;
    this.handlers = handlers;
  }

  get isWaiting() {
    return this.#waiting;
  }

  /** @param {Question | null} question null stops asking */
  want(question) {
    this.#wanted = question;
    this.#send();
  }

  async #send() {
    const question = this.#wanted;
    if (question === null || question === this.#asked) return;
    if (this.#waiting || this.#sentThisFrame || this.#inFlight >= MOST_IN_FLIGHT) return;
    const ticket = ++this.#sent;
    const began = performance.now();
    this.#asked = question;
    this.#wait(OVERDUE_MS + 3 * this.roundTripMs);
    this.#inFlight++;
    const lost = setTimeout(
      () => {
        if (ticket !== this.#sent) return;
        this.#asked = null;
        this.#send();
      },
      LOST_MS * this.#inFlight ** 2 + 3 * this.roundTripMs,
    );

    /** @type {{reply: Replies[Path]} | {error: unknown}} */
    const outcome = await ask(this.path, this.handlers.body(question)).then(
      (reply) => ({ reply }),
      (error) => ({ error }),
    );
    this.#inFlight--;
    clearTimeout(lost);
    const newest = ticket === this.#sent;
    if (performance.now() - began < FRAME_MS && !this.handlers.isPaced?.()) this.#holdForThisFrame();
    if ("reply" in outcome) {
      this.roundTripMs += (performance.now() - began - this.roundTripMs) * (this.#answered ? 0.3 : 1);
      this.#retryMs = FIRST_RETRY_MS;
      const superseded = ticket < this.#answered;
      this.#answered = Math.max(this.#answered, ticket);
      if (newest) this.#waiting = false;
      // The next request goes first, so that the server works while the page shows this reply.
      this.#send();
      if (!superseded) this.handlers.onReply(outcome.reply, question);
    } else {
      if (newest) this.#fail(outcome.error);
      this.#send();
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#waiting = false;
    if (!(error instanceof Refusal)) {
      this.#asked = null;
      // The random delay keeps a whole class from retrying at the same instant.
      this.#wait(this.#retryMs * (0.75 + Math.random() / 2));
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    }
    this.handlers.onFailure?.(error);
  }

  /** @param {number} ms */
  #wait(ms) {
    this.#waiting = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#waiting = false;
      this.#send();
    }, ms);
  }

  #holdForThisFrame() {
    // A hidden page has no frames.
    if (document.hidden) return;
    this.#sentThisFrame = true;
    requestAnimationFrame(() => {
      this.#sentThisFrame = false;
      this.#send();
    });
  }
}
