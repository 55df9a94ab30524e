/** The list of recent work in the Open data menu. It is loaded when the menu first opens. */

import { report } from "../common/api.js";
import { byId, find, html, setText } from "../common/dom.js";
import { announce, dismiss, notify } from "../common/notices.js";
import { allInBrowser, emptyBrowserStorage, keepOnly, loadFromBrowser } from "./browser-storage.js";
import { removed } from "./recent.js";
import { checkedScene } from "./stored-scene.js";

/** @typedef {import("./storage-budget.js").Kept} Kept */
/** @typedef {{scene: (scene: Scene) => void, lecture: (stored: unknown) => Promise<void>}} Openers */

const EMPTY = "Scenes and lectures that you change or open will be listed here.";
const KEPT = "Kept in this browser. Remove it if the computer is shared.";
const BLOCKED = "This browser will not keep recent work. Save yours as a file, under Share.";

const timeOfDay = new Intl.DateTimeFormat("en", { timeStyle: "short" });
const day = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

/** @param {number} time */
const when = (time) => (day.format(time) === day.format() ? timeOfDay : day).format(time);

/** @param {Kept} record */
const titleOf = ({ title, listing }) =>
  listing?.kind === "lecture" ? ["Lecture", title].filter(Boolean).join(": ") : title || "Untitled";

/**
 * Without the entry, and without what addresses kept of the same work, unless another entry has its title.
 * @param {Kept} entry
 * @param {Kept[]} all
 */
function without(entry, all) {
  const others = all.filter(({ key }) => key !== entry.key);
  const titleRemains = others.some(({ title, listing }) => listing && title === entry.title);
  return titleRemains ? others : others.filter(({ title }) => title !== entry.title);
}

/**
 * @param {Kept} entry
 * @param {Openers} openers
 */
async function open({ key, listing }, openers) {
  byId("open-menu").hidePopover();
  const stored = await loadFromBrowser(key).catch(() => undefined);
  if (!stored) notify("That work is no longer kept in this browser.");
  else if (listing?.kind === "lecture") await openers.lecture(stored);
  else openers.scene(await checkedScene(stored));
}

/** @param {Openers} openers */
export async function showRecent(openers) {
  const all = await allInBrowser().catch(() => null);
  const entries = (all ?? []).filter(({ listing }) => listing).sort((a, b) => b.used - a.used);

  /** @type {(gone: Kept[], removal: Promise<unknown>) => Promise<void>} */
  async function remove(gone, removal) {
    for (const { key } of gone) removed.add(key);
    dismiss("replaced");
    await removal;
    byId("choose-file").focus();
    await showRecent(openers);
    announce("Removed from this browser.");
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
    opener.addEventListener("click", () => open(entry, openers).catch(report));
    remover.ariaLabel = `Remove ${titleOf(entry)}, ${when(entry.used)}`;
    remover.addEventListener("click", () => {
      const removal = keepOnly((records) => without(entry, records));
      remove([entry], removal);
    });
    return item;
  });
  byId("recent-list").replaceChildren(...items);
  const note = entries.length ? KEPT : EMPTY;
  setText(byId("recent-note"), all ? note : BLOCKED);
  byId("remove-recent").hidden = !entries.length;
  byId("remove-recent").onclick = () => remove(entries, emptyBrowserStorage());
}
