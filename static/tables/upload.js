/** Sends a file to be read. */

import { jsonOf, request } from "../common/api.js";

/**
 * @param {File} file
 * @param {Record<string, string>} fields
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<ImportTable>}
 */
export async function upload(file, fields, onProgress, signal) {
  const form = new FormData();
  form.append("file", file, "data");
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return jsonOf(await request("api/import", form, signal, onProgress));
}
