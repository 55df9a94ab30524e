/** The link, its QR code, and the snippet that embeds it. */

import { ask } from "../common/api.js";
import { byId, find, findAll, html, setAttributes, setText } from "../common/dom.js";
import { pack } from "../common/packing.js";
import { packForLink } from "../scene/address.js";
import { SCENE_PARAMETER } from "../scene/links.js";
import { CopyField } from "./copy-field.js";
import { isPrivate, linkTo } from "./links.js";

const NO_SERVER = "There is no QR code while the server is not answering.";

const addressField = new CopyField("share-address", byId("share-status"));
const snippetField = new CopyField("share-snippet", byId("share-status"));
let latest = 0;

/** @param {Scene} scene */
export async function showLinks(scene) {
  const ticket = ++latest;
  showLink("", scene.title);
  showCode(null);
  const whole = await packForLink(scene);
  if (ticket !== latest) return;
  showLink(whole, scene.title);
  if (whole === null) return showCode({ image: "", caution: "" });
  // The link above already works. The server can shorten it, which makes the QR code easier to scan.
  try {
    const short = await pack((await ask("ui/short-scene", scene)).stored);
    const code = await ask("ui/qr", linkTo("", { [SCENE_PARAMETER]: short }));
    if (ticket !== latest) return;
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
  byId("share-links").hidden = packed === null;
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
    setAttributes(image, { src: code?.image || false });
  setText(byId("share-caution"), code?.caution ?? "");
  const warning = isPrivate() ? find("#share-private", HTMLElement).textContent : code?.caution;
  setText(find("#large-code p", HTMLElement), warning ?? "");
}
