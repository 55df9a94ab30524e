/** The Share dialog. Only what must work with the server down is loaded with the page. */

import { explain } from "../common/api.js";
import { byId, find, findAll, setText } from "../common/dom.js";
import { loadModule } from "../common/lazy.js";
import { download, fileName, jsonFile } from "./download.js";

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

const NO_SERVER = "The server is not answering. You can still save the scene file.";

/** @param {string} module */
const load = (module) => loadModule(import.meta.resolve(module));

/** @param {import("../sandbox/workspace.js").Sandbox} sandbox */
export function setUpShare(sandbox) {
  const dialog = find("#share", HTMLDialogElement);
  const allColumns = find("#share-all", HTMLInputElement);
  // An open dialog covers the page's notices, so it has a status line of its own.
  const say = (/** @type {string} */ message) => setText(byId("share-status"), message);
  /** @type {typeof import("./share-links.js") | undefined} */
  let links;
  /** @type {import("./exercise-form.js").ExerciseForm | undefined} */
  let exercise;
  const shared = () => exercise?.applyTo(sandbox.store.scene) ?? sandbox.store.scene;
  async function showLinks() {
    say("");
    links ??= await load("./share-links.js").catch(() => say(NO_SERVER));
    byId("share-link").hidden = !links;
    if (!links) return;
    exercise ??= new links.ExerciseForm(showLinks);
    exercise.showFor(sandbox.store.scene);
    links.showLinks(shared(), allColumns.checked);
  }
  find("[data-opens=share]", HTMLElement).addEventListener("click", () => {
    // The other columns are sent only when asked for, each time.
    allColumns.checked = false;
    showLinks();
  });
  allColumns.addEventListener("change", showLinks);
  // Back and Forward can change the scene behind the dialog.
  sandbox.store.subscribe(() => dialog.open && showLinks());

  for (const button of findAll("[data-saves]", HTMLButtonElement, dialog)) {
    button.addEventListener("click", async () => {
      if (button.ariaDisabled === "true") return;
      button.ariaDisabled = "true";
      say("Working on it…");
      say(await save(button.dataset.saves ?? "", sandbox, shared()).catch(explain));
      button.ariaDisabled = null;
    });
  }
}

/**
 * @param {string} kind
 * @param {import("../sandbox/workspace.js").Sandbox} sandbox
 * @param {Scene} scene
 * @returns {Promise<string>} what to tell the user
 */
async function save(kind, sandbox, scene) {
  const name = fileName(scene.title, ENDINGS[kind]);
  const file =
    kind === "scene" ? jsonFile(scene) : await (await load("./exports.js")).MAKERS[kind](sandbox, scene);
  download(file, name);
  return `Saved as ${name}.`;
}
