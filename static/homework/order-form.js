/** The form that says what homework to make. This tab remembers it, so a visit to the sandbox loses nothing. */

import { replaceFragment } from "../common/address-bar.js";
import { ask, explain } from "../common/api.js";
import { byId, find, findAll, setText } from "../common/dom.js";
import { sandboxFragment } from "../common/navigation.js";
import { recall, remember } from "../common/tab-memory.js";
import { trimForFit } from "../scene/columns.js";
import { sceneInAddress } from "../scene/links.js";

export const form = find("#homework", HTMLFormElement);
const ticks = findAll("[name=topic]", HTMLInputElement, form);
const ownTicks = findAll("#own [name=topic]", HTMLInputElement, form);
const title = find("[name=title]", HTMLInputElement, form);
const versions = find("[name=versions]", HTMLInputElement, form);
const seed = find("[name=seed]", HTMLInputElement, form);

/** @type {Scene | null} */
let scene = null;

/** @param {HTMLInputElement} tick */
const isChosen = (tick) => tick.checked && !tick.disabled;

export const readOrder = () => ({
  topics: ticks.filter(isChosen).map((tick) => tick.value),
  title: title.value,
  versions: versions.valueAsNumber,
  seed: seed.valueAsNumber,
  scene: ownTicks.some(isChosen) ? scene : null,
});

/** What must be put right before there can be a paper, or "" if nothing. */
export function problemWithOrder() {
  if (!ticks.some(isChosen)) return "Choose at least one question.";
  if (!versions.validity.valid) return `Versions must be a whole number from 1 to ${versions.max}.`;
  return seed.validity.valid ? "" : "The seed must be a whole number of nine digits at most.";
}

export function rememberOrder() {
  const topics = ticks.filter((tick) => tick.checked).map((tick) => tick.value);
  remember("homework", { topics, title: title.value, versions: versions.value, seed: seed.value });
}

export function restoreOrder() {
  const earlier = recall("homework");
  seed.value = earlier?.seed ?? String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e8);
  if (!earlier) return rememberOrder();
  title.value = earlier.title;
  versions.value = earlier.versions;
  for (const tick of ticks) tick.checked = earlier.topics.includes(tick.value);
}

/** Offers the questions that the sandbox's scene can carry. Without one in this tab, the address may hold a scene. */
export async function offerOwnData() {
  for (const tick of ownTicks) tick.disabled = true;
  if (sandboxFragment().size) replaceFragment(sandboxFragment());
  const whole = await sceneInAddress();
  if (!whole) return;
  scene = trimForFit(whole);
  try {
    const { description, usable, refused, reason } = await ask("ui/homework/scene", scene);
    setText(byId("own-description"), `${description}.`);
    setText(byId("own-reason"), reason);
    find("#own .ticks", HTMLElement).hidden = !usable;
    for (const tick of ownTicks) {
      tick.disabled = refused.includes(tick.value);
      if (tick.disabled) tick.checked = false;
    }
  } catch (error) {
    setText(byId("own-reason"), explain(error));
  }
}
