/** The page's side of the worker: a queue of requests, and a new worker when one is stopped or dies. */

import { Refusal } from "../common/api.js";
import { dismiss, notify } from "../common/notices.js";
import { LIMITS } from "../scene/limits.js";
import { FAILURES, showDownload, showNotStarted, showStatus } from "./status.js";

/** An idle worker soon answers a call, or says that it has begun. Browsers give no other sign that a worker has died. */
const DEAD_AFTER_MS = 6000;
const OFFER_STOP_AFTER_MS = 2000;
/** A job that nobody wants any more gets this long to finish, because a restart takes longer than most jobs. */
const GRACE_MS = 1000;
const RETRY_DOWNLOAD_MS = 5000;
/** The pack with most of what is not needed at the start. */
const COMMON = "common";
const LOADING = "Loading the statistics…";

/**
 * @typedef {object} Job
 * @property {Call} call
 * @property {string} [needs] a pack that must arrive first
 * @property {(reply: import("../common/api.js").Reply) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** @param {import("../common/api.js").Sending["body"]} body */
async function contentOf(body = "") {
  const type = "application/json";
  if (typeof body === "string") return { type, body: new TextEncoder().encode(body).buffer };
  // A Response turns a form into bytes, and names its type.
  const content = new Response(body);
  return { type: content.headers.get("Content-Type") || type, body: await content.arrayBuffer() };
}

/** @type {(message: Extract<FromWorker, {kind: "reply"}>) => import("../common/api.js").Reply} */
const replyOf = ({ status, headers, body }) => ({
  status,
  header: (name) => new Headers(headers).get(name),
  body,
});

export class Python extends EventTarget {
  /** @type {Worker | undefined} */
  #worker;
  #ready = false;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | null} */
  #running = null;
  /** @type {Map<string, Progress | undefined>} The packs that this worker has, or is fetching. */
  #packs = new Map();
  #timer = 0;

  /** @param {Promise<Site>} site */
  constructor(site) {
    super();
    this.site = site;
    this.#start();
  }

  /** @type {import("../common/api.js").Transport} */
  async send(path, { body, signal }) {
    const content = await contentOf(body);
    const isQuick = path === "ui/frame" && content.body.byteLength <= LIMITS.quick;
    const call = { method: body === undefined ? "GET" : "POST", path, isQuick, ...content };
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const job = { call, resolve, reject };
      signal?.addEventListener("abort", () => this.#abandon(job, signal.reason));
      this.#waiting.push(job);
      this.#next();
    });
  }

  async #start() {
    this.#finish();
    this.#worker?.terminate();
    this.#ready = false;
    this.#packs.clear();
    for (const job of this.#waiting) job.needs = undefined;
    showDownload(LOADING);
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker = worker;
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (this.#ready) this.#receive({ kind: "failed", failure: "crash" });
      else this.#receive({ kind: "not-started", failure: event.message ? "crash" : "download" });
    };
    worker.postMessage({ kind: "start", site: await this.site });
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker?.postMessage(message);
  }

  #next() {
    if (!this.#ready || this.#running) return;
    const job = this.#waiting.find(({ needs }) => !needs);
    if (!job) {
      const pack = this.#waiting[0]?.needs;
      if (pack) showDownload("Loading more of the statistics…", this.#packs.get(pack));
      else showStatus(null);
      return;
    }
    this.#waiting.splice(this.#waiting.indexOf(job), 1);
    this.#running = job;
    this.#post({ kind: "call", call: job.call });
    const replaceWorker = () => {
      // The device may only be very slow, and then the next worker must not be taken for dead too.
      job.call.isQuick = false;
      this.#waiting.unshift(job);
      this.#start();
    };
    // Two waits, because the first also runs out if the page itself was too busy to hear the worker.
    this.#after(DEAD_AFTER_MS / 2, () => this.#after(DEAD_AFTER_MS / 2, replaceWorker));
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.kind === "progress" && message.loaded < message.total) showDownload(LOADING, message);
    else if (message.kind === "progress") showStatus("Starting the statistics…");
    else if (message.kind === "pack-progress") this.#packs.set(message.pack, message);
    else if (message.kind === "not-started") this.#notStarted(message.failure);
    else if (message.kind === "began") this.#after(OFFER_STOP_AFTER_MS, () => this.#offerStop());
    else if (message.kind === "ready") this.#ready = true;
    else if (message.kind === "loaded") this.#loaded(message.pack, message.failure);
    else if (message.kind === "missing") this.#waitFor(message.pack);
    else if (message.kind === "failed") this.#fail(FAILURES[message.failure], message.failure !== "fault");
    else this.#finish()?.resolve(replyOf(message));
    this.#next();
    if (this.#ready && !this.#running && !this.#waiting.length) this.dispatchEvent(new Event("idle"));
  }

  /** Fetches the common pack before it is needed. */
  prefetch() {
    if (this.#ready && !this.#packs.has(COMMON)) this.#load(COMMON);
  }

  /** @param {Failure} failure */
  #notStarted(failure) {
    this.#worker?.terminate();
    this.#worker = undefined;
    showNotStarted(failure);
    if (failure === "download") this.#after(RETRY_DOWNLOAD_MS, () => this.#start());
  }

  /**
   * The app keeps nothing between requests, so a call that lacked a pack can simply be made again.
   * @param {string} pack
   */
  #waitFor(pack) {
    const job = this.#finish();
    if (job) this.#waiting.unshift(Object.assign(job, { needs: pack }));
    if (!this.#packs.has(pack)) this.#load(pack);
  }

  /** @param {string} pack */
  #load(pack) {
    this.#packs.set(pack, undefined);
    this.#post({ kind: "load", pack });
  }

  /**
   * @param {string} pack
   * @param {Failure} [failure]
   */
  #loaded(pack, failure) {
    if (failure) {
      this.#packs.delete(pack);
      this.#refuse(({ needs }) => needs === pack, FAILURES[failure]);
    }
    for (const job of this.#waiting) if (job.needs === pack) job.needs = undefined;
  }

  #offerStop() {
    const stop = () => this.#fail("You stopped this. Your points are kept.", true);
    notify("Still working…", { key: "long-job", sticky: true, actions: { Stop: stop } });
  }

  /**
   * @param {string} message
   * @param {boolean} restart
   */
  #fail(message, restart) {
    const job = this.#finish();
    job?.reject(new Refusal(message));
    if (!restart) return;
    // A slow request is sent again by the page, and the copies would take as long.
    this.#refuse(({ call }) => call.path === job?.call.path, message);
    this.#start();
  }

  /**
   * @param {(job: Job) => boolean} chosen
   * @param {string} message
   */
  #refuse(chosen, message) {
    for (const job of this.#waiting.filter(chosen)) job.reject(new Refusal(message));
    this.#waiting = this.#waiting.filter((job) => !chosen(job));
  }

  /**
   * @param {Job} job
   * @param {unknown} reason
   */
  #abandon(job, reason) {
    job.reject(reason);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    setTimeout(() => job === this.#running && this.#start(), GRACE_MS);
  }

  /** Ends the running job's turn, and returns it. */
  #finish() {
    const job = this.#running;
    this.#running = null;
    clearTimeout(this.#timer);
    dismiss("long-job");
    return job;
  }

  /**
   * @param {number} ms
   * @param {() => void} act
   */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
