/**
 * Keeps a value in the address's fragment. People copy the address, so it holds only the columns in use.
 * The whole value is then in the browser's storage, and its key is in the fragment too.
 */

import { replaceFragment, waitForTurn } from "../common/address-bar.js";
import { Refusal } from "../common/api.js";
import { beforeLeaving } from "../common/navigation.js";
import { dismiss, notify } from "../common/notices.js";
import { fragment, pack, unpack } from "../common/packing.js";
import { loadFromBrowser, saveInBrowser } from "./browser-storage.js";
import { forOthers } from "./columns-in-use.js";
import { outlineOf } from "./content-key.js";
import { beforeClosing, lastChanges } from "./last-changes.js";
import { patchBetween, patched } from "./patch.js";

/** Longer links are cut by some mail and chat programs. */
const LONGEST_LINK = 16_000;
const LOCAL = "local.";
const RETRY_MS = 1000;
const REWRITE_MS = 3000;
const NOT_STORED =
  "This browser will not store your work, and the address cannot hold all of it. A reload may lose it, so save it as a file.";
const NOT_WRITTEN = "The address could not be updated, so it does not have the last change.";

/**
 * The value as a link holds it, or null if it is too large for one.
 * @param {unknown} value
 */
export async function packForLink(value, { allColumns = false } = {}) {
  const shared = allColumns ? value : forOthers(value);
  // Real data never compress fiftyfold, and packing megabytes is slow.
  const { json, parts } = outlineOf(shared);
  if ([...parts.keys()].reduce((total, { size }) => total + size, json.length) > 50 * LONGEST_LINK)
    return null;
  const packed = await pack(shared);
  return packed.length <= LONGEST_LINK ? packed : null;
}

export class AddressSlot {
  /** Whether the address holds a value that could not be opened. */
  failed = false;
  #opening = 0;
  #queue = Promise.resolve();
  /** @type {unknown} Undefined until the page has a value. */
  #newest;
  /** @type {{address: string, value?: unknown}} What the address opens in this browser. */
  #saved;

