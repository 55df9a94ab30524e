/** The part of Share that makes an exercise: what to hide, and the instructor's question. */

import { byId, changeDetector, find, findAll } from "../common/dom.js";
import { identityOf } from "../scene/content-key.js";
import { keepDraft, readDraft } from "./drafts.js";

export class ExerciseForm {
  #section = find("#exercise", HTMLDetailsElement);
  #boxes = findAll("[type=checkbox]", HTMLInputElement, this.#section);
  #question = find("#exercise-question", HTMLTextAreaElement);
  #changed = changeDetector();
  #title = "";

  /** @param {() => void} onChange */
  constructor(onChange) {
    byId("exercise").addEventListener("input", () => {
      this.#followNumbers();
      keepDraft(this.#title, this.#chosen());
      onChange();
    });
  }

  /** @param {Scene} scene A draft belongs to the scene of that title, and outlives a reload. */
  showFor(scene) {
    if (!this.#changed(scene.title, scene.exercise)) return;
    // A student's links and files stay the exercise that they were given.
    this.#section.hidden = Boolean(scene.exercise);
    this.#title = scene.title;
    const draft = readDraft(scene.title) ?? { hidden: [], question: "" };
    for (const box of this.#boxes) box.checked = draft.hidden.some((part) => part === box.name);
    this.#question.value = draft.question;
    this.#section.open = Boolean(draft.question || draft.hidden.length);
    this.#followNumbers();
  }

  /** @type {(scene: Scene) => Scene} The same object, unless an exercise is being made of it. */
  applyTo(scene) {
    const exercise = this.#chosen();
    if (scene.exercise || !(exercise.question.trim() || exercise.hidden.length)) return scene;
    // The source of simulated data gives the equation that they were made from.
    const isSimulated = !scene.measured && !scene.made_from;
    const source = isSimulated && exercise.hidden.includes("numbers") ? "" : scene.source;
    // The open tab and the selection are the instructor's own working.
    return { ...scene, source, exercise: { ...exercise, id: identityOf(scene) }, tab: null, selected: [] };
  }

  /** @returns {Exercise} */
  #chosen() {
    const hidden = this.#boxes.filter(({ checked }) => checked).map(({ name }) => name);
    return { question: this.#question.value, hidden: /** @type {Exercise["hidden"]} */ (hidden), id: "" };
  }

  /** The sentence and the tabs quote the numbers. */
  #followNumbers() {
    const [numbers, ...quoting] = ["numbers", "sentence", "tabs"].map((name) =>
      find(`[name=${name}]`, HTMLInputElement, this.#section),
    );
    for (const box of quoting) {
      box.disabled = numbers.checked;
      box.checked ||= numbers.checked;
    }
  }
}
