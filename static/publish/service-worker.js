/**
 * Keeps a whole release for use offline. It is written to the top of the site, after a line that sets RELEASE.
 * A page names every other file by its release or its content, so two releases cannot be mixed.
 */

/** On Wi-Fi that is connected but carries nothing, a page comes from the cache after this long. */
const PATIENCE_MS = 2000;

/** @type {ServiceWorkerScope} */
const scope = /** @type {any} */ (self);
const home = scope.registration.scope;
/** Several sites can share one origin, as they do on GitHub Pages. */
const cacheName = `${home} ${RELEASE.name}`;

scope.addEventListener("install", (event) => event.waitUntil(keepRelease()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const path = new URL(request.url).pathname.slice(new URL(home).pathname.length);
  const page = request.mode === "navigate" && RELEASE.pages.find((file) => namesOf(file).includes(path));
  event.respondWith(page ? newestPage(request, page) : keptFile(request));
});

/** @param {string} file a page's, which hosts also send under shorter names */
const namesOf = (file) => [file, file.replace(/(^index)?\.html$/, "")];

async function keepRelease() {
  const cache = await caches.open(cacheName);
  for (const file of RELEASE.files) {
    // An update fetches only what has changed, and an interrupted one carries on.
    await cache.put(file, (await caches.match(file)) ?? (await fetched(file, "force-cache")));
  }
  for (const file of [...RELEASE.pages, ...RELEASE.unversioned]) {
    const response = await fetched(file, "reload");
    if (RELEASE.pages.includes(file) && !(await response.clone().text()).includes(RELEASE.name))
      throw new Error("The host is between two releases");
    await cache.put(file, response);
  }
  await scope.skipWaiting();
}

/**
 * @param {string} file
 * @param {RequestCache} cache
 */
async function fetched(file, cache) {
  let response = await fetch(file, { cache });
  if (!response.ok) response = await fetch(file, { cache: "reload" });
  if (!response.ok) throw new Error(`${file} is missing`);
  // A browser refuses to show a page from a response that was redirected.
  return new Response(response.body, {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}

/** The release before this one is kept too, for pages that are still open. */
async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${home} `) && name !== cacheName);
  for (const name of others.slice(0, -1)) await caches.delete(name);
  await scope.clients.claim();
}

/**
 * The host is asked first, so that a link to a new lesson works on the first try.
 * @param {Request} request
 * @param {string} file
 */
async function newestPage(request, file) {
  const asked = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([asked.catch(() => null), late.then(() => null)]);
  if (response && response.status < 400) return response;
  return (await caches.match(file, { cacheName })) ?? asked;
}

/** @param {Request} request */
async function keptFile(request) {
  const kept = (await caches.match(request, { cacheName })) ?? (await caches.match(request));
  return kept ?? fetch(request);
}
