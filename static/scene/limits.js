/** The limits of app/limits.py, which the template puts in the page. Unit tests have no page, and set their own. */

/** @type {Record<"rows" | "columns" | "predictors" | "value" | "bytes" | "quick" | "saved" | "listed" | "name" | "prose" | "steps" | "terms" | "colours" | "strips" | "matrix" | "cell", number>} */
export const LIMITS = JSON.parse(globalThis.document?.getElementById("limits")?.textContent ?? "{}");
