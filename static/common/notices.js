/** Messages on the screen, and announcements for screen readers. */

import { byId, html } from "./dom.js";

const SHOWN_MS = 7000;

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * Shows a message, in place of any other with the same key.
 * @param {string} message
 * @param {{key?: string, sticky?: boolean, actions?: Record<string, () => void>}} options
 */
export function notify(message, { key = "general", sticky = false, actions = {} } = {}) {
  if (sticky && shown.get(key)?.firstChild?.textContent === message) return;
  dismiss(key);
  const notice = html("div", { class: "notice", "data-notice": key }, html("p", {}, message));
  for (const [label, act] of Object.entries(actions)) {
    notice.appendChild(html("button", { type: "button" }, label)).addEventListener("click", () => {
      dismiss(key);
      act();
    });
  }
  const close = html("button", { type: "button", class: "quiet", "aria-label": "Dismiss" }, "×");
  notice.appendChild(close).addEventListener("click", () => dismiss(key));
  shown.set(key, notice);
  byId("notices").append(notice);
  if (!sticky) setTimeout(() => shown.get(key) === notice && dismiss(key), SHOWN_MS);
}

/** @param {string} key */
export function dismiss(key) {
  shown.get(key)?.remove();
  shown.delete(key);
}

/** @param {string} sentence which has stopped being true, so every notice that has it goes */
export function withdraw(sentence) {
  for (const [key, notice] of shown) if (notice.textContent?.includes(sentence)) dismiss(key);
}

/** @param {string} message */
export function announce(message) {
  byId("announcer").textContent = message;
}
