/** SVG that needs no stylesheet, and that Word and Inkscape draw as a browser does. */

import { svg } from "../common/dom.js";

export const TYPEFACE = "Helvetica, Arial, sans-serif";
const COPIED = [
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "fill-rule",
  "paint-order",
  "opacity",
];
const USUAL = new Set(["none", "butt", "miter", "nonzero", "normal"]);
/** XML cannot hold control characters, and a stray change of direction would reverse an equation's digits. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF\u202A-\u202E]+/gu;

/** The light theme's variables, whichever theme is in force: the dark ones are inside a media rule. */
export function lightTheme() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const roots = rules.flatMap((rule) =>
    rule instanceof CSSStyleRule && rule.selectorText === ":root" ? [rule.style] : [],
  );
  return Object.fromEntries(
    roots.flatMap((style) => [...style].map((name) => [name, style.getPropertyValue(name).trim()])),
  );
}

/**
 * The shapes under `root`, each with its computed style as attributes.
 * @param {Element} root
 * @returns {SVGElement[]}
 */
export function copyShapes(root) {
  return [...root.querySelectorAll("path")].flatMap((path) => {
    const d = path.getAttribute("d");
    const style = getComputedStyle(path);
    if (!d || style.display === "none") return [];
    const settings = COPIED.map((name) => [name, style.getPropertyValue(name).replace(/px|calc\(|\)/g, "")]);
    return svg("path", {
      class: path.getAttribute("class") ?? false,
      d,
      "clip-path": path.hasAttribute("clip-path") && "url(#solid-range)",
      ...paint("fill", style.fill, style.fillOpacity),
      ...paint("stroke", style.stroke, style.strokeOpacity),
      ...Object.fromEntries(settings.filter(([, value]) => !USUAL.has(value))),
    });
  });
}

/**
 * A colour and its opacity as separate attributes, since SVG 1.1 has no rgba() or color().
 * @param {"fill" | "stroke"} name
 * @param {string} computed
 * @param {string} opacity
 */
function paint(name, computed, opacity) {
  if (computed === "none") return { [name]: "none" };
  if (computed.startsWith("url")) return { [name]: "url(#hatch)" };
  const [red, green, blue, alpha = 1] = (computed.match(/[\d.]+/g) ?? []).map(Number);
  const bytes = [red, green, blue].map((part) =>
    Math.round(computed.startsWith("color") ? 255 * part : part),
  );
  const share = Number((alpha * Number(opacity)).toFixed(3));
  return { [name]: `rgb(${bytes})`, [`${name}-opacity`]: share < 1 && share };
}

/** @param {string} words */
export const writable = (words) => words.replace(UNWRITABLE, " ");

/**
 * @param {string} words
 * @param {number} x
 * @param {number} y of the baseline
 * @param {import("../common/dom.js").Attributes} attributes
 */
export const text = (words, x, y, attributes = {}) => svg("text", { x, y, ...attributes }, writable(words));

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

/**
 * @param {string} words
 * @param {number} size
 */
export function widthOf(words, size) {
  if (!ruler) return size * words.length;
  ruler.font = `${size}px ${TYPEFACE}`;
  return ruler.measureText(writable(words)).width;
}

/**
 * SVG does not wrap text. A word longer than the line is broken.
 * @param {string} words
 * @param {number} size
 * @param {number} width
 */
export function wrapped(words, size, width) {
  const lines = [];
  let line = "";
  for (const word of writable(words).match(/\S{1,40}\s*/gu) ?? []) {
    if (line && widthOf(line + word.trimEnd(), size) > width) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += word;
  }
  return line ? [...lines, line.trimEnd()] : lines;
}
