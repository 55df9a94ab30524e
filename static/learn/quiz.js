/** The quiz: one question at a time, each marked by the server. */

import { waitForTurn } from "../common/address-bar.js";
import { ask, explain, report } from "../common/api.js";
import { byId, find, findAll, html, setAttributes, setText } from "../common/dom.js";
import { morph } from "../common/morph.js";
import { pack } from "../common/packing.js";
import { pageAddress } from "../common/places.js";
import { drawFigures } from "../common/plots.js";
import { setUpPopovers } from "../common/popovers.js";
import { LinkField } from "../export/copy-field.js";
import { linkTo } from "../export/links.js";
import { CellError } from "../scene/cells.js";
import { SCENE_PARAMETER } from "../scene/links.js";
import { updateProgress } from "./progress.js";
import { readAnswer } from "./typed-answer.js";

/** @typedef {MarkedAnswer & {given: string}} Marked */

const { quiz, topic } = byId("quiz").dataset;
const questions = findAll(".question", HTMLElement);
const pagerButtons = findAll(".pager button", HTMLButtonElement);
const pages = [...questions, byId("score")];

/**
 * The answers are kept in `history.state`, so a reload and Back restore them, but a copied link has none.
 * @type {{at: number, answers: (Marked | undefined)[]}}
 */
const session = history.state ?? { at: 0, answers: [] };
let waiting = false;
async function remember() {
  if (waiting) return;
  waiting = true;
  await waitForTurn();
  waiting = false;
  history.replaceState(session, "");
}

/** @param {number} at a question's position, or the one after the last for the score */
function show(at) {
  session.at = at;
  remember();
  pages.forEach((page, position) => void page.toggleAttribute("hidden", position !== at));
  pagerButtons.forEach(
    (pip, position) => void setAttributes(pip, { "aria-current": position === at && "step" }),
  );
  drawFigures(pages[at]).catch(report);
}

/** @param {number} at */
function goTo(at) {
  show(at);
  find("h2", HTMLElement, pages[at]).focus({ preventScroll: true });
  scrollTo(0, 0);
}

function showScore() {
  const right = session.answers.filter((answer) => answer?.right).length;
  setText(byId("score-title"), `${right} of ${questions.length} right`);
  findAll("[data-result]", HTMLElement).forEach((cell, position) => {
    const answer = session.answers[position];
    const result = answer ? (answer.right ? "right" : "missed") : "not answered";
    setText(cell, result);
    setAttributes(pagerButtons[position], {
      "data-met": result === "right",
      "data-missed": result === "missed",
    });
    pagerButtons[position].ariaLabel = `Question ${position + 1}, ${result}`;
  });
}

/**
 * @param {HTMLElement} question
 * @param {Marked} answer
 */
function showMarked(question, { given, right, right_choice, feedback }) {
  findAll("input", HTMLInputElement, question).forEach((input, index) => {
    if (input.type === "radio") input.checked = input.value === given;
    else input.value = given;
    input.disabled = true;
    const label = input.closest("label");
    const isAnswer = index === right_choice;
    if (!label || !(isAnswer || input.checked)) return;
    label.toggleAttribute(isAnswer ? "data-met" : "data-missed", true);
    label.append(html("b", { class: "aside" }, isAnswer && !right ? "answer" : "yours"));
  });
  morph(find("[data-feedback]", HTMLElement, question), feedback);
  for (const part of findAll("[data-feedback], [data-answered], [data-unanswered]", HTMLElement, question))
    part.hidden = "unanswered" in part.dataset;
}

/**
 * @param {number} position
 * @param {string} text what was typed, or the position of a choice
 */
async function mark(position, text) {
  const { unit } = find("[name=given]", HTMLInputElement, questions[position]).dataset;
  const given = unit === undefined ? Number(text) : readAnswer(text, unit);
  return ask("ui/learn/answer", { quiz: Number(quiz), topic, position, given });
}

questions.forEach((question, position) => {
  const form = find("form", HTMLFormElement, question);
  const problem = find(".problem", HTMLElement, question);
  let asking = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (asking) return;
    asking = true;
    const given = String(new FormData(form).get("given"));
    setText(problem, "");
    const verdict = await mark(position, given).catch((error) =>
      setText(problem, error instanceof CellError ? error.message : explain(error)),
    );
    asking = false;
    if (!verdict) return;
    const answer = { given, ...verdict };
    session.answers[position] = answer;
    remember();
    updateProgress(({ topics }) => {
      const name = question.dataset.topic ?? "";
      const { asked, right } = topics[name] ?? { asked: 0, right: 0 };
      topics[name] = { asked: asked + 1, right: right + Number(answer.right) };
    });
    showMarked(question, answer);
    showScore();
    find("[data-feedback]", HTMLElement, question).focus();
  });
  find("[data-next]", HTMLElement, question).addEventListener("click", () => goTo(position + 1));
  pagerButtons[position].addEventListener("click", () => goTo(position));
  pack(JSON.parse(question.dataset.scene ?? "")).then((packed) => {
    find("[data-to-sandbox]", HTMLAnchorElement, question).href =
      `${pageAddress("sandbox")}#${SCENE_PARAMETER}=${packed}`;
  });
  const earlier = session.answers[position];
  if (earlier) showMarked(question, earlier);
});

const linkField = new LinkField("quiz-address");
byId("quiz-link").addEventListener("toggle", () => {
  linkField.show(linkTo(location.search, {}, "learn"));
  linkField.input.focus();
});
setUpPopovers();
showScore();
show(session.at);
