/** Sends a file to be read. XMLHttpRequest, because fetch cannot report an upload's progress. */

import { Refusal } from "../common/api.js";

/**
 * @param {File} file
 * @param {Record<string, string>} fields
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<import("./table-scene.js").Table>}
 */
export function upload(file, fields, onProgress, signal) {
  const form = new FormData();
  form.append("file", file, "data");
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", "api/import");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const { status, response } = request;
      if (status === 200 && response) resolve(response);
      else if (status < 400 || status >= 500) reject(new Error("No answer"));
      else reject(new Refusal(response?.error?.message ?? `The server refused this file (${status}).`));
    };
    signal.onabort = () => request.abort();
    request.send(form);
  });
}
