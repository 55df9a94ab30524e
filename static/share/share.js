/** The Share dialog. Only what must work with the server down is loaded with the page. */

import { explain } from "../common/api.js";
import { byId, find, findAll, setText } from "../common/dom.js";
import { LIMITS } from "../scene/limits.js";
import { setUpLinks } from "./links.js";
import { download, fileName } from "./outlet.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  scene: ".sandbox.json",
  report: ".html",
  png: ".png",
  svg: ".svg",
  python: ".py",
  r: ".R",
  csv: ".csv",
};

/** A browser remembers that an import failed, so each new try asks for it at a new address. */
let failedImports = 0;

/** @returns {Promise<typeof import("./exports.js")>} */
const exports = () =>
  import(`./exports.js${failedImports ? `?${failedImports}` : ""}`).catch((error) => {
    failedImports++;
    throw error;
  });

/** @param {import("../sandbox.js").Sandbox} sandbox */
export function setUpShare(sandbox) {
  // The page's notices lie under an open dialog, where nobody sees or hears them.
  const say = (/** @type {string} */ message) => setText(byId("share-status"), message);
  const showLinks = setUpLinks(say);
  const dialog = find("#share", HTMLDialogElement);
  find("[data-opens=share]", HTMLElement).addEventListener("click", () => {
    say("");
    showLinks(sandbox.store.scene);
  });
  // Back and Forward can change the scene behind the dialog.
  sandbox.store.onSettled((scene) => dialog.open && showLinks(scene));

  for (const button of findAll("[data-saves]", HTMLButtonElement, dialog)) {
    button.addEventListener("click", async () => {
      if (button.ariaDisabled === "true") return;
      button.ariaDisabled = "true";
      say("Working on it…");
      say(await save(button.dataset.saves ?? "", sandbox).catch(explain));
      button.ariaDisabled = null;
    });
  }
}

/**
 * @param {string} kind
 * @param {import("../sandbox.js").Sandbox} sandbox
 * @returns {Promise<string>} what to tell the user
 */
async function save(kind, sandbox) {
  const { scene } = sandbox.store;
  const name = fileName(scene.title, ENDINGS[kind]);
  const file =
    kind === "scene"
      ? new Blob([JSON.stringify(scene)], { type: "application/json" })
      : await (await exports()).MAKERS[kind](sandbox);
  download(file, name);
  if (kind !== "scene" || file.size <= LIMITS.bytes) return `Saved as ${name}.`;
  return `Saved as ${name}, but it is over the ${LIMITS.bytes / 2 ** 20} MB that can be opened. Delete some rows, and save again.`;
}
