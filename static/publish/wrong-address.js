/**
 * Runs in 404.html, which a host sends for any wrong address. That page cannot know how deep it lies, so this is written into it.
 * It does for a published site what app/web/mangled_links.py does for a server.
 */

(async () => {
  const { pathname, search, hash } = location;
  const mended = pathname.replace(/%23(?=(v|steps|run)\d)/, "#").replace(/[.,;:!)\]']{1,9}$/, "");
  if (mended !== pathname) return location.replace(location.origin + mended + search + hash);

  const folders = pathname.split("/").slice(0, -1);
  for (; folders.length; folders.pop()) {
    const page = `${location.origin}${folders.join("/")}/not-found.html`;
    if ((await fetch(page, { method: "HEAD" })).ok) return location.replace(page + search + hash);
  }
})();
