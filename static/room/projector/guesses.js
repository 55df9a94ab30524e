/** Place the line: the class's lines, faint, with their median. They have a canvas of their own, which no drag repaints. */

import { changeDetector, darkScheme, html, reducedMotion, styleValue } from "../../common/dom.js";
import { pathOf } from "../../sandbox/stage/curves.js";
import { clamp, Scale } from "../../scene/scale.js";
import { linePath } from "../drawing.js";

const ARRIVAL_MS = 1500;

/** @typedef {import("../../sandbox/stage/curves.js").Scales} Scales */
/** @typedef {import("../../sandbox/stage/stage.js").Stage} Stage */

export class Guesses {
  #canvas = html("canvas", { "data-testid": "guesses", "aria-hidden": "true", hidden: true });
  #changed = changeDetector();
  /** @type {Round | null} */
  #round = null;
  #shownAt = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    stage.plot.grid.after(this.#canvas);
    stage.afterPaint(() => this.#paint());
  }

  /** @param {Round | null} round */
  show(round) {
    if (round === this.#round) return;
    if (!this.#round) this.#shownAt = performance.now();
    this.#round = round;
    this.#canvas.hidden = !round;
    this.#paint();
  }

  /** When they are first shown, the lines arrive one after another. */
  #paint() {
    if (!this.#round) return;
    const { scales } = this.stage.plot;
    const progress = reducedMotion.matches
      ? 1
      : Math.min(1, (performance.now() - this.#shownAt) / ARRIVAL_MS);
    const view = [scales.x, scales.y].flatMap(({ range, length }) => [...range, length]);
    if (!this.#changed(this.#round, progress, darkScheme.matches, ...view)) return;
    const count = Math.ceil(this.#round.answers.length * progress ** 2);
    paintRound(this.#canvas, scales, this.#round, { count, width: scales.y.length / 260 });
    this.#canvas.dataset.count = String(count);
    if (progress < 1) requestAnimationFrame(() => this.#paint());
  }
}

/**
 * One round as a small copy of the stage, to stand beside another.
 * @param {HTMLCanvasElement} canvas
 * @param {Stage} stage
 * @param {Round} round
 * @param {Mark | undefined} fit the true line, once it is revealed
 */
export function paintSmallRound(canvas, { plot }, round, fit) {
  const scales = {
    x: new Scale(plot.scales.x.range, canvas.clientWidth),
    y: new Scale(plot.scales.y.range, canvas.clientHeight, { upward: true }),
  };
  const width = scales.y.length / 140;
  const context = paintRound(canvas, scales, round, { count: round.answers.length, width });
  if (fit) stroke(context, pathOf(fit, scales), "--fit", 3 * width);
  const [x, y] = plot.places.map((places) => [...places]);
  context.lineCap = "round";
  stroke(
    context,
    pathOf({ shape: "dots", role: "", x, y }, scales).replaceAll("h0", "h.01"),
    "--point",
    5 * width,
  );
}

/** @type {(canvas: HTMLCanvasElement, scales: Scales, round: Round, size: {count: number, width: number}) => CanvasRenderingContext2D} */
function paintRound(canvas, scales, { answers, tally }, { count, width }) {
  canvas.width = scales.x.length * devicePixelRatio;
  canvas.height = scales.y.length * devicePixelRatio;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  context.strokeStyle = styleValue("--guess");
  context.lineWidth = width;
  // The more lines there are, the fainter each is, so that where many agree stands out.
  context.globalAlpha = clamp(2.4 / Math.sqrt(answers.length), 0.03, 0.6);
  for (const line of answers.slice(0, count))
    context.stroke(new Path2D(linePath(/** @type {[Pair, Pair]} */ (line), scales)));
  context.globalAlpha = 1;
  if (count === answers.length) {
    const median = linePath(tally.median, scales);
    stroke(context, median, "--paper", 4.5 * width);
    context.setLineDash([8 * width, 4 * width]);
    stroke(context, median, "--ink", 2.2 * width);
    context.setLineDash([]);
  }
  return context;
}

/** @type {(context: CanvasRenderingContext2D, path: string, colour: string, width: number) => void} */
function stroke(context, path, colour, width) {
  context.strokeStyle = styleValue(colour);
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}
