/** The list of lessons, with how far the student has got. */

import { byId, find, findAll, setText } from "../common/dom.js";
import { notify } from "../common/notices.js";
import { pageAddress } from "../common/places.js";
import { setUpPopovers } from "../common/popovers.js";
import { courseProgress, readProgress, resetProgress, updateProgress, writeProgress } from "./progress.js";

/** @type {(item: HTMLElement, text: string) => void} */
const showStatus = (item, text) => setText(find("[data-status]", HTMLElement, item), text);

function show() {
  const { parts, topics } = readProgress();
  for (const item of findAll("[data-lesson]", HTMLElement)) {
    const { lesson = "", parts: total } = item.dataset;
    const done = Array.from({ length: Number(total) }, (_, i) => parts[`${lesson}/${i + 1}`]?.done === true);
    const count = done.filter(Boolean).length;
    const next = done.indexOf(false);
    item.toggleAttribute("data-met", next < 0);
    showStatus(item, next < 0 ? "Done" : count ? `${count} of ${total}` : "");
    const query = new URLSearchParams(next > 0 ? { lesson, part: String(next + 1) } : { lesson });
    find("a", HTMLAnchorElement, item).href = `${pageAddress("learn")}?${query}`;
  }
  for (const item of findAll("[data-topic]", HTMLElement)) {
    const tally = topics[item.dataset.topic ?? ""];
    showStatus(item, tally ? `${tally.right} of ${tally.asked} right` : "");
  }
  const canStore = updateProgress(() => {});
  const where = courseProgress()
    ? "Your course keeps your progress, and is told how many lessons you have done."
    : "Your progress stays in this browser.";
  const note = canStore ? where : "Progress cannot be kept in this browser. Everything else works.";
  setText(byId("storage-note"), note);
}

setUpPopovers();
byId("reset").addEventListener("click", () => {
  const before = readProgress();
  if (!resetProgress()) return;
  show();
  const undo = () => writeProgress(before) && show();
  notify("Your progress has been reset.", { sticky: true, actions: { Undo: undo } });
});
show();
// Going back can restore this page as it was left.
addEventListener("pageshow", show);
