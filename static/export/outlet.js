/** The two ways in which work leaves the page: as a link, or as a file. */

const LOOPBACK = /^(127\.[\d.]+|\[::1?\]|0\.0\.0\.0|(.+\.)?localhost)$/;
const LONGEST_STEM = 60;
/** Safari reads a download's blob some time after the click. */
const KEPT_MS = 60_000;

/** Where others reach this server. `data-room` is the address that `--lan` serves. */
function home() {
  const room = document.documentElement.dataset.room;
  return new URL(room && LOOPBACK.test(location.hostname) ? room : "./", location.href);
}

/** Whether links open on this computer only. */
export const isPrivate = () => LOOPBACK.test(home().hostname);

/**
 * A whole address, for another device to open.
 * @param {string} query the sandbox's mode: "", "embed" or "present"
 * @param {Record<string, string>} parameters for the fragment
 */
export function linkTo(query, parameters) {
  const link = home();
  link.search = query;
  link.hash = String(new URLSearchParams(parameters));
  return link.href;
}

/**
 * A name that every file system takes, and that cannot pass for a path or another kind of file.
 * @param {string} title
 * @param {string} ending such as ".csv"
 */
export function fileName(title, ending) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["regression"];
  const stem = [...words.join("-")].slice(0, LONGEST_STEM).join("").replace(/-$/, "");
  // Windows keeps these names for devices, whatever follows the dot.
  return (/^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-data` : stem) + ending;
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
