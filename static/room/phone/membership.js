/** This phone in one room: its random name, the question that it follows, and its answer until that has arrived. */

import { isGone, PATIENCE_MS, Pause, RoomRefusal, requestRoom } from "../requests.js";

const RETRY_MS = 1500;
const AFTER_NEWS_MS = 300;
/** The server says within this time that there is no news. */
const WAIT_SECONDS = 16;
const LOOK_AFRESH = new Error("The phone will ask again.");
const STORAGE_NAME = "regression-sandbox.phone";

/**
 * @typedef {object} OwnAnswers to one question
 * @property {number} question
 * @property {{answer: any, slope: string}} [received] the last that the server acknowledged
 * @property {any} [waiting] not acknowledged yet
 * @property {string} [refusal] why the last was not taken
 * @property {boolean} [late] whether that was because the question had closed
 */

/** @typedef {{code: string, participant: string, answers: Record<number, OwnAnswers>}} Memory */

export class Membership {
  /** @type {PhoneView | null} null until the room has answered */
  view = null;
  connected = true;
  /** Why this phone is not in the room, or is no longer. */
  gone = "";
  /** The question that this phone's last answer was too late for, or 0. */
  missed = 0;
  #revision = "";
  #joined = false;
  #lookPause = new Pause();
  #sendPause = new Pause();
  #looking = new AbortController();

  /**
   * @param {string} code
   * @param {() => void} onChange
   */
  constructor(code, onChange) {
    this.path = `rooms/${encodeURIComponent(code)}`;
    this.onChange = onChange;
    const kept = recall();
    /** @type {Memory} A new name for each room, so that nothing follows a phone from one to the next. */
    this.memory = kept?.code === code ? kept : { code, participant: randomName(), answers: {} };
    document.addEventListener("visibilitychange", () => this.#lookAfresh());
    addEventListener("online", () => {
      this.#lookAfresh();
      this.#sendPause.wake();
    });
    // Each scan of the code opens another tab, and they all share one answer.
    addEventListener("storage", () => {
      const shared = recall();
      if (shared?.code !== code) return;
      this.memory = shared;
      onChange();
    });
    this.#follow();
    this.#keepSending();
  }

  /** @type {(question: number) => OwnAnswers} */
  answersTo(question) {
    return this.memory.answers[question] ?? { question };
  }

  /** @type {(question: number, answer: unknown) => void} */
  send(question, answer) {
    this.missed = 0;
    this.#record({ question, received: this.answersTo(question).received, waiting: answer });
    this.onChange();
    this.#sendPause.wake();
  }

  async #follow() {
    while (!this.gone) {
      const { view } = this;
      const began = performance.now();
      await this.#attempt(async () => {
        if (!this.#joined) await this.#join();
        if (!document.hidden || !this.view) await this.#look();
      });
      // One change often follows another, as when a question is closed and then revealed.
      const pause = view === this.view ? RETRY_MS - (performance.now() - began) : AFTER_NEWS_MS;
      await this.#lookPause.wait(varied(pause));
    }
  }

  /** One answer at a time, so that an older one does not overtake a newer one. */
  async #keepSending() {
    while (!this.gone) {
      for (const { question, waiting } of Object.values(this.memory.answers)) {
        if (waiting === undefined) continue;
        await this.#attempt(() => this.#deliver(question));
        if (!this.connected) this.#lookAfresh();
      }
      await this.#sendPause.wait(varied(RETRY_MS));
    }
  }

  /** @param {() => Promise<void>} requests */
  async #attempt(requests) {
    try {
      await requests();
      this.connected = true;
    } catch (error) {
      if (error === LOOK_AFRESH) return;
      this.connected = false;
      if (error instanceof RoomRefusal && (isGone(error) || !this.#joined)) this.#leave(error.message);
    }
    this.onChange();
  }

  /** After a sleep or a change of network, the request that waits for news may never get its reply. */
  #lookAfresh() {
    this.#looking.abort(LOOK_AFRESH);
    this.#lookPause.wake();
  }

  async #join() {
    await requestRoom("PUT", `${this.path}/phones/${this.memory.participant}`);
    this.#joined = true;
    // Only now, so that a mistyped code does not replace this phone's name in its real room.
    remember(this.memory);
  }

  /** @param {string} reason */
  #leave(reason) {
    this.gone = reason;
    if (recall()?.code === this.memory.code) remember(null);
  }

  /** The server holds this request until there is news. After a failure it is not asked to, so that the phone recovers at once. */
  async #look() {
    const wait = this.connected ? WAIT_SECONDS : 0;
    const headers = { "If-None-Match": this.#revision, ...(wait ? { Prefer: `wait=${wait}` } : {}) };
    const looking = new AbortController();
    this.#looking = looking;
    // AbortSignal.any would join a timeout to it, but needs Safari 17.4.
    setTimeout(() => looking.abort(), 1000 * wait + PATIENCE_MS);
    const { signal } = looking;
    // Not every browser's fetch fails with the signal's own reason.
    const response = await requestRoom("GET", this.path, { headers, signal }).finally(() =>
      signal.throwIfAborted(),
    );
    if (response.status === 304) return;
    this.view = await response.json();
    this.#revision = response.headers.get("ETag") ?? "";
  }

  /** @param {number} question */
  async #deliver(question) {
    const { waiting: answer, received } = this.answersTo(question);
    if (answer === undefined) return;
    /** @type {OwnAnswers} */
    let outcome;
    try {
      const path = `${this.path}/answers/${this.memory.participant}`;
      const response = await requestRoom("PUT", path, { body: { question, answer } });
      /** @type {Receipt} */
      const { slope } = await response.json();
      outcome = { question, received: { answer, slope } };
    } catch (error) {
      if (!(error instanceof RoomRefusal) || isGone(error)) throw error;
      outcome = { question, received, refusal: error.message, late: error.status === 409 };
    }
    if (outcome.late) this.missed = question;
    const { waiting } = this.answersTo(question);
    const changedMeanwhile = JSON.stringify(waiting) !== JSON.stringify(answer);
    this.#record(changedMeanwhile ? { ...outcome, waiting } : outcome);
  }

  /** @param {OwnAnswers} own */
  #record(own) {
    this.memory.answers[own.question] = own;
    remember(this.memory);
  }
}

/** @param {number} ms which is varied, so that a hall's phones do not ask in step */
const varied = (ms) => ms * (0.75 + Math.random() / 2);

/** A classroom's address is plain HTTP, where there is no crypto.randomUUID. */
const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** @returns {Memory | null} */
function recall() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_NAME) ?? "null") ?? history.state;
  } catch {
    return history.state;
  }
}

/** @param {Memory | null} memory */
function remember(memory) {
  try {
    localStorage.setItem(STORAGE_NAME, JSON.stringify(memory));
  } catch {
    // Storage is blocked. The tab's history also outlasts a reload, so the phone is still counted once.
    history.replaceState(memory, "");
  }
}
