/**
 * On a slow device, a request for each frame is a quarter of a drag's work. So a drag there opens a WebSocket.
 * It is only a shortcut: while it is not open, or when it closes, the same body goes as a request.
 */

import { useTransport } from "../../common/api.js";
import { overNetwork } from "../../common/network.js";
import { LIMITS } from "../../scene/limits.js";

const PATH = "ui/frame";

/** @param {import("./fits.js").Fits} fits */
export function setUpDragSocket(fits) {
  const { store, pace } = fits;
  /** @type {WebSocket | null} One is tried for each drag. */
  let socket = null;
  /** @type {((body?: ArrayBuffer) => void) | null} Takes the awaited reply, or nothing if none will come. */
  let awaited = null;

  /** @param {ArrayBuffer} [body] */
  function settle(body) {
    const take = awaited;
    awaited = null;
    take?.(body);
  }

  useTransport((path, sending) => {
    const { body } = sending;
    const isQuick = path === PATH && typeof body === "string" && body.length <= LIMITS.quick;
    if (!isQuick || awaited || socket?.readyState !== WebSocket.OPEN) return overNetwork(path, sending);
    socket.send(body);
    return new Promise((resolve) => {
      awaited = (reply) =>
        resolve(reply ? { status: 200, header: () => null, body: reply } : overNetwork(path, sending));
    });
  });

  fits.subscribe(() => {
    if (socket || !store.gestureStart || !pace.isSlow || !pace.repliesAreQuick) return;
    socket = new WebSocket(new URL(PATH, location.href).href.replace("http", "ws"));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => settle(data);
    socket.onclose = () => settle();
  });

  store.subscribe(() => {
    if (!socket || store.gestureStart) return;
    // Closing takes a while on a bad connection, and must not be mistaken for the end of the next drag's socket.
    socket.onclose = null;
    socket.close();
    socket = null;
    settle();
  });
}
