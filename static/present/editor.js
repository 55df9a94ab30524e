/** The Steps dialog: capturing, captioning and ordering steps, and saving them as a link or a file. */

import { ask, report } from "../common/api.js";
import { byId, find, findAll, setAttributes, setText, within } from "../common/dom.js";
import { LinkField } from "../export/copy-field.js";
import { download, fileName } from "../export/download.js";
import { linkTo } from "../export/links.js";
import { packForLink } from "../scene/address.js";
import { LIMITS } from "../scene/limits.js";
import { keepLectureVersion, markReadyMade } from "../scene/recent.js";
import { pinView } from "../scene/view.js";
import { questionFields, showQuestion, withEditedQuestion } from "./question-fields.js";
import { LECTURE_PARAMETER } from "./steps.js";
import { fitsInAFile, lectureFile } from "./stored-lecture.js";

const TOO_LARGE_FOR_A_LINK = "These steps are too large for a link. Save them as a file.";
const TOO_LARGE_FOR_A_FILE = `With this scene the lecture would pass its limit of ${LIMITS.saved / 2 ** 20} MB. Start another.`;

export class Editor {
  #dialog = find("#steps", HTMLDialogElement);
  #list = byId("step-list");
  #link = new LinkField("lecture-link");
  /** @type {Lecture | null} The lecture that the link is for. */
  #linked = null;

  /** @param {import("./steps.js").Steps} steps */
  constructor(steps) {
    this.steps = steps;
    this.#list.addEventListener("change", (event) => this.#editField(event));
    this.#list.addEventListener("click", (event) => this.#pressButton(event));
    for (const button of findAll("[data-capture]", HTMLElement))
      button.addEventListener("click", () => this.capture());
    for (const button of findAll("[data-outlier-lecture]", HTMLElement)) {
      button.addEventListener("click", () => {
        this.#dialog.close();
        ask("ui/lecture/outliers")
          .then((lecture) => {
            markReadyMade(lecture);
            steps.open(lecture);
          })
          .catch(report);
      });
    }
    byId("steps-undo").addEventListener("click", () => steps.undo());
    byId("save-lecture").addEventListener("click", () =>
      download(lectureFile(steps.lecture), fileName(steps.lecture.title || "lecture", ".lecture.json")),
    );
    byId("open-lecture").addEventListener("click", () => {
      this.#dialog.close();
      byId("import").click();
    });
    steps.subscribe(() => this.#show());
  }

  capture() {
    const { lecture, index, freeze, store } = this.steps;
    if (!this.#dialog.open) this.#dialog.showModal();
    if (lecture.steps.length >= LIMITS.steps) return say(`A lecture has ${LIMITS.steps} steps at most.`);
    const step = { caption: "", frozen: freeze.frozen, question: null, scene: pinView(store.scene) };
    const changed = lecture.steps.toSpliced(index < 0 ? lecture.steps.length : index + 1, 0, step);
    if (!fitsInAFile({ ...lecture, steps: changed })) return say(TOO_LARGE_FOR_A_FILE);
    this.#change(changed, step);
    find("[name=caption]", HTMLElement, this.#list.children[this.steps.index]).focus();
  }

  /**
   * Puts the stage's scene in a step, which keeps its caption, its place and whether it opens frozen.
   * @param {number} index
   */
  #update(index) {
    const { lecture, store } = this.steps;
    const changed = lecture.steps.with(index, { ...lecture.steps[index], scene: pinView(store.scene) });
    if (!fitsInAFile({ ...lecture, steps: changed })) return say(TOO_LARGE_FOR_A_FILE);
    keepLectureVersion();
    this.#change(changed, changed[index]);
    say(`Step ${index + 1} now holds the scene on the stage.`);
  }

  /** @param {Step[]} changed */
  #change(changed, current = this.steps.lecture.steps[this.steps.index]) {
    this.steps.change({ ...this.steps.lecture, steps: changed }, changed.indexOf(current));
  }

  /** @param {Event} event */
  #editField(event) {
    const all = this.steps.lecture.steps;
    const index = indexOf(event);
    const item = this.#list.children[index];
    const caption = find("[name=caption]", HTMLInputElement, item).value;
    const frozen = find("[name=frozen]", HTMLInputElement, item).checked;
    const edited = all.with(index, withEditedQuestion({ ...all[index], caption, frozen }, item));
    this.#change(edited, edited[this.steps.index]);
  }

  /** @param {Event} event */
  #pressButton(event) {
    const act = within(event, "button")?.dataset.act;
    const all = this.steps.lecture.steps;
    const index = indexOf(event);
    const to = index + (act === "up" ? -1 : 1);
    if (act === "go") {
      this.#dialog.close();
      this.steps.go(index);
    } else if (act === "update") {
      this.#update(index);
    } else if (act === "remove") {
      this.#change(all.toSpliced(index, 1));
      byId("steps-undo").focus();
    } else if (act && all[to]) {
      this.#change(all.with(index, all[to]).with(to, all[index]));
      find(`[data-act=${act}]`, HTMLElement, this.#list.children[to]).focus();
    }
  }

  async #show() {
    const { lecture, index: current, canUndo } = this.steps;
    const list = this.#list;
    while (list.children.length > lecture.steps.length) list.lastElementChild?.remove();
    lecture.steps.forEach(({ caption, frozen, question }, index) => {
      if (!list.children[index]) list.append(newItem(index));
      const item = setAttributes(list.children[index], { "aria-current": index === current && "step" });
      find("[name=caption]", HTMLInputElement, item).value = caption;
      find("[name=frozen]", HTMLInputElement, item).checked = frozen;
      showQuestion(item, question);
    });
    setAttributes(byId("steps-undo"), { "aria-disabled": String(!canUndo) });
    byId("lecture-out").hidden = !lecture.steps.length;
    say("");
    if (lecture === this.#linked) return;
    this.#linked = lecture;
    const packed = await packForLink(lecture);
    if (lecture !== this.steps.lecture) return;
    if (packed) this.#link.show(linkTo("present", { [LECTURE_PARAMETER]: packed }));
    else this.#link.show("", TOO_LARGE_FOR_A_LINK);
  }
}

const say = (/** @type {string} */ message) => setText(byId("steps-status"), message);

/** @param {Event} event */
const indexOf = (event) => Number(within(event, "li")?.dataset.index);

/** @param {number} index */
function newItem(index) {
  const { content } = find("#step-template", HTMLTemplateElement);
  const item = document.importNode(content.children[0], true);
  const number = String(index + 1);
  setText(find("[data-act=go]", HTMLElement, item), number);
  for (const control of findAll("[data-says]", HTMLElement, item))
    setAttributes(control, { "aria-label": String(control.dataset.says).replace("#", number) });
  item.append(questionFields(number));
  return setAttributes(item, { "data-index": index });
}
