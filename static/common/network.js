/** Carries a request to the server. */

const PATIENCE_MS = 60_000;

/** @type {import("./api.js").Transport} */
export function overNetwork(path, { body, signal = AbortSignal.timeout(PATIENCE_MS), onProgress }) {
  if (body === undefined) return fetch(path, { signal });
  if (body instanceof FormData) return upload(path, body, signal, onProgress);
  return fetch(path, { signal, method: "POST", body, headers: { "Content-Type": "application/json" } });
}

/**
 * XMLHttpRequest, because fetch cannot report an upload's progress.
 * @param {string} path
 * @param {FormData} form
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Response>}
 */
function upload(path, form, signal, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", path);
    request.responseType = "arraybuffer";
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onloadend = () => {
      const { status, response } = request;
      const headers = { "X-Release": request.getResponseHeader("X-Release") ?? "" };
      if (status) resolve(new Response(response, { status, headers }));
      else reject(new Error("No answer"));
    };
    signal.addEventListener("abort", () => request.abort());
    request.send(form);
  });
}
