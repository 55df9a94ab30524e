/** Downloads what app/publish/packs.py wrote. The files are unzipped here, so no host has to compress them. */

/** @typedef {{url: string, bytes: number}} Download */

export class DownloadError extends Error {
  /** @param {boolean} gone whether the host answered that it has no such file */
  constructor(gone) {
    super("A download failed");
    this.gone = gone;
  }
}

/**
 * @param {Download} file
 * @param {(bytes: number) => void} onBytes called with the size of each piece that arrives
 */
export async function download({ url }, onBytes) {
  // A file's name changes with its content, so a cached copy is always right.
  const response = await fetch(url, { cache: "force-cache" }).catch(() => null);
  if (!response?.ok || !response.body) {
    // An error must not stay in the cache.
    if (response) await fetch(url, { cache: "reload" }).catch(() => null);
    throw new DownloadError(response?.status === 404);
  }
  const counter = new TransformStream({
    transform(piece, output) {
      onBytes(piece.length);
      output.enqueue(piece);
    },
  });
  const unzipped = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer().catch(() => {
    throw new DownloadError(false);
  });
}

/**
 * Puts a pack's files into Python's file system. A pack is a line of JSON with their sizes, and then their bytes.
 * @param {ArrayBuffer} pack
 * @param {Pyodide["FS"]} files
 */
export function unpack(pack, files) {
  const bytes = new Uint8Array(pack);
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const folders = new Set(Object.keys(sizes).map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) files.mkdirTree(`/${folder}`);
  for (const [path, size] of Object.entries(sizes)) {
    files.writeFile(`/${path}`, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}
