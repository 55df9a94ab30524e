/**
 * Opens a link's scene before Python has checked it, so that its points can be dragged while Python starts.
 * Python checks every scene that it fits, so no number can come from a bad one.
 */

import { findAll } from "../common/dom.js";
import { checkLink, useLinkCheck } from "../scene/links.js";

/** These do nothing until the sandbox has opened its link. */
const WAITING =
  '[data-place="sandbox"] :is(.actions button:not([data-opens="help"]), main button:not(.define, dialog *, #notices *))';

/** @type {(value: any, shapes: Shape[]) => any} */
function withDefaults(value, shapes) {
  if (value === null) return null;
  if (Array.isArray(value)) return value.map((item) => withDefaults(item, shapes));
  const [{ defaults, inner }] = shapes.filter(({ tag }) => !tag || tag === value.kind);
  const whole = { ...defaults, ...value };
  for (const [name, within] of Object.entries(inner)) whole[name] = withDefaults(whole[name], within);
  return whole;
}

/**
 * @param {unknown} stored
 * @param {Shape[]} shapes
 * @returns {Scene | null} null if only Python can complete it, or say what is wrong with it
 */
export function completed(stored, shapes) {
  try {
    /** @type {Scene} */
    const scene = withDefaults(stored, shapes);
    const hasText = [...scene.x, scene.y].map((index) => scene.columns[index].kind).includes("text");
    if (scene.view.added_variable !== null) return scene;
    if (hasText) return null;
    return { ...scene, view: { ...scene.view, added_variable: false } };
  } catch {
    // It lacks a column that it uses.
    return null;
  }
}

/**
 * The link with the gallery data set that it names, if any. Without the set's file, the link waits for Python.
 * @param {any} stored
 * @param {Site["gallery"]} files
 */
async function withGallerySet(stored, files) {
  if (!Object.hasOwn(files, stored?.gallery)) return stored;
  const { gallery, ...given } = stored;
  return fetch(files[gallery])
    .then(async (file) => ({ ...(await file.json()), ...given }))
    .catch(() => stored);
}

/** A bad scene may have left anything on the page. The new page waits for Python, and says what is wrong. */
function reloadAndCheckFirst() {
  history.replaceState({ checkFirst: true }, "");
  location.reload();
  return new Promise(() => {});
}

/**
 * @param {Site} site
 * @param {() => Promise<unknown>} run starts the page's own script
 */
export async function openLinkEarly({ sceneDefaults, gallery }, run) {
  const checkFirst = history.state?.checkFirst;
  if (checkFirst) history.replaceState(null, "");
  let isUnchecked = false;
  useLinkCheck(async (stored, isOwn) => {
    const scene = checkFirst ? null : completed(await withGallerySet(stored, gallery), sceneDefaults);
    const checking = checkLink(stored, isOwn);
    if (!scene) return checking;
    isUnchecked = true;
    checking.catch(reloadAndCheckFirst);
    return scene;
  });
  const buttons = findAll(WAITING, HTMLButtonElement);
  for (const button of buttons) button.inert = true;
  await run().catch((error) => (isUnchecked ? reloadAndCheckFirst() : Promise.reject(error)));
  for (const button of buttons) button.inert = false;
  useLinkCheck(checkLink);
}
