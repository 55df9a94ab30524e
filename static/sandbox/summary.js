/** The equation, the four numbers, the sentence and the cards. All their text comes from the server. */

import { byId, changeDetector, findAll, html, setAttributes, setText } from "../common/dom.js";
import { morph } from "../common/morph.js";
import { announce } from "../common/notices.js";

const ANNOUNCE_AFTER_MS = 500;
const LONGEST_ON_ONE_LINE = 26;
const LONGEST_IN_ONE_ROW = 11;
/** The space before a plus or a minus that is not inside brackets. */
const BETWEEN_TERMS = / (?=[+−] )(?![^(]*\))/;

export class Summary {
  /** @param {import("./fit/shown.js").Shown} shown */
  constructor(shown) {
    const { fits } = shown;
    this.shown = shown;
    this.fits = fits;
    this.workspace = byId("workspace");
    this.equation = byId("equation");
    this.sentence = byId("sentence");
    this.notes = byId("notes");
    this.notesChanged = changeDetector();
    this.readouts = findAll("[data-readout]", HTMLElement);
    this.asides = findAll("[data-aside]", HTMLElement).map((element) => ({
      element,
      changed: changeDetector(),
    }));
    shown.subscribe(() => this.show());
    fits.store.subscribe(() => setAttributes(this.workspace, { "data-current": fits.current }));
    this.#announceResults();
  }

  show() {
    const { answer, stale } = this.fits;
    // Before the first answer there are no numbers to be out of date.
    setAttributes(this.workspace, {
      "data-stale": stale && answer !== null,
      "data-current": this.fits.current,
    });
    if (!answer) return;
    const frame = this.shown.frameFor(answer.frame);
    this.#showEquation(frame.equation ?? "");
    for (const readout of this.readouts) this.#showReadout(readout, frame.readouts);
    setAttributes(this.workspace, { "data-undefined": Object.values(frame.readouts).includes("—") });
    const longest = Math.max(7, ...Object.values(frame.readouts).map(({ length }) => length));
    const list = this.readouts[0].parentElement ?? this.workspace;
    setAttributes(list, { style: `--length:${longest}` });
    // Nothing may move under the pointer.
    if (!this.fits.store.gestureStart) setAttributes(list, { "data-long": longest > LONGEST_IN_ONE_ROW });
    this.#showWords(frame);
  }

  /** @param {Frame} frame whose sentence, notes and cards this shows. They quote the numbers, and must not lag behind them. */
  #showWords(frame) {
    setText(this.sentence, frame.sentence);
    const notes = frame.notes ?? [];
    if (this.notesChanged(...notes)) this.notes.replaceChildren(...notes.map((note) => html("li", {}, note)));
    for (const { element, changed } of this.asides) {
      const markup = frame.asides?.[element.dataset.aside ?? ""] ?? "";
      if (changed(markup)) morph(element, markup);
    }
  }

  /** @param {string} text which, if it is long, wraps between its terms and not inside them */
  #showEquation(text) {
    if (text === this.equation.textContent) return;
    const isLong = text.length > LONGEST_ON_ONE_LINE;
    setAttributes(this.equation, { "data-long": isLong });
    if (!isLong) return setText(this.equation, text);
    const parts = text.split(BETWEEN_TERMS);
    // A straight line wraps after its equals sign, since "y = 32.78" alone on a line would read as a result.
    const terms = parts.length === 2 ? text.split(/(?<==) /) : parts;
    // In a drag the terms keep their elements, since new ones would each need a style and a box.
    let spans = findAll(".term", HTMLElement, this.equation);
    if (spans.length !== terms.length) {
      spans = terms.map(() => html("span", { class: "term" }));
      this.equation.replaceChildren(html("span", {}, ...spans.flatMap((span) => [" ", span]).slice(1)));
    }
    for (const [index, span] of spans.entries()) setText(span, terms[index]);
  }

  /**
   * @param {HTMLElement} readout
   * @param {Record<string, string>} texts
   */
  #showReadout(readout, texts) {
    const uncentred = readout.dataset.readout === "r_squared" && "uncentred_r_squared" in texts;
    const text = texts[uncentred ? "uncentred_r_squared" : (readout.dataset.readout ?? "")];
    const value = readout.children[1];
    setAttributes(readout, { hidden: text === undefined, "data-uncentred": uncentred });
    setText(value, text ?? "—");
  }

  #announceResults() {
    let last = "";
    this.fits.whenCurrent().then((frame) => {
      last = spoken(frame);
    });
    this.fits.store.onSettled(
      async () => {
        const frame = await this.fits.whenCurrent();
        const message = spoken(this.shown.frameFor(frame));
        if (message !== last && !this.fits.store.gestureStart) announce(message);
        last = message;
      },
      () => ANNOUNCE_AFTER_MS,
    );
  }
}

/** @param {Frame} frame */
function spoken({ equation, readouts, sentence, notes = [] }) {
  const r = /\d/.test(readouts.r ?? "") ? `r = ${readouts.r}.` : "";
  return [equation && `${equation}.`, r, sentence, ...notes].filter(Boolean).join(" ");
}
