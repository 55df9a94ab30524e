/** The page for setting homework: a preview of any version, and the downloads. */

import { ask, explain, request } from "../common/api.js";
import { byId, find, findAll, html, setOptions, setText } from "../common/dom.js";
import { morph } from "../common/morph.js";
import { setUpPopovers } from "../common/popovers.js";
import { download, fileIn, fileName } from "../export/download.js";
import {
  form,
  offerOwnData,
  problemWithOrder,
  readOrder,
  rememberOrder,
  restoreOrder,
} from "./order-form.js";

const paper = byId("paper");
const version = find("#version", HTMLSelectElement);
const answers = find("#answers", HTMLInputElement);
const downloadButtons = findAll("[data-format]", HTMLButtonElement);

/** @param {string} reason shown in place of the paper, which would be out of date */
const showReason = (reason) => paper.replaceChildren(html("p", { class: "reason" }, reason));

/** @param {number} count */
function offerVersions(count) {
  const shown = Math.min(Number(version.value) || 1, count);
  setOptions(
    version,
    Array.from({ length: count }, (_, index) => [index + 1, String(index + 1)]),
  );
  version.value = String(shown);
}

let latestPreview = 0;

/** @param {string} [topic] the question to bring into view */
async function showPreview(topic) {
  const asked = ++latestPreview;
  const problem = problemWithOrder();
  paper.ariaBusy = String(!problem);
  if (problem) return showReason(problem);
  const order = readOrder();
  offerVersions(order.versions);
  const wanted = { order, version: Number(version.value), answers: answers.checked };
  const show = await ask("ui/homework/preview", wanted).then(
    (markup) => () => morph(paper, markup),
    (error) => () => showReason(explain(error)),
  );
  if (asked !== latestPreview) return;
  show();
  paper.ariaBusy = "false";
  const question = findAll("[data-topic]", HTMLElement, paper).find((it) => it.dataset.topic === topic);
  if (question) paper.scrollBy(0, question.getBoundingClientRect().top - paper.getBoundingClientRect().top);
}

/** @param {HTMLButtonElement} button */
async function save(button) {
  if (button.ariaDisabled === "true") return;
  const problem = problemWithOrder();
  setText(byId("problem"), problem);
  setText(byId("next-step"), problem ? "" : "Making the file…");
  if (problem) return;
  const { format, ending = "", nextStep } = button.dataset;
  const order = readOrder();
  // The seed is not in the name, since the papers' file may be handed to students.
  const name = fileName(order.title.trim() || "Regression homework", ending);
  for (const other of downloadButtons) other.ariaDisabled = "true";
  try {
    download(fileIn(await request(`ui/export/homework/${format}`, order)), name);
    setText(byId("next-step"), `Saved as ${name}. ${nextStep}`);
  } catch (error) {
    setText(byId("next-step"), "");
    setText(byId("problem"), explain(error));
  }
  for (const other of downloadButtons) other.ariaDisabled = "false";
}

async function start() {
  await offerOwnData();
  await showPreview();
}

setUpPopovers();
restoreOrder();
form.addEventListener("input", ({ target }) => {
  rememberOrder();
  setText(byId("problem"), "");
  // A file that was saved before this change holds other questions.
  if (target !== version && target !== answers) setText(byId("next-step"), "");
  showPreview(target instanceof HTMLInputElement && target.checked ? target.value : undefined);
});
for (const button of downloadButtons) button.addEventListener("click", () => save(button));
start();
// Going back can restore this page as it was left, after the sandbox's scene has changed.
addEventListener("pageshow", ({ persisted }) => persisted && start());
