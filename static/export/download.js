/** Saves a file on the user's device. */

const LONGEST_STEM = 60;
/** Safari reads a download's blob some time after the click. */
const REVOKE_AFTER_MS = 60_000;

/**
 * A name that every file system takes, and that cannot be mistaken for a path or another kind of file.
 * @param {string} title
 * @param {string} ending such as ".csv"
 */
export function fileName(title, ending) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["regression"];
  const stem = [...words.join("-")].slice(0, LONGEST_STEM).join("").replace(/-$/, "");
  // Windows keeps these names for devices, whatever follows the dot.
  return (/^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-data` : stem) + ending;
}

/** @param {unknown} value */
export const jsonFile = (value) => new Blob([JSON.stringify(value)], { type: "application/json" });

/** @param {import("../common/api.js").Reply} reply */
export const fileIn = ({ body, header }) => new Blob([body], { type: header("Content-Type") ?? "" });

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}
