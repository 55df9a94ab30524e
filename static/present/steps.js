/** A lecture's steps: the current one, moving between them, and keeping them in the address. */

import { report } from "../common/api.js";
import { announce } from "../common/notices.js";
import { AddressSlot } from "../scene/address.js";
import { keepLecture, setLectureAside } from "../scene/recent.js";
import { frameBefore, keptFrame, sceneBefore } from "./frozen-frame.js";
import { checkedLecture } from "./stored-lecture.js";

export const LECTURE_PARAMETER = "steps1";

/** @type {Action} Predict is the only tab that Present shows. */
export const withPresentTab = (scene) => ({ ...scene, tab: scene.tab === "predict" ? scene.tab : null });

export class Steps {
  /** @type {Lecture} */
  lecture = { version: 1, title: "", steps: [] };
  /** -1 while no step is on the stage. */
  index = -1;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {{lecture: Lecture, index: number, wasReplaced: boolean}[]} */
  #history = [];
  #slot = new AddressSlot(LECTURE_PARAMETER);
  #place = new AddressSlot("step");
  /** Presses are handled one after another, however quickly they come. */
  #queue = Promise.resolve();
  /** @type {(direction: "forward" | "back") => Promise<boolean>} A question to the room may use a press first. */
  takePress = async () => false;
  /** @type {(index: number) => Promise<Scene | undefined>} A step's scene with the rows that its class added. */
  sceneAsLeft = async () => undefined;

  /**
   * @param {import("../scene/store.js").Store} store
   * @param {import("./freeze.js").Freeze} freeze
   */
  constructor(store, freeze) {
    this.store = store;
    this.freeze = freeze;
    freeze.onChange = () => this.#savePlace();
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    listener();
  }

  /** @param {number} index of a step, whose answers are kept under this key */
  questionKey(index) {
    const { question, caption, scene } = this.lecture.steps[index];
    return JSON.stringify([index, question, caption, scene.title]);
  }

  openAddress() {
    return this.#inTurn(async () => {
      const lecture = await this.#slot.open(checkedLecture);
      const place = await this.#place.read();
      const [index, frozenKey] = Array.isArray(place) ? place : [-1, false];
      // With nothing before it, as after a reload, the lecture is where Undo stops.
      if (lecture && !this.lecture.steps.length) this.#set(lecture, index);
      else if (lecture) this.#replace(lecture, index);
      if (lecture && place === undefined) await this.#show(0);
      else if (frozenKey) await this.#freezeAgain(frozenKey);
      else this.freeze.clear();
    });
  }

  /**
   * After a reload the stage keeps its own scene, which may have been dragged since the step opened.
   * @param {unknown} key
   */
  async #freezeAgain(key) {
    const { steps } = this.lecture;
    const earlier = steps[this.index]?.frozen ? sceneBefore(steps, this.index) : steps[this.index]?.scene;
    this.freeze.hold(keptFrame(key) ?? (await frameBefore(this.store.scene, earlier)), this.store.scene);
  }

  /** @param {Lecture} lecture */
  open(lecture) {
    return this.#inTurn(() => {
      this.#replace(lecture, -1);
      return this.#show(0);
    });
  }

  /**
   * @param {Lecture} lecture
   * @param {number} index
   */
  #replace(lecture, index) {
    setLectureAside(this.lecture, lecture);
    this.change(lecture, index, { replaces: true });
  }

  /**
   * A change that `undo` takes back.
   * @param {Lecture} lecture
   * @param {number} index
   */
  change(lecture, index, { replaces = false } = {}) {
    this.#history.push({ lecture: this.lecture, index: this.index, wasReplaced: replaces });
    this.#set(lecture, index);
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  undo() {
    const earlier = this.#history.pop();
    if (earlier?.wasReplaced) setLectureAside(this.lecture, earlier.lecture);
    if (earlier) this.#set(earlier.lecture, earlier.index);
  }

  /** Stores the step and whether it is frozen, so that a reload does not give the answer away. */
  #savePlace() {
    const { key } = this.freeze;
    this.#place.write(this.lecture.steps.length || key ? [this.index, key] : null);
  }

  /**
   * @param {Lecture} lecture
   * @param {number} index
   */
  #set(lecture, index) {
    if (lecture !== this.lecture) this.#slot.write(lecture.steps.length ? lecture : null);
    keepLecture(lecture);
    this.lecture = lecture;
    this.index = lecture.steps[index] ? index : -1;
    this.#savePlace();
    for (const listener of this.#listeners) listener();
  }

  /** A frozen step is revealed before the lecture moves on. */
  next() {
    return this.#inTurn(async () => {
      if (await this.takePress("forward")) return;
      await (this.freeze.frozen ? this.freeze.reveal() : this.#show(this.index + 1));
    });
  }

  previous() {
    return this.#inTurn(async () => {
      if (!(await this.takePress("back"))) await this.#show(this.index - 1);
    });
  }

  /** @param {number} index */
  go(index) {
    return this.#inTurn(() => this.#show(index));
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    this.#queue = this.#queue.then(task).catch(report);
    return this.#queue;
  }

  /** @param {number} index */
  async #show(index) {
    const { steps } = this.lecture;
    const step = steps[index];
    if (!step) return;
    const scene = (step.question?.kind === "point" && (await this.sceneAsLeft(index))) || step.scene;
    // Fetched first, so that the step's own line is never shown, even for a moment.
    const frame = step.frozen && (await frameBefore(scene, sceneBefore(steps, index)));
    this.freeze.clear();
    this.store.open(() => withPresentTab(scene), { readyMade: scene === step.scene });
    if (frame) this.freeze.hold(frame, scene);
    this.#set(this.lecture, index);
    announce(`Step ${index + 1} of ${steps.length}. ${step.caption}`);
  }
}
