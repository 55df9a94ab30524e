/** Recent work: the scenes and lectures that the user made or opened, kept in this browser and listed under Enter my data. */

import { wasReloaded } from "../common/address-bar.js";
import { beforeLeaving } from "../common/navigation.js";
import { dismiss, notify } from "../common/notices.js";
import { counted } from "../common/numbers.js";
import { isEmbed, recall, remember } from "../common/tab-memory.js";
import { saveInBrowser } from "./browser-storage.js";
import { identityOf } from "./content-key.js";
import { savingPause } from "./links.js";
import { rowCount } from "./rows.js";

const MOST_REMEMBERED = 200;

/** @param {string} name of a set of keys that this tab remembers */
function rememberedKeys(name) {
  /** @returns {string[]} */
  const all = () => recall(name) ?? [];
  const without = (/** @type {string} */ key) => all().filter((other) => other !== key);
  return {
    isEmpty: () => !all().length,
    has: (/** @type {string} */ key) => all().includes(key),
    add: (/** @type {string} */ key) => remember(name, [...without(key), key].slice(-MOST_REMEMBERED)),
    delete: (/** @type {string} */ key) => remember(name, without(key)),
  };
}

const readyMade = rememberedKeys("ready-made");
/** What the user took off the list. It may still be on the stage, and is listed again only if work on it goes on. */
export const removed = rememberedKeys("removed");

/** @param {Work} work the library's, which can be chosen again, and so is listed only once the user changes it */
export const markReadyMade = (work) => readyMade.add(identityOf(work));

/**
 * @param {Work} work
 * @returns {import("./storage-budget.js").Listing | null} null if it is empty
 */
function listingOf(work) {
  if ("steps" in work) {
    const caption = work.steps.find((step) => step.caption)?.caption;
    const detail = [counted(work.steps.length, "step"), caption].filter(Boolean).join(", ");
    return work.steps.length ? { kind: "lecture", detail } : null;
  }
  const axes = `${work.columns[work.y].name} against ${work.x.map((x) => work.columns[x].name).join(", ")}`;
  return rowCount(work) ? { kind: "scene", detail: `${counted(rowCount(work), "row")}, ${axes}` } : null;
}

/** One line of the list. It follows a scene or a lecture through its edits, until something replaces it. */
class RecentEntry {
  /** @type {string | null} */
  #key = null;
  /** @type {Work | null} */
  #last = null;
  #listed = Promise.resolve(false);

  /**
   * Lists the work in place of what this entry last listed.
   * @param {Work} work
   * @returns {Promise<boolean>} whether it is now in the list
   */
  keep(work) {
    return work === this.#last ? this.#listed : this.keepAgain(work);
  }

  /** @param {Work} work saved even if it is unchanged, since another tab may have edited the same entry */
  keepAgain(work) {
    const key = identityOf(work);
    const listing = listingOf(work);
    if (this.#last && work !== this.#last) removed.delete(key);
    this.#last = work;
    this.#listed = Promise.resolve(false);
    if (!listing || readyMade.has(key) || removed.has(key) || isEmbed()) return this.#listed;
    this.#listed = saveInBrowser(work, { key, listing, replaces: this.#key }).then(
      () => true,
      () => false,
    );
    this.#key = key;
    return this.#listed;
  }
}

/** @param {string} what such as "Your lecture" */
const sayReplaced = (what) =>
  notify(`${what} was replaced. It is kept under Enter my data.`, { key: "replaced" });

/** @param {Scene} scene */
const nameOf = ({ title }) => (title ? `Your work on “${title}”` : "Your work");

let lectureEntry = new RecentEntry();

/** @param {Lecture} lecture listed in place of its earlier state; call it after every change */
export const keepLecture = (lecture) => lectureEntry.keep(lecture);

/** Leaves the lecture in the list as it is now. Its next change is listed beside it. */
export function keepLectureVersion() {
  lectureEntry = new RecentEntry();
}

/**
 * Call it just before another lecture takes this one's place. It stays in the list, and the user is told so.
 * @param {Lecture} lecture
 * @param {Lecture} next
 */
export async function setLectureAside(lecture, next) {
  const entry = lectureEntry;
  lectureEntry = new RecentEntry();
  const isSame = identityOf(next) === identityOf(lecture);
  if ((await entry.keepAgain(lecture)) && !isSame) sayReplaced("Your lecture");
}

/**
 * Lists every scene that the store holds, and says when one is replaced.
 * @param {import("./store.js").Store} store
 */
export function keepRecentScenes(store) {
  /** @type {WeakMap<import("./store.js").Opening, RecentEntry>} */
  const entries = new WeakMap();
  let { opening, scene: last } = store;
  const entryOf = (/** @type {import("./store.js").Opening} */ one) => {
    const entry = entries.get(one) ?? new RecentEntry();
    entries.set(one, entry);
    return entry;
  };
  async function keep() {
    const { scene } = store;
    const listed = await entryOf(store.opening).keep(scene);
    remember("on-stage", listed ? { key: identityOf(scene), name: nameOf(scene) } : null);
  }

  // A link, or a lesson's scene, has opened in the tab where the user had other work.
  const earlier = recall("on-stage");
  if (earlier && earlier.key !== identityOf(last) && !removed.has(earlier.key) && !wasReloaded())
    sayReplaced(earlier.name);

  store.subscribe(async (scene) => {
    const before = { opening, scene: last };
    opening = store.opening;
    last = scene;
    if (opening === before.opening) return;
    dismiss("replaced");
    const isNew = !entries.has(opening);
    entryOf(opening);
    if (isNew && opening.readyMade) markReadyMade(scene);
    // A large table takes a while to hash, which would hold up its first plot.
    else if (!removed.isEmpty()) removed.delete(identityOf(scene));
    const listed = await entryOf(before.opening).keepAgain(before.scene);
    // On a projector, the next step is expected to replace the points that were dragged.
    const isNextStep = opening.readyMade && document.body.dataset.mode === "present";
    if (listed && isNew && !isNextStep && identityOf(scene) !== identityOf(before.scene))
      sayReplaced(nameOf(before.scene));
  });
  store.onSettled(keep, () => savingPause(store.scene));
  beforeLeaving(keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}
