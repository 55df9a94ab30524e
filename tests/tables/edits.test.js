import assert from "node:assert/strict";
import { test } from "node:test";
import { addColumn, describeColumn, removeColumns, setY } from "../../static/scene/columns.js";
import { setFormula } from "../../static/scene/formulas.js";
import { addRow, deleteRows, restoreOriginal, setCells, toggleExcluded } from "../../static/scene/rows.js";
import { applyEdits, collectEdits, sheetKey } from "../../static/tables/edits.js";
import { fingerprintOf } from "../../static/tables/fingerprint.js";
import { apply, sceneOf, valuesOf } from "../scene/support.js";

/** A reading of a file in which line n holds n, 10n and 100n. */
function read(lines, firstKind = "number", separator = ",") {
  const columns = ["a", "b", "c"].map((name, place) => ({
    name,
    unit: "",
    kind: place ? "number" : firstKind,
    values: lines.map((line) => (place || firstKind === "number" ? line * 10 ** place : String(line))),
  }));
  const preview = { columns: columns.map((_, place) => ({ place, column: place })) };
  const table = { columns, lines, preview, x: 1, y: 2, sheet: null, settings: { separator } };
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

const set = (fields) => (scene) => ({ ...scene, ...fields });
const WEIGHTS = { column: 0, kind: "sigma", new: null };

for (const [name, wrong] of [
  ["kind", read([1, 2, 3], "text")],
  ["separator", read([1, 2, 3], "number", ";")],
]) {
  test(`weights, formulas, colours and axes come back after a wrong ${name}`, () => {
    const roles = { weighting: WEIGHTS, colour: 0, x: [1, 3], interactions: [[1, 3]] };
    const actions = [setFormula(3, { formula: [0, "^", "2"] }, "square"), set(roles)];
    const astray = reread(read([1, 2, 3]), actions, wrong);
    assert.deepEqual([astray.scene.weighting, astray.scene.columns[3].formula], [null, []]);
    const { scene } = reread(reread(astray, [], wrong), [], read([1, 2, 3]));
    assert.deepEqual(scene.columns[3].formula, [0, "^", "2"]);
    assert.deepEqual(scene, { ...scene, ...roles });
  });
}

test("a removed column stays removed after a wrong separator", () => {
  const remove = removeColumns((_, index) => index === 0);
  const astray = reread(read([1, 2]), [remove], read([1, 2], "number", ";"));
  assert.equal(reread(astray, [], read([1, 2])).scene.columns.length, 2);
});

test("a role or a formula that the user gave up does not come back", () => {
  const actions = [setFormula(3, { formula: [0] }, "copy"), set({ weighting: WEIGHTS, colour: 0 })];
  const astray = reread(read([1, 2]), actions, read([1, 2], "text"));
  const back = reread(astray, [setCells(0, { 3: 5 }), set({ colour: null })], read([1, 2]));
  assert.deepEqual([back.scene.columns[3].formula, back.scene.colour], [[], null]);
  assert.equal(reread(back, [set({ weighting: null })], read([1, 2])).scene.weighting, null);
});

test("error bars do not pass to another y", () => {
  const other = read([1, 2, 3]);
  const swapped = { ...other, scene: { ...other.scene, x: [2], y: 1 } };
  assert.equal(reread(read([1, 2, 3]), [set({ weighting: WEIGHTS })], swapped).scene.weighting, null);
});

test("the title, the kept model, the prediction and the test outlast a skipped row", () => {
  const before = read([1, 2, 3]);
  const work = {
    title: "Lab 4",
    ghost: { x: [0], interactions: [], model: before.scene.model },
    query: { at: [25], reading: null, replicates: 1 },
    test: { term: null, null: 9.8, alternative: "less" },
  };
  const { scene } = reread(before, [set(work)], read([1, 2]));
  assert.deepEqual(scene, { ...scene, ...work });
});
