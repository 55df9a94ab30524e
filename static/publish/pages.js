/** A file host sends the same file whatever the query is. This replaces it with the page that a server would send. */

import { textOf } from "../common/api.js";
import { findAll, html } from "../common/dom.js";
import { overNetwork } from "../common/network.js";

/** Mail programs, social sites and learning management systems add these to links. */
const NOT_OURS = /^(utm_.*|fbclid|gclid|ou|d2l.*)$/;

/**
 * @param {Promise<Site>} site
 * @param {import("./python.js").Python} python
 */
export async function showPageForAddress(site, python) {
  const root = document.documentElement;
  const query = [...new URLSearchParams(location.search)].filter(([name]) => !NOT_OURS.test(name));
  if (query.length) {
    const name = location.pathname.replace(/.*\//, "").replace(/(^index)?\.html$/, "");
    const path = `${name}?${new URLSearchParams(query)}`;
    const written = (await site).pages[path];
    if (!written) explainWait();
    const reply = await (written ? overNetwork(written, {}) : python.send(path, {}));
    const moved = reply.header("Location");
    if (moved) {
      // Loading the new address would start Python again.
      history.replaceState(null, "", moved + location.hash);
      return showPageForAddress(site, python);
    }
    if (written && reply.status !== 200) throw new Error(`${written} is missing`);
    await replacePage(new DOMParser().parseFromString(textOf(reply), "text/html"));
  }
  delete root.dataset.replacing;
}

/** A page that was not written in advance, such as a quiz, has nothing to show until Python has made it. */
function explainWait() {
  document.documentElement.dataset.replacing = "slowly";
  if (document.getElementById("page-awaited")) return;
  const page = new URLSearchParams(location.search).has("quiz") ? "Your quiz" : "This page";
  const text = `${page} will appear here once the statistics have loaded. That takes longest on your first visit.`;
  document.body.append(html("p", { id: "page-awaited", role: "status" }, text));
}

/** @param {Document} page */
async function replacePage(page) {
  const links = (/** @type {Document} */ { head }) =>
    findAll("link[rel=stylesheet], link[rel=modulepreload]", HTMLLinkElement, head);
  const before = links(document);
  const after = links(page).map((link) => document.importNode(link));
  const sheets = after.filter(({ rel }) => rel === "stylesheet");
  const loads = sheets.map(
    (sheet) => new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror })),
  );
  document.head.append(...after);
  await Promise.all(loads);
  for (const link of before) link.remove();
  document.title = page.title;
  Object.assign(document.documentElement.dataset, page.documentElement.dataset);
  page.body.append(...findAll("#python-status", HTMLElement));
  document.body.replaceWith(page.body);
}
