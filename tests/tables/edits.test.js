import assert from "node:assert/strict";
import { test } from "node:test";
import { addColumn, describeColumn, removeColumns, setY } from "../../static/scene/columns.js";
import { addRow, deleteRows, restoreOriginal, setCells, toggleExcluded } from "../../static/scene/rows.js";
import { applyEdits, collectEdits, sheetKey } from "../../static/tables/edits.js";
import { fingerprintOf } from "../../static/tables/fingerprint.js";
import { apply, sceneOf, valuesOf } from "../scene/support.js";

/** A reading of a file in which line n holds n, 10n and 100n. */
function read(lines, firstKind = "number") {
  const columns = ["a", "b", "c"].map((name, place) => ({
    name,
    unit: "",
    kind: place ? "number" : firstKind,
    values: lines.map((line) => (place || firstKind === "number" ? line * 10 ** place : String(line))),
  }));
  const preview = { columns: columns.map((_, place) => ({ place, column: place })) };
  const table = { columns, lines, preview, x: 1, y: 2, sheet: null, settings: { separator: "," } };
  const scene = sceneOf([], [], { columns, measured: true, x: [1], y: 2 });
  return { scene, table, fingerprint: fingerprintOf(scene), edits: {} };
}

function reread(before, actions, next) {
  const edits = collectEdits(apply(before.scene, ...actions), before);
  return {
    ...next,
    edits: { [sheetKey(next.table)]: edits },
    scene: applyEdits(next.scene, next.table, edits),
  };
}

test("edited, excluded, deleted and added rows follow their lines", () => {
  const actions = [deleteRows([0]), setCells(0, { 1: 7 }), toggleExcluded([1]), addRow({ 1: 8, 2: 9 })];
  const { scene } = reread(read([2, 3, 4]), actions, read([1, 2, 3, 4, 5]));
  assert.deepEqual(valuesOf(scene), ["1 3 4 5 ", "10 7 40 50 8", "100 300 400 500 9"]);
  assert.deepEqual(scene.excluded, [2]);
  assert.deepEqual(valuesOf(restoreOriginal(scene)), valuesOf(read([1, 2, 3, 4, 5]).scene));
});

test("work on a skipped row comes back with the row", () => {
  const skipped = reread(read([1, 2, 3]), [setCells(1, { 1: 7 }), toggleExcluded([1])], read([1, 3]));
  assert.deepEqual([valuesOf(skipped.scene)[1], skipped.scene.excluded], ["10 30", []]);
  const { scene } = reread(skipped, [], read([1, 2, 3]));
  assert.deepEqual([valuesOf(scene)[1], scene.excluded], ["10 7 30", [1]]);
});

test("an edit that was taken back stays taken back", () => {
  const edited = reread(read([1, 2, 3]), [setCells(1, { 1: 7 })], read([1, 2, 3]));
  assert.equal(valuesOf(reread(edited, [restoreOriginal], read([1, 2])).scene)[1], "10 20");
});

test("removed, renamed and added columns stay so, and so do the axes", () => {
  const actions = [
    removeColumns((_, index) => index === 0),
    describeColumn(0, { name: "load" }),
    addColumn("number"),
    setCells(1, { 0: 7, 2: 5 }),
    setY(2),
  ];
  const { scene } = reread(read([2, 3]), actions, read([1, 2, 3]));
  assert.deepEqual(
    scene.columns.map(({ name }) => name),
    ["load", "c", "column 1"],
  );
  assert.deepEqual([valuesOf(scene), scene.x, scene.y], [["10 20 7", "100 200 300", "  5"], [0], 2]);
});

test("an edit changes its kind with its column", () => {
  const asText = reread(read([1, 2]), [setCells(0, { 0: 1.5 })], read([1, 2], "text"));
  assert.deepEqual(asText.scene.columns[0].values, ["1.5", "2"]);
  assert.deepEqual(reread(asText, [], read([1, 2])).scene.columns[0].values, [1.5, 2]);
});
