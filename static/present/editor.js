/** The Steps dialog: capturing, captioning and ordering steps, and taking them away as a link or a file. */

import { ask, report } from "../common/api.js";
import { byId, find, findAll, setAttributes, setText, within } from "../common/dom.js";
import { download, fileName } from "../export/download.js";
import { linkTo } from "../export/links.js";
import { packForLink } from "../scene/address.js";
import { LIMITS } from "../scene/limits.js";
import { pinView } from "../scene/view.js";
import { LECTURE_PARAMETER } from "./steps.js";

/** @param {import("./steps.js").Steps} steps */
export function setUpEditor(steps) {
  const dialog = find("#steps", HTMLDialogElement);
  const [list, status, undo] = ["step-list", "steps-status", "steps-undo"].map(byId);
  const template = find("#step-template", HTMLTemplateElement);
  const link = find("#lecture-link", HTMLInputElement);

  /**
   * @param {Step[]} changed
   * @param {Step} current
   */
  function change(changed, current = steps.lecture.steps[steps.index]) {
    steps.change({ ...steps.lecture, steps: changed }, changed.indexOf(current));
  }

  function capture() {
    const all = steps.lecture.steps;
    if (all.length >= LIMITS.steps) return setText(status, `A lecture has ${LIMITS.steps} steps at most.`);
    const step = { caption: "", frozen: steps.freeze.frozen, scene: pinView(steps.store.scene) };
    change(all.toSpliced(steps.index < 0 ? all.length : steps.index + 1, 0, step), step);
    if (!dialog.open) dialog.showModal();
    find("[name=caption]", HTMLElement, list.children[steps.index]).focus();
  }

  list.addEventListener("change", (event) => {
    const [field, index] = [event.target, Number(within(event, "li")?.dataset.index)];
    if (!(field instanceof HTMLInputElement)) return;
    const all = steps.lecture.steps;
    const edited = all.with(index, {
      ...all[index],
      [field.name]: field.name === "frozen" ? field.checked : field.value,
    });
    change(edited, edited[steps.index]);
  });
  list.addEventListener("click", (event) => {
    const [act, index] = [within(event, "button")?.dataset.act, Number(within(event, "li")?.dataset.index)];
    const all = steps.lecture.steps;
    const to = index + (act === "up" ? -1 : 1);
    if (act === "go") {
      dialog.close();
      steps.go(index);
    } else if (act === "remove") {
      change(all.toSpliced(index, 1));
      undo.focus();
    } else if (act && all[to]) {
      change(all.with(index, all[to]).with(to, all[index]));
      find(`[data-act=${act}]`, HTMLElement, list.children[to]).focus();
    }
  });
  for (const button of findAll("[data-capture]", HTMLElement)) button.addEventListener("click", capture);
  for (const button of findAll("[data-outlier-lecture]", HTMLElement)) {
    button.addEventListener("click", async () => {
      dialog.close();
      await ask("ui/lecture/outliers")
        .then((lecture) => steps.open(lecture))
        .catch(report);
    });
  }
  undo.addEventListener("click", () => steps.undo());
  byId("save-lecture").addEventListener("click", () =>
    download(
      new Blob([JSON.stringify(steps.lecture)], { type: "application/json" }),
      fileName(steps.lecture.title || "lecture", ".lecture.json"),
    ),
  );
  byId("open-lecture").addEventListener("click", () => {
    dialog.close();
    byId("import").click();
  });
  link.addEventListener("focus", () => link.select());

  steps.subscribe(async () => {
    const { lecture } = steps;
    while (list.children.length > lecture.steps.length) list.lastElementChild?.remove();
    lecture.steps.forEach(({ caption, frozen }, index) => {
      if (!list.children[index]) list.append(template.content.cloneNode(true));
      const item = setAttributes(list.children[index], {
        "data-index": index,
        "aria-current": index === steps.index && "step",
      });
      setText(find("[data-act=go]", HTMLElement, item), String(index + 1));
      find("[name=caption]", HTMLInputElement, item).value = caption;
      find("[name=frozen]", HTMLInputElement, item).checked = frozen;
      for (const control of findAll("[data-says]", HTMLElement, item)) {
        setAttributes(control, {
          "aria-label": String(control.dataset.says).replace("#", String(index + 1)),
        });
      }
    });
    setAttributes(undo, { "aria-disabled": String(!steps.canUndo) });
    byId("lecture-out").hidden = !lecture.steps.length;
    const packed = await packForLink(lecture);
    if (lecture !== steps.lecture) return;
    link.value = packed ? linkTo("present", { [LECTURE_PARAMETER]: packed }) : "";
    setText(status, packed ? "" : "These steps are too large for a link. Save them as a file.");
  });
  return { capture };
}
