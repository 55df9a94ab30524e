/** Starts a published page: it sends the page's requests to Python in a worker, and then runs the page's own script. */

import { useTransport } from "../common/api.js";
import { showPageForAddress } from "./pages.js";
import { Python } from "./python.js";

const root = document.documentElement;

/** @returns {Promise<Site>} with whole addresses, because the worker is in another folder than the page */
async function readSite() {
  const text = await (await fetch(new URL("site.json", import.meta.url))).text();
  return JSON.parse(text, (key, value) => (key === "url" ? new URL(value, location.href).href : value));
}

/** Nobody opens an embedded page or a course's package offline, so their visitors are spared the download. */
function keepForOffline() {
  if (window !== top) return;
  // The site works without it, as on plain HTTP or in a private tab.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/**
 * What can wait is fetched once the first numbers are on the screen.
 * @param {Python} python
 */
async function fetchTheRest(python) {
  // On a slow network it would hold up a figure that the page is waiting for.
  if (root.hasAttribute("data-loading-figures"))
    await import("../common/plots.js").then(({ loadPlotly }) => loadPlotly()).catch(() => {});
  python.prefetch();
  keepForOffline();
}

async function boot() {
  const site = readSite();
  const python = new Python(site);
  useTransport((path, options) => python.send(path, options));
  const idle = new Promise((resolve) => python.addEventListener("idle", resolve, { once: true }));
  await showPageForAddress(site, python);
  await import("../common/navigation.js");
  const run = () => Promise.all([site, import(new URL(root.dataset.entry ?? "", location.href).href)]);
  await (location.hash ? (await import("./linked-scene.js")).openLinkEarly(await site, run) : run());
  root.toggleAttribute("data-booted", true);
  idle.then(() => setTimeout(fetchTheRest, 500, python));
}

if (!root.hasAttribute("data-cannot-run")) {
  boot().catch((error) => {
    dispatchEvent(new Event("boot-failed"));
    throw error;
  });
}
