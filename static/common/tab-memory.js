/** What this tab remembers from one page to the next. Other tabs do not see it, and it goes when the tab closes. */

const PREFIX = "regression-sandbox.";

/** All the embeds on a course page would share one memory, so they have none. */
export const isEmbed = () => document.body.dataset.mode === "embed";

/**
 * @param {string} name
 * @returns {any} null if there is nothing, or storage is blocked
 */
export function recall(name) {
  try {
    return isEmbed() ? null : JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    if (!isEmbed()) sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The address and recent work do not depend on it.
  }
}
