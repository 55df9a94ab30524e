/** This phone in one room: its random name, the question that it follows, and its answer until that has arrived. */

import { isGone, Pause, RoomRefusal, requestRoom } from "../requests.js";

const POLL_MS = 1500;
const STORAGE_NAME = "regression-sandbox.phone";

/**
 * @typedef {object} OwnAnswers to one question
 * @property {number} question
 * @property {{answer: any, slope: string}} [received] the last that the server acknowledged
 * @property {any} [waiting] not acknowledged yet
 * @property {string} [refusal] why the last was not taken
 */

/** @typedef {{code: string, participant: string, answers: Record<number, OwnAnswers>}} Memory */

export class Membership {
  /** @type {PhoneView | null} null until the room has answered */
  view = null;
  connected = true;
  /** Why this phone is not in the room, or is no longer. */
  gone = "";
  #revision = "";
  #joined = false;
  #pause = new Pause();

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
    document.addEventListener("visibilitychange", () => this.#pause.wake());
    addEventListener("online", () => this.#pause.wake());
    // Each scan of the code opens another tab, and they all share one answer.
    addEventListener("storage", () => {
      const shared = recall();
      if (shared?.code !== code) return;
      this.memory = shared;
      onChange();
    });
    this.#follow();
  }

  /** @type {(question: number) => OwnAnswers} */
  answersTo(question) {
    return this.memory.answers[question] ?? { question };
  }

  /** @type {(question: number, answer: unknown) => void} */
  send(question, answer) {
    this.#record({ question, received: this.answersTo(question).received, waiting: answer });
    this.onChange();
    this.#pause.wake();
  }

  /** One request at a time, so that an older answer does not overtake a newer one. */
  async #follow() {
    while (!this.gone) {
      try {
        if (!this.#joined) await this.#join();
        for (const own of Object.values(this.memory.answers)) await this.#deliver(own.question);
        if (!document.hidden || !this.view) await this.#look();
        this.connected = true;
      } catch (error) {
        this.connected = false;
        if (error instanceof RoomRefusal && (isGone(error) || !this.#joined)) this.#leave(error.message);
      }
      this.onChange();
      // The pauses vary, so that a hall's phones do not ask in step.
      await this.#pause.wait(POLL_MS * (0.75 + Math.random() / 2));
    }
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

  async #look() {
    const response = await requestRoom("GET", this.path, { headers: { "If-None-Match": this.#revision } });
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
      outcome = { question, received, refusal: error.message };
    }
    const { waiting } = this.answersTo(question);
    const changedMeanwhile = JSON.stringify(waiting) !== JSON.stringify(answer);
    this.#record(changedMeanwhile ? { ...outcome, waiting } : outcome);
    this.onChange();
  }

  /** @param {OwnAnswers} own */
  #record(own) {
    this.memory.answers[own.question] = own;
    remember(this.memory);
  }
}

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
