/** Makes each export's file. */

import { ask, Refusal, request, textOf } from "../common/api.js";
import { find } from "../common/dom.js";
import { fitRequest } from "../sandbox/fit/fits.js";
import { withComputedColumns } from "./computed-columns.js";
import { csvPieces } from "./csv.js";
import { fileIn } from "./download.js";
import { figureOf } from "./figure.js";
import { exportRequest, reportRequest } from "./requests.js";

/** Pixels of a PNG to each of the figure's: about 330 to the inch across a page. */
const SHARPNESS = 3;

/** @typedef {import("../sandbox/workspace.js").Sandbox} Sandbox */

/** @type {Record<string, (sandbox: Sandbox, scene: Scene) => Promise<Blob>>} The scene is the sandbox's, or an exercise made of it. */
export const MAKERS = {
  svg: async (sandbox, scene) => asFile(figureOf(await pictureOf(sandbox, scene), true)),
  png: async (sandbox, scene) => asPixels(figureOf(await pictureOf(sandbox, scene), true)),
  csv: (_, scene) => table(scene),
  python: (_, scene) => script("python", scene),
  r: (_, scene) => script("r", scene),
  report,
};

/** @param {Scene} given */
async function table(given) {
  const scene = await withComputedColumns(given);
  /** @type {import("./csv.js").Written[]} */
  const results = await ask("ui/export/row-results", exportRequest(scene)).catch((error) => {
    // A model can be too large to fit, and its table must still be saved.
    if (error instanceof Refusal) return [{ kind: "text", name: "why undefined", values: [error.message] }];
    throw error;
  });
  const parts = [];
  for (const piece of csvPieces(scene, results)) parts.push((await request("ui/export/csv", piece)).body);
  return new Blob(parts, { type: "text/csv" });
}

/**
 * @param {string} language
 * @param {Scene} scene
 */
async function script(language, scene) {
  return fileIn(await request(`ui/export/${language}`, exportRequest(scene)));
}

/**
 * @param {Sandbox} sandbox
 * @param {Scene} scene
 * @param {{student: string, answers: string}} [written]
 */
export async function report(sandbox, scene, written) {
  const [picture, answer] = await Promise.all([
    pictureOf(sandbox, scene),
    request("ui/export/report", { ...reportRequest(scene), ...written }),
  ]);
  const page = new DOMParser().parseFromString(textOf(answer), "text/html");
  find("#figure", HTMLElement, page).append(figureOf(picture, false));
  return new Blob([`<!doctype html>\n${page.documentElement.outerHTML}`], { type: "text/html" });
}

/**
 * Asks for the fit if the page's is out of date, so that the line never belongs to earlier points.
 * @param {Sandbox} sandbox
 * @param {Scene} scene
 */
async function pictureOf({ store, fits, shown, stage }, scene) {
  // An exercise hides parts that the instructor's own page shows.
  if (scene !== store.scene) {
    const asked = fitRequest(scene);
    const map = scene.layers.includes("influence_map") ? await ask("ui/map", asked) : null;
    return { scene, frame: await ask("ui/frame", asked), map };
  }
  const frame = fits.current ? await fits.whenCurrent() : await ask("ui/frame", fitRequest(scene));
  return { scene, frame: shown.frameFor(frame), map: stage.map };
}

/** @param {SVGSVGElement} figure */
function asFile(figure) {
  const markup = new XMLSerializer().serializeToString(figure);
  return new Blob([`<?xml version="1.0" encoding="UTF-8"?>\n${markup}`], { type: "image/svg+xml" });
}

/** @param {SVGSVGElement} figure */
async function asPixels(figure) {
  const image = new Image();
  image.src = URL.createObjectURL(asFile(figure));
  await image.decode();
  const canvas = new OffscreenCanvas(SHARPNESS * image.width, SHARPNESS * image.height);
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
