/** Requests to the app: over the network, or to a worker on a published site. Paths are relative, so any prefix works. */

import { overNetwork } from "./network.js";
import { notify, withdraw } from "./notices.js";
import { isPublished } from "./places.js";

const PROBE_MS = 5000;
const UNREACHABLE = "The server cannot be reached. Nothing is lost; try again shortly.";
const NOT_LOADED = "A part of the site did not load. Check the connection, or reload; your work is kept.";

/**
 * @typedef {object} Sending
 * @property {string | Blob | FormData} [body] JSON or a form, for a POST
 * @property {AbortSignal} [signal]
 * @property {(share: number) => void} [onProgress] how much of the body has been sent
 */

/**
 * A whole reply. A Response would give its body as a stream, which is slower.
 * @typedef {object} Reply
 * @property {number} status
 * @property {(name: string) => string | null} header
 * @property {ArrayBuffer | Uint8Array<ArrayBuffer>} body
 */

/** @typedef {(path: string, sending: Sending) => Promise<Reply>} Transport */

/** @type {Transport} */
let transport = overNetwork;

/** @param {Transport} other */
export function useTransport(other) {
  transport = other;
}

/** The server answered, and said no. Asking again will not help. */
export class Refusal extends Error {}

/**
 * Throws a Refusal with the server's message, or another error if there was no usable answer.
 * @param {string} path
 * @param {unknown} [body] sent as JSON in a POST, unless it is a form or JSON already; without it the request is a GET
 * @param {AbortSignal} [signal]
 * @param {Sending["onProgress"]} [onProgress]
 */
export async function request(path, body, signal, onProgress) {
  const encoded = body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body);
  const reply = await transport(path, { body: encoded, signal, onProgress });
  const release = reply.header("X-Release");
  if (release && release !== document.documentElement.dataset.release) {
    const message = "The server has been upgraded. Reload to carry on; your work is kept.";
    notify(message, { key: "release", sticky: true, actions: { Reload: () => location.reload() } });
    throw new Error(message);
  }
  if (reply.status < 300) {
    withdraw(UNREACHABLE);
    return reply;
  }
  if (reply.status >= 500 || [408, 429].includes(reply.status)) throw new Error(`Status ${reply.status}`);
  throw new Refusal(reasonIn(reply) ?? `The server refused this (${reply.status}).`);
}

const decoder = new TextDecoder();

/** @param {Reply} reply */
export const textOf = (reply) => decoder.decode(reply.body);

/** @param {Reply} reply */
export const jsonOf = (reply) => JSON.parse(textOf(reply));

/** @param {Reply} reply which may be a proxy's own page, and so no JSON */
function reasonIn(reply) {
  try {
    return jsonOf(reply).error.message;
  } catch {
    return undefined;
  }
}

/** @type {<Path extends keyof Replies>(path: Path, body?: unknown, signal?: AbortSignal) => Promise<Replies[Path]>} */
export const ask = async (...args) => jsonOf(await request(...args));

/**
 * What to tell the user about a failed request.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  return isPublished() ? NOT_LOADED : UNREACHABLE;
}

let probing = 0;

/** Asks for something small until the server answers, since the user may ask for nothing meanwhile. */
function probe() {
  clearTimeout(probing);
  probing = setTimeout(() => request("ui/glossary").catch(probe), PROBE_MS);
}

/** @param {unknown} error */
export function report(error) {
  notify(explain(error), { key: "error", sticky: true });
  if (!(error instanceof Refusal)) probe();
}
