/** Joins the room to the lecture: which question is on the stage, and what the clicker does to it. */

import { ask, report } from "../common/api.js";
import { byId, changeDetector, find } from "../common/dom.js";
import { loadStylesheet } from "../common/stylesheet.js";
import { Projector } from "../room/projector/projector.js";
import { RoomDialog } from "../room/projector/room-dialog.js";
import { canAskAgain, forwardPress, newVote, revisited } from "../room/projector/vote.js";
import { isScatter } from "../scene/columns.js";
import { pinView } from "../scene/view.js";
import { ClassRows } from "./class-rows.js";
import { axesOf, frameBefore } from "./frozen-frame.js";

/** @param {import("./steps.js").Steps} steps */
export async function setUpQuestions(steps) {
  const [markup] = await Promise.all([
    ask("ui/room-panel"),
    loadStylesheet(import.meta.resolve("../room/projector/projector.css")),
  ]);
  find("main", HTMLElement).insertAdjacentHTML("beforeend", markup);
  return new Questions(steps);
}

export class Questions {
  /** @type {object | null} The opening of data that the present step made. */
  #stepOpening = null;
  #dataChanged = changeDetector();
  #axesChanged = changeDetector();
  #hidingLine = false;

  /** @param {import("./steps.js").Steps} steps */
  constructor(steps) {
    this.steps = steps;
    const { store, shown } = steps.freeze.sandbox;
    this.dialog = new RoomDialog({
      ask: (kind) => this.#askQuickly(kind),
      end: () => this.projector.endRoom(),
    });
    this.projector = new Projector(steps.freeze.sandbox, this.dialog);
    this.classRows = new ClassRows(steps);
    this.projector.onRoomChange = () => {
      if (this.projector.room) this.classRows.forget();
      this.follow();
    };
    byId("put-vote-away").addEventListener("click", () => {
      this.projector.present(null);
      this.follow();
      byId("ask-room").focus();
    });

    // A vote that was on the stage before a reload carries on as it was.
    this.#dataChanged(store.opening);
    this.#axesChanged(axesOf(store.scene));
    // Showing a step changes the scene and then the index, so each change is looked at after both.
    const followSoon = () => queueMicrotask(() => this.follow());
    steps.subscribe(() => {
      this.#stepOpening = store.opening;
      followSoon();
    });
    store.subscribe(() => store.gestureStart || followSoon());
    const revealChanged = changeDetector();
    revealChanged(shown.before);
    shown.subscribe(() => revealChanged(shown.before) && this.#followFreeze());
    this.projector.show();
  }

  /** Ask the room. On a frozen scatter plot with no question, one press also asks where the line will go. */
  async askRoom() {
    const { projector, dialog, steps } = this;
    dialog.open();
    if (!dialog.available || projector.room) return;
    await projector.openRoom();
    if (projector.room && !projector.vote && steps.freeze.frozen && isScatter(steps.store.scene))
      this.#askQuickly("line");
  }

  /**
   * @param {"forward" | "back"} direction
   * @returns {boolean} whether the press was for the question, so that the lecture stays where it is
   */
  takePress(direction) {
    this.follow();
    const { vote, room } = this.projector;
    if (!vote) return false;
    if (direction === "back") {
      const again = vote.shown && canAskAgain(vote);
      if (again) this.projector.askAgain();
      return again;
    }
    const changes = forwardPress(vote, {
      inRoom: Boolean(room && !room.refusal),
      frozen: this.steps.freeze.frozen,
    });
    if (changes) this.projector.change(changes);
    return Boolean(changes);
  }

  /** Puts the present step's question on the projector, and takes away one whose scene has gone. */
  follow() {
    const { projector, steps } = this;
    const { vote, votes } = projector;
    const otherData = this.#dataChanged(steps.store.opening);
    const moved = this.#axesChanged(axesOf(steps.store.scene)) || otherData;
    const presenting = document.body.dataset.mode === "present";
    // A refusal may tell the host to change the axes. The question is then asked about the new ones.
    if (vote && projector.room?.refusal && presenting && moved && !otherData)
      projector.present(newVote("quick", vote.question, true));
    else if (!(vote?.quick && presenting && !moved)) {
      const question = presenting ? this.#stepQuestion() : null;
      const key = question ? steps.questionKey(steps.index) : "";
      if (!question && vote) projector.present(null);
      else if (question && (key !== vote?.key || moved))
        projector.present(votes[key] ? revisited(votes[key]) : newVote(key, question));
    }
    this.#hideLine().catch(report);
  }

  /** With no room, only lettered answers have anything to show. */
  #stepQuestion() {
    const { lecture, index, store } = this.steps;
    const step = lecture.steps[index];
    if (!step?.question || store.opening !== this.#stepOpening) return null;
    if (step.scene.title !== store.scene.title || axesOf(step.scene) !== axesOf(store.scene)) return null;
    return this.projector.room || step.question.kind === "choice"
      ? { ...step.question, prompt: step.caption }
      : null;
  }

  /** @param {Question["kind"]} kind */
  #askQuickly(kind) {
    // The axes must stay where the phones have them while points arrive.
    this.steps.store.adjust(pinView);
    const choices = kind === "choice" ? ["", "", "", ""] : [];
    this.projector.present(newVote("quick", { kind, choices, right: null, prompt: "" }, true));
    this.follow();
  }

  /** Reveal shows the answers and the solution together. */
  #followFreeze() {
    const { projector, steps } = this;
    const revealed = steps.freeze.sandbox.shown.before?.revealedAt !== undefined;
    if (!revealed) queueMicrotask(() => projector.show());
    else if (projector.vote?.question.kind === "point") projector.change({ shown: true });
    else projector.change({ shown: true, state: "revealed" });
  }

  /** The line must be out of sight while the room is placing it. */
  async #hideLine() {
    const { freeze, store } = this.steps;
    const { vote } = this.projector;
    if (vote?.question.kind !== "line" || vote.state === "revealed" || freeze.frozen || this.#hidingLine)
      return;
    this.#hidingLine = true;
    const frame = await frameBefore(store.scene, undefined).finally(() => {
      this.#hidingLine = false;
    });
    if (vote === this.projector.vote) freeze.hold(frame, store.scene);
  }
}
