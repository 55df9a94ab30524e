/** Requests to the server. Paths are relative, so that any path prefix works. */

import { notify } from "./notices.js";

const PATIENCE_MS = 60_000;

/** The server answered, and said no. Asking again will not help. */
export class Refusal extends Error {}

/**
 * Throws a Refusal with the server's message, or another error if there was no usable answer.
 * @param {string} path
 * @param {unknown} [body] sent as JSON in a POST, unless it is JSON already; without it the request is a GET
 * @param {AbortSignal} [signal]
 */
export async function request(path, body, signal = AbortSignal.timeout(PATIENCE_MS)) {
  const post = {
    method: "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: { "Content-Type": "application/json" },
  };
  const response = await fetch(path, body === undefined ? { signal } : { signal, ...post });
  const release = response.headers.get("X-Release");
  if (release && release !== document.documentElement.dataset.release) {
    const message = "The server has been upgraded. Reload to carry on; your work is kept.";
    notify(message, { key: "release", sticky: true, actions: { Reload: () => location.reload() } });
    throw new Error(message);
  }
  if (response.ok) return response;
  if (response.status >= 500 || [408, 429].includes(response.status)) throw new Error(response.statusText);
  const refusal = await response.json().catch(() => null);
  throw new Refusal(refusal?.error?.message ?? `The server refused this (${response.status}).`);
}

/** @type {<Path extends keyof Replies>(path: Path, body?: unknown, signal?: AbortSignal) => Promise<Replies[Path]>} */
export const ask = async (...args) => (await request(...args)).json();

/**
 * What to tell the user about a failed request.
 * @param {unknown} error
 */
export const explain = (error) =>
  error instanceof Refusal
    ? error.message
    : "The server cannot be reached. Nothing is lost; try again shortly.";

/** @param {unknown} error */
export const report = (error) => notify(explain(error), { key: "error", sticky: true });
