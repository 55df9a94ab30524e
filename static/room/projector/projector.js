/** The room, as Present sees it: one vote at a time, on the panel and on the phones. It outlasts a reload. */

import { explain } from "../../common/api.js";
import { byId, changeDetector } from "../../common/dom.js";
import { announce, notify } from "../../common/notices.js";
import { recall, remember } from "../../common/tab-memory.js";
import { fitRequest } from "../../sandbox/fit/fits.js";
import { RoomRefusal } from "../requests.js";
import { ClassPoints } from "./class-points.js";
import { HostedRoom } from "./hosted-room.js";
import { Panel } from "./panel.js";
import { nextRound } from "./vote.js";

/** @typedef {import("./vote.js").Vote} Vote */

export class Projector {
  /** @type {HostedRoom | null} */
  room = null;
  /** @type {Vote | null} */
  vote = null;
  /** @type {Record<string, Vote>} Every vote so far, by its key. */
  votes = {};
  /** @type {Map<number, ClassPoints>} By the question's id. */
  #classPoints = new Map();
  /** @type {object | null} */
  #asked = null;
  #askedChanged = changeDetector();
  #opening = false;
  onRoomChange = () => {};

  /**
   * @param {import("../../sandbox/workspace.js").Sandbox} sandbox
   * @param {import("./room-dialog.js").RoomDialog} dialog
   */
  constructor(sandbox, dialog) {
    this.sandbox = sandbox;
    this.dialog = dialog;
    this.panel = new Panel(sandbox.stage);
    // The host's key stays in this tab. It is never in the address, which people copy.
    const { credentials, votes = {}, key } = recall("room") ?? {};
    this.votes = votes;
    this.vote = votes[key] ?? null;
    if (credentials && dialog.available) this.room = new HostedRoom(credentials, () => this.show());
    sandbox.store.onSettled(() => this.show());
    byId("show-answers").addEventListener("click", () => this.change({ shown: !this.vote?.shown }));
    byId("close-vote").addEventListener("click", () =>
      this.change({ state: this.vote?.state === "open" ? "closed" : "open" }),
    );
    byId("ask-again").addEventListener("click", () => this.askAgain());
    byId("reveal-choice").addEventListener("click", () => this.change({ state: "revealed", shown: true }));
  }

  async openRoom() {
    if (this.room || this.#opening) return;
    this.#opening = true;
    this.dialog.say("Opening a room…");
    try {
      this.#replaceRoom(new HostedRoom(await HostedRoom.open(), () => this.show()));
      this.dialog.say("");
    } catch (error) {
      this.dialog.say(error instanceof RoomRefusal ? error.message : explain(error));
    }
    this.#opening = false;
  }

  async endRoom() {
    try {
      await this.room?.end();
      this.show();
    } catch (error) {
      this.dialog.say(explain(error));
    }
  }

  /** @param {HostedRoom | null} room */
  #replaceRoom(room) {
    this.room = room;
    this.votes = {};
    this.#classPoints.clear();
    this.present(null);
    this.onRoomChange();
  }

  /** @param {Vote | null} vote */
  present(vote) {
    this.vote = vote;
    this.#asked = null;
    if (vote) this.votes[vote.key] = vote;
    this.show();
  }

  /** @param {Partial<Vote>} changes */
  change(changes) {
    if (!this.vote) return;
    // The solution must be that of the points as they stand at the reveal.
    this.#updateAsked(this.vote);
    Object.assign(this.vote, changes);
    this.show();
    this.room?.tellNow();
    const { count, state, shown } = this.vote;
    if (this.room && state !== "revealed")
      announce(`The question is ${state}. Answers: ${count}, ${shown ? "shown" : "hidden"}.`);
  }

  askAgain() {
    if (this.vote) this.present(nextRound(this.vote));
    announce("The question is open for another round.");
  }

  show() {
    const { room, vote } = this;
    if (room?.ended) {
      this.dialog.element.close();
      notify("The room has ended, and its answers are deleted.");
      return this.#replaceRoom(null);
    }
    if (room && vote) this.#takeAnswers(vote, room.results);
    if (room && vote) this.#updateAsked(vote);
    room?.present(vote, this.#asked);
    this.panel.show(vote, room);
    this.dialog.show(room);
    remember("room", { credentials: room?.credentials, votes: this.votes, key: vote?.key });
  }

  /** @type {(vote: Vote, results: RoomResults | null) => void} */
  #takeAnswers(vote, results) {
    if (!vote.id) return;
    const current = results?.question === vote.id;
    if (current) vote.count = results.answers.length;
    if (vote.question.kind !== "point") return;
    const points = this.#classPoints.get(vote.id) ?? new ClassPoints(this.sandbox.store, vote.added);
    this.#classPoints.set(vote.id, points);
    if (current && vote.shown) points.merge(results);
    vote.added = points.added;
  }

  /** @param {Vote} vote whose request this rewrites, if its plot has changed */
  #updateAsked({ question, state, id }) {
    const { store, shown } = this.sandbox;
    const followsStage = !id || (question.kind === "line" && state !== "revealed");
    if (!followsStage || store.gestureStart) return;
    const { columns, excluded, model, weighting, view } = store.scene;
    const changed = this.#askedChanged(columns, excluded, model, weighting, view);
    if (this.#asked && !changed) return;
    const frozen = shown.frozen ? shown.before?.frame.curve : undefined;
    const before = frozen?.shape === "line" ? frozen.x.map((x, end) => [x, frozen.y[end]]) : null;
    this.#asked =
      question.kind === "choice" ? { ...question } : { ...question, scene: fitRequest(store.scene), before };
  }
}
