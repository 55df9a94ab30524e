/** Carries a request to the server. */

const PATIENCE_MS = 60_000;

/**
 * XMLHttpRequest reports an upload's progress, which fetch cannot. It also gives the whole reply in one task,
 * where fetch takes several, and a busy page may paint between any two.
 * @type {import("./api.js").Transport}
 */
export const overNetwork = (path, { body, signal, onProgress }) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(body === undefined ? "GET" : "POST", path);
    request.responseType = "arraybuffer";
    if (body !== undefined && !(body instanceof FormData))
      request.setRequestHeader("Content-Type", "application/json");
    if (onProgress) request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    // A caller that can stop its request decides for itself how long to wait.
    if (signal) signal.addEventListener("abort", () => request.abort());
    else request.timeout = PATIENCE_MS;
    request.onloadend = () => {
      const { status, response } = request;
      if (status) resolve({ status, header: (name) => request.getResponseHeader(name), body: response });
      else reject(signal?.reason ?? new Error("No answer"));
    };
    request.send(body);
  });
