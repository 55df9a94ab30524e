/** Says which columns a link holds, and offers the rest. */

import { byId, setText } from "../common/dom.js";
import { hasPrivateSource, unusedColumns, withColumnsInUse } from "../scene/columns-in-use.js";

const MOST_NAMED = 8;
const list = new Intl.ListFormat("en-GB");

/** @param {Column[]} columns */
function namesOf(columns) {
  const names = columns.map(({ name }) => `“${name}”`);
  if (names.length <= MOST_NAMED) return names;
  return [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more columns`];
}

/**
 * @param {Scene} scene
 * @param {"in use" | "all" | "gallery"} held
 */
export function showColumns(scene, held) {
  const unused = unusedColumns(scene);
  const used = scene.columns.filter((column) => !unused.includes(column));
  const rest = [...namesOf(unused), ...(hasPrivateSource(scene) ? ["the note on the source"] : [])];
  const { edited, deleted } = withColumnsInUse(scene).changes;
  const originals =
    edited.length || deleted.length ? ", with the original values of edited or deleted rows" : "";
  const sentences = {
    "in use": `It holds ${unused.length ? "only " : ""}the columns ${list.format(namesOf(used))}${originals}.`,
    all: "It holds every column. Anyone who has the link can read them.",
    gallery: "It names a built-in data set, which opens with all its columns.",
  };
  setText(byId("share-columns"), sentences[held]);
  setText(byId("share-rest"), `Also include ${list.format(rest)}`);
  byId("share-offer").hidden = held === "gallery" || !rest.length;
}
