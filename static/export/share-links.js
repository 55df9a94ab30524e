/** The link, its QR code, and the snippet that embeds it. */

import { ask } from "../common/api.js";
import { byId, find, findAll, html, setAttributes, setText } from "../common/dom.js";
import { pack } from "../common/packing.js";
import { packForLink } from "../scene/address.js";
import { unusedColumns, withColumnsInUse } from "../scene/columns-in-use.js";
import { SCENE_PARAMETER } from "../scene/links.js";
import { CopyField } from "./copy-field.js";
import { isPrivate, linkTo } from "./links.js";
import { showColumns } from "./share-columns.js";

export { ExerciseForm } from "./exercise-form.js";

const NO_SERVER = "There is no QR code while the server is not answering.";

const addressField = new CopyField("share-address", byId("share-status"));
const snippetField = new CopyField("share-snippet", byId("share-status"));
let latest = 0;

/**
 * An unchanged gallery set is public, and its name makes a far shorter link than even two of its columns.
 * @param {Scene} scene
 * @param {Scene} shared
 * @returns {Promise<object>}
 */
async function shortForm(scene, shared) {
  const gallery = findAll('[data-library^="gallery/"]', HTMLElement);
  if (unusedColumns(scene).length && gallery.some(({ dataset }) => dataset.title === scene.title)) {
    const { stored } = await ask("ui/short-scene", scene);
    if ("gallery" in stored) return stored;
  }
  return (await ask("ui/short-scene", shared)).stored;
}

/**
 * @param {Scene} scene
 * @param {boolean} allColumns
 */
export async function showLinks(scene, allColumns) {
  const ticket = ++latest;
  const shared = allColumns ? scene : withColumnsInUse(scene);
  showColumns(scene, allColumns ? "all" : "in use");
  showLink("", scene.title);
  showCode(null);
  const long = await packForLink(shared, { allColumns });
  if (ticket !== latest) return;
  showLink(long, scene.title);
  if (long === null) return showCode({ image: "", caution: "" });
  // The link above already works. The server can shorten it, which makes the QR code easier to scan.
  try {
    const stored = await shortForm(scene, shared);
    const short = await pack(stored);
    const code = await ask("ui/qr", linkTo("", { [SCENE_PARAMETER]: short }));
    if (ticket !== latest) return;
    if ("gallery" in stored) showColumns(scene, "gallery");
    showLink(short, scene.title);
    showCode(code);
  } catch {
    if (ticket === latest) showCode({ image: "", caution: NO_SERVER });
  }
}

/**
 * @param {string | null} packed null if the scene is too large, and empty until that is known
 * @param {string} title
 */
function showLink(packed, title) {
  for (const id of ["share-links", "share-columns", "share-embed"]) byId(id).hidden = packed === null;
  byId("share-too-large").hidden = packed !== null;
  byId("share-private").hidden = !isPrivate();
  const parameters = { [SCENE_PARAMETER]: packed ?? "" };
  const frame = html("iframe", {
    src: linkTo("embed", parameters),
    title: ["Regression Sandbox", title].filter(Boolean).join(": "),
    width: "100%",
    height: 560,
    style: "border: 0",
    loading: "lazy",
  });
  addressField.show(packed ? linkTo("", parameters) : "");
  snippetField.show(packed ? frame.outerHTML : "");
}

/** @param {QrCode | null} code null while it is being made */
function showCode(code) {
  const button = find("#share-code", HTMLButtonElement);
  setAttributes(button, { hidden: code?.image === "", disabled: !code });
  for (const image of findAll("#share-code img, #large-code img", HTMLImageElement))
    setAttributes(image, { src: code?.image ? code.image : false });
  setText(byId("share-caution"), code?.caution ?? "");
  const warning = isPrivate() ? find("#share-private", HTMLElement).textContent : code?.caution;
  setText(find("#large-code p", HTMLElement), warning ?? "");
}
