/** Builds links that other devices can open. */

import { pageAddress } from "../common/places.js";

const LOOPBACK = /^(127\.[\d.]+|\[::1?\]|0\.0\.0\.0|(.+\.)?localhost)$/;

/** Where others reach this server. `data-room` is the address that `--lan` serves. */
function publicAddress() {
  const room = document.documentElement.dataset.room;
  return new URL(room && LOOPBACK.test(location.hostname) ? room : pageAddress("sandbox"), location.href);
}

/** Whether links open on this computer only. */
export const isPrivate = () => LOOPBACK.test(publicAddress().hostname);

/**
 * A whole address, for another device to open.
 * @param {string} query such as the sandbox's mode: "", "embed" or "present"
 * @param {Record<string, string>} parameters for the fragment
 * @param {Parameters<typeof pageAddress>[0]} place
 */
export function linkTo(query, parameters, place = "sandbox") {
  const link = new URL(pageAddress(place), publicAddress());
  link.search = query;
  link.hash = String(new URLSearchParams(parameters));
  return link.href;
}
