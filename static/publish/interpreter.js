/** Starts Pyodide from files that were downloaded and unzipped here, so that no host has to know their types. */

import { DownloadError, download, unpack } from "./packs.js";

/** Past this Python gets a MemoryError. A phone would otherwise close the whole tab. */
const MOST_MEMORY_BYTES = 2 ** 30;
const PAGE_BYTES = 2 ** 16;
const LOADER = "../pyodide.js";
/** Pyodide fetches its interpreter and standard library. Ours are here already, so it is sent to empty files. */
const NOTHING_TO_FETCH = { indexURL: "data:,", stdLibURL: "data:," };

/**
 * @param {Site} site
 * @param {(loaded: number, total: number) => void} onProgress
 * @returns {Promise<Pyodide>}
 */
export async function startInterpreter({ start: files, options }, onProgress) {
  const total = Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => {
    loaded += bytes;
    onProgress(loaded, total);
  };
  const [{ loadPyodide }, interpreter, glue, first] = await Promise.all([
    import(LOADER).catch(() => Promise.reject(new DownloadError(false))),
    download(files.interpreter, count).then(WebAssembly.compile),
    download(files.glue, count).then(importSource),
    download(files.first, count),
  ]);
  limitMemory();
  return new Promise((resolve, reject) => {
    // Pyodide has no option for a compiled interpreter. It also waits for ever if this step fails.
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(interpreter, imports);
      instance.catch(reject);
      return { module: interpreter, instance: await instance };
    };
    const fsInit = (/** @type {Pyodide["FS"]} */ system) => unpack(first, system);
    loadPyodide({ ...options, ...NOTHING_TO_FETCH, createPyodideModule: glue.default, fsInit }).then(
      resolve,
      reject,
    );
  });
}

/** @param {ArrayBuffer} source a module's */
const importSource = (source) => import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

/** The interpreter's own limit is 4 GB, and is fixed when it is built. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY_BYTES)
      throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
