/** The host's room. It tells the server what is on the projector, and fetches the answers. No press waits for it. */

import { changeDetector } from "../../common/dom.js";
import { isGone, Pause, RoomRefusal, requestRoom } from "../requests.js";

const POLL_MS = 400;
const IDLE_POLL_MS = 1500;
const TOO_LARGE = "This scene has too many points to send to phones.";

/** @typedef {import("./vote.js").Vote} Vote */

export class HostedRoom {
  /** @type {RoomResults | null} */
  results = null;
  connected = true;
  ended = false;
  /** @type {Vote | null} */
  #vote = null;
  /** @type {object | null} */
  #asked = null;
  /** @type {{asked: object | null, reason: string} | null} */
  #refused = null;
  #needsTelling = changeDetector();
  /** @type {number | null} */
  #toldId = null;
  #lastReply = "";
  #pause = new Pause();

  /** @returns {Promise<NewRoom>} */
  static async open() {
    return (await requestRoom("POST", "rooms")).json();
  }

  /**
   * @param {NewRoom} credentials
   * @param {() => void} onChange
   */
  constructor(credentials, onChange) {
    this.credentials = credentials;
    this.onChange = onChange;
    this.#follow();
  }

  /** Why the present question could not be asked. It is tried again when its scene changes. */
  get refusal() {
    return this.#vote && this.#refused?.asked === this.#asked ? this.#refused.reason : "";
  }

  /**
   * @param {Vote | null} vote which gets its id here
   * @param {object | null} asked the body of its request, or null if the room has that already
   */
  present(vote, asked) {
    const moved = vote !== this.#vote || asked !== this.#asked;
    this.#vote = vote;
    this.#asked = asked;
    if (moved) this.#pause.wake();
  }

  tellNow() {
    this.#pause.wake();
  }

  async end() {
    await this.#request("DELETE", "").catch((error) => {
      if (!isGone(error)) throw error;
    });
    this.ended = true;
  }

  /** @type {(method: string, path: string, body?: unknown) => Promise<Response>} */
  #request(method, path, body) {
    const { code, host_key } = this.credentials;
    return requestRoom(method, `rooms/${code}${path}`, {
      body,
      headers: { Authorization: `Bearer ${host_key}` },
    });
  }

  async #follow() {
    while (!this.ended) {
      const before = this.#lastReply;
      try {
        await this.#tell();
        this.#lastReply = await (await this.#request("GET", "/answers")).text();
        if (this.#lastReply !== before) this.results = JSON.parse(this.#lastReply);
        this.connected = true;
        // A copy of this tab may have put up another question. The tab that is in use takes the room back.
        if (this.results?.question !== this.#toldId && document.hasFocus())
          this.#needsTelling = changeDetector();
      } catch (error) {
        this.connected = false;
        this.ended ||= isGone(error);
        this.#needsTelling = changeDetector();
      }
      this.onChange();
      await this.#pause.wait(this.#vote?.state === "open" ? POLL_MS : IDLE_POLL_MS);
    }
  }

  async #tell() {
    const vote = this.refusal ? null : this.#vote;
    const asked = this.#asked;
    try {
      if (vote && !vote.id && asked) {
        /** @type {NewQuestion} */
        const { id } = await (
          await this.#request("PUT", "/question", { ...asked, again: vote.again })
        ).json();
        vote.id = id;
      }
      // Phones follow a point that is moved, but never get the points that the class adds.
      const question = vote?.question.kind === "line" ? asked : null;
      const change = { id: vote?.id ?? null, state: vote?.state, question };
      this.#toldId = change.id;
      if (this.#needsTelling(...Object.values(change))) await this.#request("PATCH", "/question", change);
    } catch (error) {
      if (!vote || !(error instanceof RoomRefusal) || isGone(error)) throw error;
      this.#refused = { asked, reason: error.status === 413 ? TOO_LARGE : error.message };
      this.#pause.wake();
    }
  }
}