  /** @param {string} name its parameter in the fragment, which carries the link format's version */
  constructor(name) {
    this.name = name;
    this.keptName = `${name}-kept`;
    this.#saved = { address: this.#address };
    beforeLeaving(() => this.#flush());
    beforeClosing(() => {
      const { address, value } = this.#saved;
      if (this.#newest === undefined || this.#newest === value || address !== this.#address) return;
      lastChanges.set(name, { address, patch: patchBetween(value, this.#newest) });
    });
  }

  /** This slot's part of the fragment. */
  get #address() {
    const parameters = fragment();
    return [parameters.get(this.name), parameters.get(this.keptName)].join();
  }

  /**
   * Throws a Refusal that names the cause if the link cannot be opened.
   * @returns {Promise<unknown>} undefined if the address has no such value
   */
  read = async () => (await this.#read()).value;

  /** @returns {Promise<{value: unknown, isOwn: boolean}>} `isOwn` if it comes from this browser, not from the link */
  async #read() {
    const address = this.#address;
    const text = fragment().get(this.name);
    const key = text?.startsWith(LOCAL) ? text.slice(LOCAL.length) : fragment().get(this.keptName);
    const kept = key ? await loadFromBrowser(key).catch(() => undefined) : undefined;
    const value = kept ?? (text === null ? undefined : await unpackLink(text));
    this.#saved = { address, value: key ? kept : value };
    const change = lastChanges.get(this.name);
    if (change?.address === address && ("set" in change.patch || this.#saved.value !== undefined))
      return { value: patched(value, change.patch) ?? undefined, isOwn: true };
    return { value, isOwn: kept !== undefined };
  }

  /**
   * The address's value as the server checks and completes it; or null, with a message if it cannot be opened.
   * @template Checked
   * @param {(stored: unknown, isOwn: boolean) => Promise<Checked>} check
   * @returns {Promise<Checked | null>}
   */
  async open(check) {
    this.dismissFailure();
    this.#newest = undefined;
    this.#opening++;
    try {
      const checked = await untilAnswered(async () => {
        const { value, isOwn } = await this.#read();
        return value === undefined ? this.#refuseOtherVersions() : check(value, isOwn);
      });
      // A link may bring columns that are not in use, and those must not stay in the address.
      if (checked && forOthers(checked) !== checked) this.restore(checked);
      return checked;
    } catch (error) {
      this.failed = true;
      const { message } = /** @type {Refusal} */ (error);
      notify(`This link cannot be opened. ${message}`, { key: `link-${this.name}`, sticky: true });
      return null;
    } finally {
      this.#opening--;
    }
  }

  #refuseOtherVersions() {
    const otherVersion = new RegExp(`^${this.name.replace(/\d+$/, "")}\\d+$`);
    if (![...fragment().keys()].some((name) => name !== this.name && otherVersion.test(name))) return null;
    throw new Refusal("It was made by a newer release of Regression Sandbox, or is damaged.");
  }

  /** For when the user has gone on without the link that would not open. */
  dismissFailure() {
    this.failed = false;
    dismiss(`link-${this.name}`);
  }

  /**
   * Takes note of a value that will be written after a pause, so that leaving the page meanwhile keeps it.
   * @param {unknown} value
   */
  expect(value) {
    this.#newest = value;
  }

  /** @param {unknown} value the user's change; null takes the parameter out */
  write(value) {
    this.dismissFailure();
    return this.restore(value);
  }

  /** @param {unknown} value written without a change by the user, so a message about a bad link stays */
  restore(value) {
    this.#newest = value;
    return this.#flush();
  }

  #flush() {
    this.#queue = this.#queue
      .then(() => this.#write())
      .catch(() => {
        notify(NOT_WRITTEN, { key: `storage-${this.name}`, sticky: true });
        setTimeout(() => this.#flush(), REWRITE_MS);
      });
    return this.#queue;
  }

  async #write() {
    const before = this.#address;
    const isSaved = this.#newest === this.#saved.value && before === this.#saved.address;
    if (this.#newest === undefined || isSaved || this.#opening) return;
    await waitForTurn();
    const value = this.#newest;
    if (value === undefined) return;
    const { parameters, isWhole } = await this.addressOf(value);
    // A link that was pasted meanwhile is about to be opened.
    if (this.#address !== before) return;
    const next = fragment();
    for (const name of [this.name, this.keptName]) if (!parameters.has(name)) next.delete(name);
    for (const [name, text] of parameters) next.set(name, text);
    replaceFragment(next);
    this.#saved = { address: this.#address, value: isWhole ? value : undefined };
    lastChanges.delete(this.name);
    if (isWhole) dismiss(`storage-${this.name}`);
    else notify(NOT_STORED, { key: `storage-${this.name}`, sticky: true });
  }

  /**
   * The parameters that stand for the value, and whether they open all of it in this browser.
   * @param {unknown} value
   */
  async addressOf(value) {
    const parameters = new URLSearchParams();
    if (value === null) return { parameters, isWhole: true };
    const shared = forOthers(value);
    const packed = await packForLink(shared, { allColumns: true });
    if (packed) parameters.set(this.name, packed);
    if (packed && shared === value) return { parameters, isWhole: true };
    const key = await saveInBrowser(/** @type {Work} */ (value)).catch(() => null);
    if (key && packed) parameters.set(this.keptName, key);
    else if (key) parameters.set(this.name, LOCAL + key);
    return { parameters, isWhole: key !== null };
  }
}

/** @param {string} text */
async function unpackLink(text) {
  if (text.startsWith(LOCAL))
    throw new Refusal(
      "Its work was too large for a link, and is not kept in this browser. Ask for its file.",
    );
  return unpack(text).catch(() => {
    throw new Refusal("It is cut short or damaged. Ask for it again, and copy the whole of it.");
  });
}

/**
 * Waits for the server, because the page would otherwise overwrite the link with another scene.
 * @template T
 * @param {() => Promise<T>} task
 */
async function untilAnswered(task) {
  for (;;) {
    try {
      return await task().finally(() => dismiss("opening"));
    } catch (error) {
      if (error instanceof Refusal) throw error;
      notify("The server is not answering. Retrying…", { key: "opening", sticky: true });
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}
