/** Requests to a room, from its host or from a phone. */

export const PATIENCE_MS = 8000;

/** The server answered, and said no. Any other error means that the request may be tried again. */
export class RoomRefusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error */
export const isGone = (error) => error instanceof RoomRefusal && error.status === 404;

/**
 * @param {string} method
 * @param {string} path
 * @param {{body?: unknown, headers?: Record<string, string>, signal?: AbortSignal}} options
 */
export async function requestRoom(
  method,
  path,
  { body, headers, signal = AbortSignal.timeout(PATIENCE_MS) } = {},
) {
  const response = await fetch(path, {
    method,
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...headers },
    signal,
  });
  if (response.status < 400) return response;
  // A proxy's own error page is not JSON, so it throws here, and is not taken for the room's answer.
  const { error } = await response.json();
  throw response.status >= 500 ? new Error(error.message) : new RoomRefusal(response.status, error.message);
}

/** A wait that `wake` ends early. A wake that comes before the wait is not lost. */
export class Pause {
  #woken = false;
  #end = () => {};

  /** @param {number} ms */
  async wait(ms) {
    if (!this.#woken) {
      await new Promise((resolve) => {
        this.#end = () => resolve(null);
        setTimeout(resolve, ms);
      });
    }
    this.#woken = false;
  }

  wake() {
    this.#woken = true;
    this.#end();
  }
}
