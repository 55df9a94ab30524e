/** Keeps a value in the address's fragment, or, if it is too large, in the browser's storage with its key in the fragment. */

import { Refusal } from "../common/api.js";
import { dismiss, notify } from "../common/notices.js";
import { fragment, pack, unpack } from "../common/packing.js";
import { loadFromBrowser, newStorageKey, saveInBrowser } from "./browser-storage.js";

/** Longer links are cut by some mail and chat programs. */
export const LONGEST_LINK = 16_000;
const LOCAL = "local.";
/** Safari throws after 100 changes of the address in 10 s. */
const PAUSE_MS = 150;
const BURST = 10;
const RETRY_MS = 1000;

/**
 * The value as a link holds it, or null if it is too large for one.
 * @param {unknown} value
 */
export async function packForLink(value) {
  // Real data never compress fiftyfold, and packing megabytes is slow.
  if (JSON.stringify(value).length > 50 * LONGEST_LINK) return null;
  const packed = await pack(value);
  return packed.length <= LONGEST_LINK ? packed : null;
}

/**
 * What stands for the value in an address: itself or, if it is too large, its key in the browser's storage.
 * @param {unknown} value
 */
export async function addressText(value, key = newStorageKey()) {
  const packed = await packForLink(value);
  if (packed) return packed;
  await saveInBrowser(key, value).catch(() => {
    throw new Refusal("This is too large for the address, and this browser will not store it.");
  });
  return LOCAL + key;
}

/** @param {Error} error */
function warnNotStored({ message }) {
  notify(`${message} A reload would lose it, so save it as a file.`, { key: "storage", sticky: true });
  return null;
}

/** @type {number[]} When the last few changes were made, by any slot. */
let written = [];

/** Limits the rate of address changes. The first few are not delayed, so that a reload right after a change keeps it. */
function waitForTurn() {
  const at = Math.max(performance.now(), (written.at(-BURST) ?? -Infinity) + BURST * PAUSE_MS);
  written = [...written.slice(1 - BURST), at];
  return at > performance.now() && new Promise((resume) => setTimeout(resume, at - performance.now()));
}

export class AddressSlot {
  /** Whether the address holds a value that could not be opened. */
  failed = false;
  #key = newStorageKey();
  #queue = Promise.resolve();
  /** @type {unknown} */
  #newest;

  /** @param {string} name its parameter in the fragment, which carries the link format's version */
  constructor(name) {
    this.name = name;
  }

  get isInBrowser() {
    return fragment().get(this.name)?.startsWith(LOCAL) ?? false;
  }

  /**
   * Throws a Refusal that names the cause if the link cannot be opened.
   * @returns {Promise<unknown>} undefined if the address has no such value
   */
  async read() {
    const text = fragment().get(this.name);
    if (text === null) return undefined;
    if (!this.isInBrowser) {
      return unpack(text).catch(() => {
        throw new Refusal("It is cut short or damaged. Ask for it again, and copy the whole of it.");
      });
    }
    // A reload reuses its storage key. A second tab takes a new one, so that it cannot overwrite the first.
    if (
      performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload")
    ) {
      this.#key = text.slice(LOCAL.length);
    }
    const value = await loadFromBrowser(text.slice(LOCAL.length)).catch(() => undefined);
    if (value !== undefined) return value;
    throw new Refusal(
      "Its work was too large for a link, and is not kept in this browser. Ask for its file.",
    );
  }

  /**
   * The address's value as the server checks and completes it; or null, with a message if it cannot be opened.
   * It waits for the server, because the page would otherwise overwrite the link with another scene.
   * @template Checked
   * @param {(stored: unknown) => Promise<Checked>} check
   * @returns {Promise<Checked | null>}
   */
  async open(check) {
    this.failed = false;
    for (;;) {
      try {
        const stored = await this.read();
        if (stored !== undefined) return await check(stored);
        const otherVersion = new RegExp(`^${this.name.replace(/\d+$/, "")}\\d+$`);
        if (![...fragment().keys()].some((name) => otherVersion.test(name))) return null;
        throw new Refusal("It was made by a newer release of Regression Sandbox, or is damaged.");
      } catch (error) {
        if (error instanceof Refusal) {
          this.failed = true;
          notify(`This link cannot be opened. ${error.message}`, { key: `link-${this.name}`, sticky: true });
          return null;
        }
        notify("The server is not answering. Retrying…", { key: "connection", sticky: true });
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
        dismiss("connection");
      }
    }
  }

  /** @param {unknown} value null takes the parameter out */
  write(value) {
    this.#newest = value;
    this.#queue = this.#queue
      .then(() => this.#write(value))
      .catch(() => {
        notify("The address could not be updated, so a reload may lose the last change.", { key: "storage" });
      });
    return this.#queue;
  }

  /** @param {unknown} value */
  async #write(value) {
    if (value !== this.#newest) return;
    const before = fragment().get(this.name);
    await waitForTurn();
    const text = value === null ? null : await addressText(value, this.#key).catch(warnNotStored);
    const parameters = fragment();
    // A link that was pasted meanwhile is about to be opened.
    if (parameters.get(this.name) !== before) return;
    if (text === null) parameters.delete(this.name);
    else parameters.set(this.name, text);
    history.replaceState(null, "", `#${parameters}`);
  }
}
