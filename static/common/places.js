/** The addresses of the app's pages, as `page_address` gives them in templates. */

/** Whether this is a published site, which has no server. */
export const isPublished = () => "published" in document.documentElement.dataset;

/**
 * A published site's pages are files.
 * @param {"sandbox" | "simulate" | "learn"} place
 */
export function pageAddress(place) {
  if (isPublished()) return `${place === "sandbox" ? "index" : place}.html`;
  return place === "sandbox" ? "./" : place;
}
