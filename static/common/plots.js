/** Draws the figures that Python builds. plotly.js is fetched only when the first one is shown. */

import { darkScheme, findAll, html, styleValue } from "./dom.js";

const CONFIG = { displayModeBar: false, showSendToCloud: false, scrollZoom: false, doubleClick: false };

/** @type {Promise<PlotlyLibrary> | null} */
let library = null;

export function loadPlotly() {
  library ??= new Promise((resolve, reject) => {
    const script = html("script", { src: new URL("../plotly.min.js", import.meta.url).href });
    script.onload = () => resolve(Plotly);
    script.onerror = () => {
      library = null;
      reject(new Error("plotly.js did not load"));
    };
    document.head.append(script);
    document.documentElement.toggleAttribute("data-loading-figures", true);
  }).finally(() => document.documentElement.removeAttribute("data-loading-figures"));
  return library;
}

/**
 * The figure with each of the stylesheet's variables replaced by its colour.
 * @param {string} json
 * @returns {Figure}
 */
const inTheme = (json) =>
  JSON.parse(json.replace(/(?<!"text":)"var\((--[\w-]+)\)"/g, (_, name) => JSON.stringify(styleValue(name))));

/** @type {Map<HTMLElement, string>} */
const drawn = new Map();
/** @type {WeakMap<Element, string>} The size that each figure was last drawn at. */
const sizes = new WeakMap();
const sizeOf = (/** @type {Element} */ { clientWidth, clientHeight }) => `${clientWidth} ${clientHeight}`;
const resizer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    // The observer also reports once at the start, and a needless redraw would drop a click in progress.
    if (!contentRect.width || sizes.get(target) === sizeOf(target) || !(target instanceof HTMLElement))
      continue;
    sizes.set(target, sizeOf(target));
    Plotly.Plots.resize(target);
  }
});

/**
 * @param {HTMLElement} element
 * @param {Figure | string} figure or its JSON
 */
export async function drawFigure(element, figure) {
  const json = typeof figure === "string" ? figure : JSON.stringify(figure);
  const plotly = await loadPlotly();
  for (const old of drawn.keys()) {
    if (old.isConnected) continue;
    resizer.unobserve(old);
    plotly.purge(old);
    drawn.delete(old);
  }
  if (!drawn.has(element)) sizes.set(element, sizeOf(element));
  drawn.set(element, json);
  const plot = await plotly.react(element, { ...inTheme(json), config: CONFIG });
  resizer.observe(element);
  return plot;
}

/**
 * Draws each `data-figure` under `root` that has changed.
 * @param {ParentNode} root
 */
export async function drawFigures(root) {
  for (const element of findAll("[data-figure]", HTMLElement, root)) {
    const json = element.dataset.figure ?? "";
    if (drawn.get(element) === json) continue;
    await drawFigure(element, json);
    // A pause between figures lets the browser handle input.
    await new Promise((resume) => setTimeout(resume));
  }
}

darkScheme.addEventListener("change", () => {
  for (const [element, json] of [...drawn]) if (element.isConnected) drawFigure(element, json);
});
