/** The list of recent work in the Enter my data menu. It is loaded when the menu first opens. */

import { report } from "../common/api.js";
import { byId, find, html, setText } from "../common/dom.js";
import { announce, dismiss, notify } from "../common/notices.js";
import { allInBrowser, emptyBrowserStorage, keepOnly, loadFromBrowser } from "./browser-storage.js";
import { removed } from "./recent.js";
import { checkedScene } from "./stored-scene.js";

/** @typedef {import("./storage-budget.js").Kept} Kept */

/**
 * @typedef {object} Handlers
 * @property {(scene: Scene) => void} openScene
 * @property {(stored: unknown) => Promise<void>} openLecture
 * @property {(title?: string) => Promise<void>} removeFiles the importer's copies: those of one title, or all
 */

const EMPTY = "Scenes and lectures that you change or open will be listed here.";
const KEPT = "Kept in this browser. Remove it if the computer is shared.";
const BLOCKED = "This browser will not keep recent work. Save yours as a file, under Share.";

const timeOfDay = new Intl.DateTimeFormat("en", { timeStyle: "short" });
const day = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

/** @param {number} time */
const when = (time) => (day.format(time) === day.format() ? timeOfDay : day).format(time);

/** @param {Kept} record */
const titleOf = ({ title, listing }) =>
  listing?.kind === "lecture" ? ["Lecture", title].filter(Boolean).join(": ") : title || "My data";

/**
 * What addresses and the importer kept of the same work goes too, unless another entry has its title.
 * @param {Kept} entry
 * @param {Kept[]} entries
 * @param {Handlers} handlers
 */
function removeEntry(entry, entries, handlers) {
  if (entries.some((other) => other !== entry && other.title === entry.title))
    return keepOnly((all) => all.filter(({ key }) => key !== entry.key));
  const isGoing = (/** @type {Kept} */ { key, title, listing }) =>
    listing ? key === entry.key : title === entry.title;
  return Promise.all([
    keepOnly((all) => all.filter((record) => !isGoing(record))),
    handlers.removeFiles(entry.title),
  ]);
}

/**
 * @param {Kept} entry
 * @param {Handlers} handlers
 */
async function open({ key, listing }, handlers) {
  byId("open-menu").hidePopover();
  const stored = await loadFromBrowser(key).catch(() => undefined);
  if (!stored) notify("That work is no longer kept in this browser.");
  else if (listing?.kind === "lecture") await handlers.openLecture(stored);
  else handlers.openScene(await checkedScene(stored));
}

/** @param {Handlers} handlers */
export async function showRecent(handlers) {
  const all = await allInBrowser().catch(() => null);
  const entries = (all ?? []).filter(({ listing }) => listing).sort((a, b) => b.used - a.used);

  /** @type {(gone: Kept[], removal: Promise<unknown>) => Promise<void>} */
  async function remove(gone, removal) {
    for (const { key } of gone) removed.add(key);
    dismiss("replaced");
    await removal.then(
      () => announce("Removed from this browser."),
      () => notify("Not all of it could be removed. Clear this site's data in the browser's settings."),
    );
    byId("choose-file").focus();
    await showRecent(handlers);
  }

  const items = entries.map((entry) => {
    const item = document.importNode(find("#recent-template", HTMLTemplateElement).content.children[0], true);
    const opener = find("[data-act=open]", HTMLElement, item);
    const remover = find("[data-act=remove]", HTMLElement, item);
    opener.append(
      html("span", {}, titleOf(entry)),
      html("time", { class: "aside", datetime: new Date(entry.used).toISOString() }, when(entry.used)),
      html("span", { class: "aside" }, entry.listing?.detail ?? ""),
    );
    opener.addEventListener("click", () => open(entry, handlers).catch(report));
    remover.ariaLabel = `Remove ${titleOf(entry)}, ${when(entry.used)}`;
    remover.addEventListener("click", () => remove([entry], removeEntry(entry, entries, handlers)));
    return item;
  });
  byId("recent-list").replaceChildren(...items);
  const note = entries.length ? KEPT : EMPTY;
  setText(byId("recent-note"), all ? note : BLOCKED);
  byId("remove-recent").hidden = !entries.length;
  byId("remove-recent").onclick = () =>
    remove(entries, Promise.all([emptyBrowserStorage(), handlers.removeFiles()]));
}
