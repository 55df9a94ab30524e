/** Says what Python is doing while it cannot answer. */

import { html, setAttributes, setText } from "../common/dom.js";
import { notify } from "../common/notices.js";

/** @type {Record<Failure, string>} */
export const FAILURES = {
  download: "A part of the site could not be downloaded. Check the connection, and try again.",
  gone: "This site has been updated. Reload the page to carry on; your work is kept.",
  memory: "This needs more memory than the browser allows. Your points are kept. Try fewer rows or columns.",
  crash:
    "The calculation failed, perhaps for lack of memory. Your points are kept. Try fewer rows or columns.",
  fault: "The calculation failed, which is a fault in Regression Sandbox. Your points are kept.",
};

const words = html("span", { role: "status" });
const amount = html("span", {});
const bar = html("progress", { "aria-label": "Loading" });
const status = html("aside", { id: "python-status", "aria-label": "Progress" }, words, amount, bar);

/** @param {string | null} text null hides it */
export function showStatus(text) {
  if (text === null) status.remove();
  else show(text, "", false);
}

/**
 * @param {string} text
 * @param {Progress} [progress] none until the first bytes arrive
 */
export function showDownload(text, progress) {
  if (!progress) return showStatus(text);
  const { loaded, total } = progress;
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  show(text, `${megabytes(loaded)} of ${megabytes(total)} MB`, loaded / total);
}

/** @param {Failure} failure */
export function showNotStarted(failure) {
  if (failure === "download") {
    showStatus("The download was interrupted. Trying again…");
    return;
  }
  showStatus(null);
  const cannotRun =
    "The statistics could not start in this browser. Close other tabs and reload, or try a newer browser.";
  const actions = { Reload: () => location.reload() };
  notify(failure === "gone" ? FAILURES.gone : cannotRun, { key: "release", sticky: true, actions });
}

/**
 * @param {string} text
 * @param {string} detail
 * @param {number | false} share false where it is not known
 */
function show(text, detail, share) {
  setText(words, text);
  setText(amount, detail);
  setAttributes(bar, { value: share });
  if (!status.isConnected) document.body.append(status);
}
