/** The stage and its residual plot as one figure, with its titles and key, for a document or a slide. */

import { svg } from "../common/dom.js";
import { withCommas } from "../common/numbers.js";
import { SHADE_WIDTH, snapshot, WIDTH } from "./snapshot.js";
import { TYPEFACE, text, widthOf, wrapped, writable } from "./standalone.js";

const MARGIN = 16;
const [SMALL, BODY, LARGE] = [12, 14, 17];

/**
 * @param {import("../sandbox/stage/picture.js").Picture} picture
 * @param {boolean} headed with the title, the equation and the source, which a report prints itself
 */
export function figureOf(picture, headed) {
  const { scene, frame, map } = picture;
  const { theme, main, residuals, key, shades, defs } = snapshot(picture);
  const yTitle = wrapped(frame.titles[1], BODY, main.height);
  const labels = [...main.yTicks, ...residuals.yTicks].map(({ label }) => widthOf(label, SMALL));
  const left = Math.ceil(MARGIN + 1.25 * BODY * Math.max(1, yTitle.length) + 14 + Math.max(0, ...labels));
  const sheet = new Sheet(theme, MARGIN - left);

  if (headed) {
    sheet.write(scene.title, LARGE, { "font-weight": "bold" });
    sheet.write(frame.equation ?? "", BODY, { fill: theme["--fit"] });
    for (const line of scene.exercise?.question.split("\n") ?? []) sheet.write(line, BODY);
    sheet.top += 6;
  }
  sheet.plot(main, yTitle);
  sheet.write(frame.titles[0], BODY, { x: WIDTH / 2, "text-anchor": "middle" });
  if (frame.residuals) {
    sheet.top += 8;
    sheet.plot(residuals, ["residual"]);
  }
  sheet.top += 8;
  sheet.key(key);
  if (map?.title && shades.length) sheet.ramp(map, shades);
  const outside = withCommas(main.outside);
  const notes = [main.outside ? `Points outside this view: ${outside}.` : "", ...(frame.notes ?? [])];
  if (scene.changes.deleted.length)
    notes.push(`Rows deleted from the original: ${scene.changes.deleted.length}.`);
  sheet.write(notes.join(" "), SMALL, { fill: theme["--muted"] });
  if (headed) sheet.write(scene.source && `Source: ${scene.source}`, SMALL - 2, { fill: theme["--muted"] });

  const [width, height] = [left + WIDTH + MARGIN + 8, Math.ceil(sheet.top + MARGIN / 2)];
  const type = { "font-family": TYPEFACE, "font-size": SMALL, fill: theme["--ink"] };
  return svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", ...type },
    svg("title", {}, writable(`${frame.titles[1]} against ${frame.titles[0]}. ${frame.sentence}`)),
    svg("defs", {}, ...defs),
    svg("rect", { width, height, fill: theme["--paper"] }),
    svg("g", { transform: `translate(${left} 0)` }, ...sheet.parts),
  );
}

/** Lays parts out down the page. x is 0 at the plots' left edge. */
class Sheet {
  /** @type {SVGElement[]} */
  parts = [];
  top = MARGIN / 2;

  /**
   * @param {Record<string, string>} theme
   * @param {number} edge the x of the page's left margin
   */
  constructor(theme, edge) {
    this.theme = theme;
    this.edge = edge;
  }

  /**
   * @param {string} words
   * @param {number} size
   * @param {import("../common/dom.js").Attributes} attributes
   */
  write(words, size, attributes = {}) {
    // Bold type, or a substitute font on another computer, is a little wider.
    for (const line of wrapped(words, size, 0.92 * WIDTH)) {
      this.parts.push(text(line, 0, this.top + size, { "font-size": size, ...attributes }));
      this.top += Math.round(1.4 * size);
    }
  }

  /**
   * @param {import("./snapshot.js").PlotCopy} plot
   * @param {string[]} title its lines
   */
  plot({ width, height, shapes, xTicks, yTicks }, title) {
    const upright = { transform: "rotate(-90)", "text-anchor": "middle", "font-size": BODY };
    this.#place(
      0,
      // An inner svg clips what runs off the axes.
      svg("svg", { width, height }, ...shapes),
      svg("rect", { width, height, fill: "none", stroke: this.theme["--axis"] }),
      ...yTicks.map(({ label, at }) => this.#label(label, -6, at + 4, "end")),
      ...xTicks.map(({ label, at }) => this.#label(label, at, height + 16, "middle")),
      ...title.map((line, i) => text(line, -height / 2, this.edge + BODY * (0.8 + 1.25 * i), upright)),
    );
    this.top += height + (xTicks.length ? 24 : 4);
  }

  /** @param {{label: string, width: number, shapes: SVGElement[]}[]} entries */
  key(entries) {
    let left = 0;
    for (const { label, width: symbolWidth, shapes } of entries) {
      const [line, ...more] = wrapped(label, SMALL, WIDTH - 60);
      const shown = (line ?? "") + (more.length ? "…" : "");
      const width = symbolWidth + 5 + widthOf(shown, SMALL);
      if (left && left + width > WIDTH) {
        left = 0;
        this.top += 20;
      }
      this.#place(left, ...shapes, text(shown, symbolWidth + 5, 11));
      left += Math.ceil(width) + 18;
    }
    if (entries.length) this.top += 20;
  }

  /** @type {(map: InfluenceMap, shades: SVGElement[]) => void} The influence map's colour scale. */
  ramp({ title, steps }, shades) {
    this.write(title, SMALL);
    this.#place(
      0,
      ...shades,
      ...steps.map((label, i) => this.#label(label, SHADE_WIDTH * (i + 1), 23, "middle")),
    );
    this.top += 32;
  }

  /** @type {(words: string, x: number, y: number, anchor: string) => SVGElement} */
  #label(words, x, y, anchor) {
    return text(words, x, y, { "text-anchor": anchor, fill: this.theme["--muted"] });
  }

  /** @type {(left: number, ...parts: SVGElement[]) => void} */
  #place(left, ...parts) {
    this.parts.push(svg("g", { transform: `translate(${left} ${this.top})` }, ...parts));
  }
}
