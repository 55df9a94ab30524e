/** The worker in which the Flask app runs. python.js is the page's side, and sends one call at a time. */

import { startInterpreter } from "./interpreter.js";
import { DownloadError, download, unpack } from "./packs.js";

const send = (/** @type {FromWorker} */ message) => postMessage(message);

/** @type {{site: Site, pyodide: Pyodide, bridge: Bridge}} */
let running;

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === "start") start(data.site);
  else if (data.kind === "load") load(data.pack);
  else answer(data.call);
});

/** @param {Site} site */
async function start(site) {
  try {
    const onProgress = (/** @type {number} */ loaded, /** @type {number} */ total) =>
      send({ kind: "progress", loaded, total });
    const pyodide = await startInterpreter(site, onProgress);
    const bridge = pyodide.pyimport("regression_sandbox.publish.inside.bridge").Bridge();
    running = { site, pyodide, bridge };
    send({ kind: "ready" });
  } catch (error) {
    send({ kind: "not-started", failure: failureOf(error) });
  }
}

/** @param {string} pack */
async function load(pack) {
  try {
    const file = running.site.later[pack];
    let loaded = 0;
    const content = await download(file, (bytes) => {
      loaded += bytes;
      send({ kind: "pack-progress", pack, loaded, total: file.bytes });
    });
    unpack(content, running.pyodide.FS);
    running.bridge.arrived(pack);
    send({ kind: "loaded", pack });
  } catch (error) {
    send({ kind: "loaded", pack, failure: failureOf(error) });
  }
}

/** @param {Call} call */
function answer({ method, path, type, body, isQuick }) {
  if (!isQuick) send({ kind: "began" });
  try {
    send(running.bridge.answer(method, path, type, body));
  } catch (error) {
    send({ kind: "failed", failure: failureOf(error) });
  }
}

/**
 * @param {unknown} error
 * @returns {Failure}
 */
function failureOf(error) {
  if (error instanceof DownloadError) return error.gone ? "gone" : "download";
  // Python's own exceptions have a type. Anything else means that the interpreter is broken.
  const type = error instanceof Error && "type" in error ? String(error.type) : null;
  if (type?.endsWith("MemoryError")) return "memory";
  console.error(error);
  return type ? "fault" : "crash";
}
