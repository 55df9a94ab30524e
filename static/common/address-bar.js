/** Changes the address without a new entry in the browser's history. */

/** Safari throws after 100 changes in 10 s. These allow 67. */
const PAUSE_MS = 150;
const BURST = 10;

/** @type {number[]} When the last few changes were made. */
let written = [];

/** Call it before each `history.replaceState`. The first few are not delayed. */
export function waitForTurn() {
  const at = Math.max(performance.now(), (written.at(-BURST) ?? -Infinity) + BURST * PAUSE_MS);
  written = [...written.slice(1 - BURST), at];
  return at > performance.now() && new Promise((resume) => setTimeout(resume, at - performance.now()));
}

/**
 * The browser has no event for this, so the window gets an "addresschange".
 * @param {URLSearchParams | string} parameters
 */
export function replaceFragment(parameters) {
  history.replaceState(history.state, "", `#${parameters}`);
  dispatchEvent(new Event("addresschange"));
}

export const wasReloaded = () =>
  performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
