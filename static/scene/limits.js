/** The server's limits, which the template passes on so that they are stated once. */

import { embedded } from "../common/dom.js";

/** @type {{rows: number, columns: number, predictors: number, value: number, bytes: number, name: number}} */
export const LIMITS = embedded("limits");
