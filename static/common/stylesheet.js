/** Loads a stylesheet when it is first needed. */

import { html } from "./dom.js";

/** @param {string} address as `import.meta.resolve` gives it */
export const loadStylesheet = (address) =>
  new Promise((resolve) => {
    const link = html("link", { rel: "stylesheet", href: address });
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
