/** The panel beside the stage: the lettered answers, the count, the results and the vote's buttons. */

import {
  byId,
  changeDetector,
  darkScheme,
  find,
  findAll,
  html,
  setAttributes,
  setText,
} from "../../common/dom.js";
import { nounFor, withCommas } from "../../common/numbers.js";
import { letterOf } from "../drawing.js";
import { Guesses, paintSmallRound } from "./guesses.js";
import { canAskAgain } from "./vote.js";

/** @typedef {import("./vote.js").Vote} Vote */

const UNREACHABLE = "The server is not answering. Answers are kept, and will appear when it does.";

export class Panel {
  #element = byId("vote");
  #choicesChanged = changeDetector();
  #roundsChanged = changeDetector();
  /** @type {Round[]} The rounds of lines that stand side by side. */
  #compared = [];

  /** @param {import("../../sandbox/stage/stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.guesses = new Guesses(stage);
    byId("workspace").append(this.#element);
    stage.afterPaint(() => this.#paintCompared());
  }

  /**
   * @param {Vote | null} vote
   * @param {import("./hosted-room.js").HostedRoom | null} room
   */
  show(vote, room) {
    const results = vote?.id && room?.results?.question === vote.id ? room.results : null;
    const rounds = vote?.shown && results ? [...(results.earlier ? [results.earlier] : []), results] : [];
    const kind = vote?.question.kind;
    const lines = kind === "line" ? rounds : [];
    this.#element.hidden = !vote;
    setAttributes(byId("workspace"), { "data-vote": kind ?? false, "data-rounds": rounds.length });
    this.guesses.show(lines.at(-1) ?? null);
    this.#showLines(lines, vote?.round ?? 1);
    if (!vote) return;

    setText(byId("vote-trouble"), room ? room.refusal || (room.connected ? "" : UNREACHABLE) : "");
    const live = Boolean(room && !room.refusal);
    this.#showCount(vote, live);
    this.#showChoices(vote, kind === "choice" ? rounds : []);
    byId("vote-joker").hidden = kind !== "point" || !vote.shown;
    byId("vote-join").hidden = !live || vote.state !== "open" || (vote.shown && kind !== "point");
    this.#showButtons(vote, live);
  }

  /** @type {(vote: Vote, live: boolean) => void} */
  #showCount({ count, state, round }, live) {
    const [number, words] = byId("vote-count").children;
    byId("vote-count").hidden = !live;
    setText(number, withCommas(count));
    const status = `${state === "open" ? "so far" : "in all"}${round > 1 ? `, round ${round}` : ""}`;
    setText(words, `${nounFor(count, "answer")} ${status}`);
  }

  /** @type {(vote: Vote, rounds: Round[]) => void} */
  #showChoices({ question, state, round }, rounds) {
    const list = byId("vote-choices");
    list.hidden = question.kind !== "choice";
    byId("round-names").hidden = rounds.length < 2;
    findAll("#round-names span", HTMLElement).forEach((name, index) => {
      setText(name, `Round ${round - 1 + index}`);
    });
    if (this.#choicesChanged(question, rounds.length))
      list.replaceChildren(...question.choices.map((text, index) => choiceItem(text, index, rounds.length)));
    [...list.children].forEach((item, choice) => {
      const right = state === "revealed" && choice === question.right;
      setAttributes(item, { "data-right": right });
      setText(find(".verdict", HTMLElement, item), right ? "✓ Right" : "");
      findAll(".bar", HTMLElement, item).forEach((bar, index) => {
        const { share = 0, label = "" } = rounds[index].tally.bars?.[choice] ?? {};
        bar.style.setProperty("--share", String(share));
        setText(bar, label);
      });
    });
  }

  /** @type {(rounds: Round[], lastRound: number) => void} */
  #showLines(rounds, lastRound) {
    byId("vote-lines").hidden = !rounds.length;
    findAll("#vote-lines figure", HTMLElement).forEach((figure, index) => {
      figure.hidden = index >= rounds.length;
      setText(find("b", HTMLElement, figure), `Round ${lastRound - 1 + index}`);
      const { median_slope = "—", verdict = "" } = rounds[index]?.tally ?? {};
      setText(find("strong", HTMLElement, figure), median_slope);
      setText(find(".verdict", HTMLElement, figure), this.stage.shown.frozen ? "" : verdict);
    });
    this.#compared = rounds.length > 1 ? rounds : [];
    this.#paintCompared();
  }

  #paintCompared() {
    const { shown, fits, store, plot } = this.stage;
    if (!this.#compared.length || store.gestureStart) return;
    const fit = shown.frozen || shown.progress < 1 ? undefined : fits.answer?.frame.curve;
    const view = [plot.scales.x, plot.scales.y].flatMap(({ range, length }) => [...range, length]);
    if (!this.#roundsChanged(...this.#compared, ...plot.places, fit, darkScheme.matches, ...view)) return;
    findAll("#vote-lines canvas", HTMLCanvasElement).forEach((canvas, index) => {
      paintSmallRound(canvas, this.stage, this.#compared[index], fit);
    });
  }

  /** @type {(vote: Vote, live: boolean) => void} */
  #showButtons(vote, live) {
    const { question, state, shown, quick } = vote;
    setText(byId("show-answers"), shown ? "Hide answers" : "Show answers");
    setText(byId("close-vote"), state === "open" ? "Close" : "Reopen");
    // Points that are in the scene are its data, and Undo or Delete takes them out.
    byId("show-answers").hidden = !live || (shown && question.kind === "point");
    byId("close-vote").hidden = !live || state === "revealed";
    byId("ask-again").hidden = !live || !canAskAgain(vote);
    byId("reveal-choice").hidden = question.right === null || state === "revealed" || this.stage.shown.frozen;
    byId("put-vote-away").hidden = !quick;
  }
}

/** @type {(text: string, index: number, rounds: number) => HTMLElement} It has a bar for each round. */
function choiceItem(text, index, rounds) {
  const bars = Array.from({ length: rounds }, () => html("span", { class: "bar" }));
  const words = html("p", {}, text, " ", html("span", { class: "verdict" }));
  return html("li", {}, html("b", {}, letterOf(index)), words, html("div", { class: "bars" }, ...bars));
}
