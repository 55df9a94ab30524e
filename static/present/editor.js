/** The Steps dialog: capturing, captioning and ordering steps, and saving them as a link or a file. */

import { ask, report } from "../common/api.js";
import { byId, find, findAll, setAttributes, setText, within } from "../common/dom.js";
import { download, fileName, jsonFile } from "../export/download.js";
import { linkTo } from "../export/links.js";
import { packForLink } from "../scene/address.js";
import { LIMITS } from "../scene/limits.js";
import { pinView } from "../scene/view.js";
import { LECTURE_PARAMETER } from "./steps.js";

export class Editor {
  #dialog = find("#steps", HTMLDialogElement);
  #list = byId("step-list");
  #link = find("#lecture-link", HTMLInputElement);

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
          .then((lecture) => steps.open(lecture))
          .catch(report);
      });
    }
    byId("steps-undo").addEventListener("click", () => steps.undo());
    byId("save-lecture").addEventListener("click", () =>
      download(jsonFile(steps.lecture), fileName(steps.lecture.title || "lecture", ".lecture.json")),
    );
    byId("open-lecture").addEventListener("click", () => {
      this.#dialog.close();
      byId("import").click();
    });
    this.#link.addEventListener("focus", () => this.#link.select());
    steps.subscribe(() => this.#show());
  }

  capture() {
    const { lecture, index, freeze, store } = this.steps;
    if (lecture.steps.length >= LIMITS.steps)
      return setText(byId("steps-status"), `A lecture has ${LIMITS.steps} steps at most.`);
    const step = { caption: "", frozen: freeze.frozen, scene: pinView(store.scene) };
    this.#change(lecture.steps.toSpliced(index < 0 ? lecture.steps.length : index + 1, 0, step), step);
    if (!this.#dialog.open) this.#dialog.showModal();
    find("[name=caption]", HTMLElement, this.#list.children[this.steps.index]).focus();
  }

  /** @param {Step[]} changed */
  #change(changed, current = this.steps.lecture.steps[this.steps.index]) {
    this.steps.change({ ...this.steps.lecture, steps: changed }, changed.indexOf(current));
  }

  /** @param {Event} event */
  #editField(event) {
    const field = event.target;
    if (!(field instanceof HTMLInputElement)) return;
    const all = this.steps.lecture.steps;
    const index = indexOf(event);
    const value = field.name === "frozen" ? field.checked : field.value;
    const edited = all.with(index, { ...all[index], [field.name]: value });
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
    lecture.steps.forEach(({ caption, frozen }, index) => {
      if (!list.children[index]) list.append(newItem(index));
      const item = setAttributes(list.children[index], { "aria-current": index === current && "step" });
      find("[name=caption]", HTMLInputElement, item).value = caption;
      find("[name=frozen]", HTMLInputElement, item).checked = frozen;
    });
    setAttributes(byId("steps-undo"), { "aria-disabled": String(!canUndo) });
    byId("lecture-out").hidden = !lecture.steps.length;
    const packed = await packForLink(lecture);
    if (lecture !== this.steps.lecture) return;
    this.#link.value = packed ? linkTo("present", { [LECTURE_PARAMETER]: packed }) : "";
    setText(byId("steps-status"), packed ? "" : "These steps are too large for a link. Save them as a file.");
  }
}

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
  return setAttributes(item, { "data-index": index });
}
