/** Runs before the page is shown. It is no module, because a page that is opened from disk cannot load one. */

(() => {
  const root = document.documentElement;

  /** @param {string} reason */
  function refuse(reason) {
    if (root.hasAttribute("data-cannot-run")) return;
    root.setAttribute("data-cannot-run", "");
    const message = Object.assign(document.createElement("p"), { id: "cannot-run", textContent: reason });
    const show = () => document.body.appendChild(message);
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
    else show();
  }

  if (location.protocol === "file:") {
    refuse(
      "Regression Sandbox cannot run from a file on your disk. Put this whole folder on a web host, and open it " +
        "there. To try it first, run “python -m http.server” in the folder, and open http://localhost:8000.",
    );
  } else if (!["WebAssembly", "Worker", "DecompressionStream"].every((feature) => feature in window)) {
    refuse(
      "This browser cannot run Regression Sandbox. It needs Safari 17, Chrome 120, Firefox 125 or later, with " +
        "WebAssembly switched on. On an iPhone or iPad, Lockdown Mode switches it off.",
    );
  }
  const notLoaded = () =>
    refuse("A part of Regression Sandbox did not load. Check the connection, and reload.");
  addEventListener("boot-failed", notLoaded);
  // A script's error does not bubble, so it is caught on its way down.
  addEventListener("error", ({ target }) => target === document.getElementById("boot") && notLoaded(), true);
  if (location.search) root.setAttribute("data-replacing", "");
})();
