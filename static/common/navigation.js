/** Carries the sandbox's scene and lecture along the links between the places. Every page loads it. */

import { findAll, within } from "./dom.js";
import { fragment } from "./packing.js";
import { recall, remember } from "./tab-memory.js";

/** A browser that never finishes storing must not keep the user on the page. */
const LONGEST_WAIT_MS = 2000;
const { place } = document.body.dataset;

/** @type {(() => Promise<unknown>)[]} */
const savers = [];

/** @param {() => Promise<unknown>} save awaited before a link to another place is followed */
export const beforeLeaving = (save) => savers.push(save);

/** @param {[string, string]} parameter */
const isOfScene = ([name]) => /^v\d/.test(name);

/**
 * The fragment with which this tab last had the sandbox open.
 * @param {URLSearchParams} changes a scene in these takes the place of that one, and the lecture stays
 */
export function sandboxFragment(changes = new URLSearchParams()) {
  const parameters = new URLSearchParams(recall("sandbox") ?? "");
  if ([...changes].some(isOfScene)) {
    for (const [name] of [...parameters].filter(isOfScene)) parameters.delete(name);
  }
  for (const [name, value] of changes) parameters.set(name, value);
  return parameters;
}

function showLinks() {
  const own = fragment();
  const brought = new URLSearchParams(place === "simulate" ? [...own].filter(isOfScene) : []);
  const sandbox = place === "sandbox" ? own : sandboxFragment(brought);
  remember("sandbox", String(sandbox));
  const simulate = place === "simulate" ? own : new URLSearchParams([...sandbox].filter(isOfScene));
  for (const [selector, parameters] of Object.entries({
    "[data-leads-to=sandbox]": sandbox,
    "[data-leads-to=simulate]": simulate,
    "[data-carries-scene]": own,
  })) {
    for (const link of findAll(selector, HTMLAnchorElement)) link.hash = String(parameters);
  }
}

/** @param {MouseEvent} event */
async function follow(event) {
  const link = within(event, "[data-leads-to], [data-to-sandbox]");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || opensElsewhere) return;
  event.preventDefault();
  const timeout = new Promise((resume) => setTimeout(resume, LONGEST_WAIT_MS));
  await Promise.race([Promise.allSettled(savers.map((save) => save())), timeout]);
  const target = new URL(link.href);
  if ("toSandbox" in link.dataset) target.hash = String(sandboxFragment(fragment(target.hash)));
  location.assign(target);
}

showLinks();
for (const type of ["addresschange", "hashchange", "pageshow"]) addEventListener(type, showLinks);
document.addEventListener("click", follow);
