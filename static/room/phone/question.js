/** Shows the present question, and what became of this phone's answer. */

import { byId, html, setAttributes, setText } from "../../common/dom.js";
import { letterOf, linePath } from "../drawing.js";
import { AddPoint } from "./add-point.js";
import { PlaceLine } from "./place-line.js";
import { QuestionPlot } from "./plot.js";

/** @typedef {import("./membership.js").OwnAnswers} OwnAnswers */

const HINTS = {
  choice: "",
  line: "Drag each end of the line up or down, then send it.",
  point: "Tap the plot or type your values, then send them.",
};

const MISSED = "Your answer to an earlier question arrived too late.";

export class QuestionView {
  #plot = new QuestionPlot(() => this.show());
  #line = new PlaceLine(this.#plot, () => this.#edit());
  #point = new AddPoint(this.#plot, () => this.#edit());
  #shownId = 0;
  /** Why what is in the fields cannot be sent. */
  #mistake = "";

  /** @param {import("./membership.js").Membership} membership */
  constructor(membership) {
    this.membership = membership;
    byId("plot-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const draft = this.#draft();
      if (typeof draft === "string") this.#mistake = draft;
      else this.#send(draft);
      this.show();
    });
  }

  #edit() {
    this.#mistake = "";
    this.show();
  }

  #draft() {
    return this.membership.view?.question?.kind === "line" ? this.#line.draft : this.#point.read();
  }

  /** @param {unknown} answer */
  #send(answer) {
    const question = this.membership.view?.question;
    if (question) this.membership.send(question.id, answer);
  }

  show() {
    const { view, gone, missed } = this.membership;
    const question = gone ? null : (view?.question ?? view?.closed);
    byId("choices").hidden = question?.kind !== "choice";
    byId("plot-form").hidden = !question?.plot;
    byId("point-list").hidden = !question?.plot?.points.length;
    byId("slopes").hidden = !question || !view?.solution?.line;
    const missedEarlier = !gone && missed && missed !== question?.id ? MISSED : "";
    if (!view || !question) {
      this.#shownId = 0;
      return setText(byId("status"), missedEarlier);
    }
    const open = Boolean(view.question);
    const sent = this.membership.answersTo(question.id);
    // A student who did not vote again still has an earlier answer to compare with the solution.
    const own =
      view.solution && !sent.received && question.again ? this.membership.answersTo(question.again) : sent;
    setText(byId("prompt"), question.prompt);
    setText(byId("hint"), open ? `${question.again ? "Vote again. " : ""}${HINTS[question.kind]}` : "");
    if (question.id !== this.#shownId) this.#begin(question, own);
    if (question.plot) this.#showPlot(question, question.plot, own);
    else showChoices(view, own);
    const unsent =
      open && Boolean(question.plot) && JSON.stringify(this.#draft()) !== JSON.stringify(latest(own));
    const done = Boolean(own.received) && !unsent && own.waiting === undefined;
    setText(byId("send"), done ? "Sent" : own.received ? "Send the change" : "Send");
    setAttributes(byId("send"), { "data-sent": done });
    const earlier =
      own.question !== question.id && own.received ? " Your answer is from the round before." : "";
    const status = (open && this.#mistake) || statusOf(view, own, unsent) + earlier || missedEarlier;
    setText(byId("status"), status);
    setAttributes(byId("status"), {
      "data-refused": [this.#mistake, own.refusal].some((reason) => reason && status.startsWith(reason)),
    });
  }

  /** @type {(question: PhoneQuestion, own: OwnAnswers) => void} */
  #begin({ id, kind, choices, plot, again }, own) {
    this.#shownId = id;
    this.#mistake = "";
    // In a second round the line starts where the student left it.
    const start = latest(own) ?? (again ? latest(this.membership.answersTo(again)) : undefined);
    this.#line.draft = kind === "line" ? start : null;
    this.#line.show(null, undefined);
    if (plot) this.#point.fill(plot, kind === "point" ? start : undefined);
    const buttons = choices.map((text, index) => {
      const parts = [html("b", {}, letterOf(index)), " ", html("span", {}, text), " ", html("small")];
      const button = html("button", { type: "button" }, ...parts);
      button.addEventListener("click", () => this.#send(index));
      return button;
    });
    byId("choices").replaceChildren(...buttons);
    // A screen reader then reads the new question, and the next Tab reaches its first control.
    byId("prompt").focus();
  }

  /** @type {(question: PhoneQuestion, plot: PhonePlot, own: OwnAnswers) => void} */
  #showPlot({ kind }, plot, own) {
    const { question: open, solution } = this.membership.view ?? {};
    const [isLine, isPoint] = [kind === "line", kind === "point"];
    byId("line-fields").hidden = !open || !isLine;
    byId("point-fields").hidden = !open || !isPoint;
    byId("send").hidden = !open;
    setAttributes(byId("plot-form"), { "data-kind": kind, "data-open": Boolean(open) });
    this.#plot.show(plot);
    this.#line.show(open && isLine ? plot : null, isLine ? own.received?.answer : undefined);
    this.#point.show(open && isPoint ? plot : null, isPoint ? own.received?.answer : undefined);
    setAttributes(this.#plot.paths.fit, { d: linePath(solution?.line, this.#plot.scales) });
    setText(byId("own-slope"), own.received?.slope || "—");
    setText(byId("true-slope"), solution?.slope ?? "");
  }
}

/** @param {OwnAnswers} own */
const latest = ({ waiting, received }) => waiting ?? received?.answer;

/** @type {(view: PhoneView, own: OwnAnswers) => void} */
function showChoices({ question, solution }, own) {
  [...byId("choices").children].forEach((button, index) => {
    const right = index === solution?.right;
    setAttributes(button, {
      "aria-pressed": String(index === latest(own)),
      "aria-disabled": String(!question),
      "data-right": right,
    });
    setText(button.children[2], right ? "✓ Right" : "");
  });
}

/** @type {(view: PhoneView, own: OwnAnswers, unsent: boolean) => string} */
function statusOf({ question, closed, solution }, { waiting, received, refusal, late }, unsent) {
  if (waiting !== undefined) return "Sending…";
  const reopened = late && question;
  if (refusal && !solution && !reopened)
    return late && received ? `${refusal} Your earlier one is counted.` : refusal;
  const what = (question ?? closed)?.kind === "choice" ? `answer, ${letterOf(received?.answer)},` : "answer";
  if (question && !received) return "";
  if (question)
    return unsent ? "Your change is not sent yet." : `Your ${what} is in. You can still change it.`;
  if (solution?.right !== undefined) {
    const right = letterOf(solution.right);
    return received?.answer === solution.right ? `Yes, it is ${right}.` : `The right answer is ${right}.`;
  }
  if (!received) return refusal ?? "This question is closed. You sent no answer.";
  return solution?.line ? "" : `This question is closed. Your ${what} is counted.`;
}
