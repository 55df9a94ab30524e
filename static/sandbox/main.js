/** The sandbox page. */

import { report } from "../common/api.js";
import { byId, embedded } from "../common/dom.js";
import { lazyPart, loadModule } from "../common/lazy.js";
import { fragment } from "../common/packing.js";
import { setUpPopovers } from "../common/popovers.js";
import { setUpExercise } from "../export/exercise.js";
import { setUpShare } from "../export/share.js";
import { keepInAddress, sceneInAddress } from "../scene/links.js";
import { setUpOpenMenu } from "../scene/open-menu.js";
import { keepRecentScenes, markReadyMade } from "../scene/recent.js";
import { setUpSources } from "../tables/sources.js";
import { setUpHistory } from "./controls/history.js";
import { setUpTitle } from "./controls/title.js";
import { setUpToolbar } from "./controls/toolbar.js";
import { setUpSummaryNumbers } from "./summary-numbers/opener.js";
import { mountSandbox } from "./workspace.js";

setUpPopovers();
const linked = await sceneInAddress();
const sandbox = mountSandbox(linked ?? embedded("opening-scene"));
if (!linked) {
  sandbox.fits.begin(embedded("opening-frame"));
  markReadyMade(sandbox.store.scene);
}
keepRecentScenes(sandbox.store);
setUpToolbar(sandbox);
setUpTitle(sandbox.store);
setUpHistory(sandbox.store, sandbox.store.scene);
setUpShare(sandbox);
setUpExercise(sandbox);
setUpSummaryNumbers(sandbox.store);

const presenter = lazyPart(
  import.meta.resolve("../present/present.js"),
  (/** @type {typeof import("../present/present.js")} */ { setUpPresenting }) => setUpPresenting(sandbox),
);

byId("present").addEventListener("click", () => presenter().then(({ enter }) => enter(), report));
const openLecture = async (/** @type {unknown} */ stored) => (await presenter()).openLecture(stored);
setUpSources(sandbox.fits, openLecture);
setUpOpenMenu({
  openScene: (scene) => sandbox.store.open(() => scene),
  openLecture,
  removeFiles: async (title) =>
    (await loadModule(import.meta.resolve("../tables/stored-files.js"))).removeFiles(title),
});
// The address keeps a lecture after Present is left.
if (document.body.dataset.mode === "present" || fragment().has("steps1")) await (await presenter()).ready;
document.body.toggleAttribute("data-ready", true);
keepInAddress(sandbox.store);
