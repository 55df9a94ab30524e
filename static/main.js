/** The sandbox page. */

import { embedded } from "./common/dom.js";
import { setUpPopovers } from "./common/popovers.js";
import { setUpToolbar } from "./controls/toolbar.js";
import { mountSandbox } from "./sandbox.js";
import { keepInAddress, sceneInAddress } from "./scene/links.js";
import { setUpShare } from "./share/share.js";

setUpPopovers();
const sandbox = mountSandbox((await sceneInAddress()) ?? embedded("opening-scene"));
setUpToolbar(sandbox.store);
keepInAddress(sandbox.store);
setUpShare(sandbox);
