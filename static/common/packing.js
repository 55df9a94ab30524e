/** Any JSON value as text for a link: zlib, whose checksum shows a cut or damaged link, then base64url. */

const MOST_BYTES = 20 * 2 ** 20;

/** @param {unknown} value */
export async function pack(value) {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Throws if the text is damaged, or unpacks to more than the server would accept.
 * @param {string} text
 * @returns {Promise<unknown>}
 */
export async function unpack(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("The link unpacks to too much.");
      output.enqueue(chunk);
    },
  });
  return new Response(
    packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
  ).json();
}

/**
 * The link's parameters. Mail and chat programs may escape its marks, or join the sentence's punctuation to its end.
 * No value has such characters, so that is undone.
 * @param {string} hash
 */
export function fragment(hash = location.hash) {
  const unescaped = hash.slice(1).replace(/%(22|26|29|3D|3E)/gi, decodeURIComponent);
  return new URLSearchParams(unescaped.replace(/[.,;:!?)\]>'"]{1,9}$/, ""));
}
