/** The server's limits, which the template passes on so that they are stated once. */

import { embedded } from "../common/dom.js";

/** @type {Record<"rows" | "columns" | "predictors" | "value" | "bytes" | "name" | "prose" | "steps" | "cell", number>} */
export const LIMITS = embedded("limits");
