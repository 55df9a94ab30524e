import assert from "node:assert/strict";
import { test } from "node:test";
import { parseBlock } from "../../static/scene/cells.js";
import { removeColumns, trimForFit } from "../../static/scene/columns.js";
import { withColumnsInUse } from "../../static/scene/columns-in-use.js";
import { differingRows, rowsToCompute, withResults } from "../../static/scene/formulas.js";
import { addRow, setCells } from "../../static/scene/rows.js";
import { column, sceneOf, valuesOf } from "./support.js";

const columns = [
  column("spare", [0, 0]),
  column("salary", [10, 20]),
  column("age", [3, 4]),
  column("twice", [20, 40], { own: true, formula: [1, "*", "2"] }),
];
const scene = sceneOf([], [], { columns, x: [2], y: 3 });
const formulaOf = ({ columns }) => columns.at(-1).formula;

test("a formula follows its inputs when other columns go, and becomes values when an input goes", () => {
  assert.deepEqual(formulaOf(removeColumns((_, index) => index === 0)(scene)), [0, "*", "2"]);
  const without = removeColumns((_, index) => index === 1)(scene);
  assert.deepEqual([formulaOf(without), valuesOf(without).at(-1)], [[], "20 40"]);
});

test("a link has no input that is not in use, and keeps a formula whose inputs are", () => {
  const shared = withColumnsInUse(scene);
  assert.deepEqual([valuesOf(shared), formulaOf(shared)], [["3 4", "20 40"], []]);
  assert.deepEqual(formulaOf(withColumnsInUse({ ...scene, x: [1] })), [0, "*", "2"]);
});

test("a link does not pass off values from an edited input as the original ones", () => {
  const shared = withColumnsInUse(setCells(0, { 1: 11 })({ ...scene, measured: true }));
  assert.deepEqual([shared.measured, shared.note, shared.changes.edited], [false, "(edited)", []]);
});

test("a fit is sent the inputs of the computed columns in use", () => {
  assert.deepEqual(valuesOf(trimForFit(scene)), ["", "10 20", "3 4", "20 40"]);
});

test("nothing is typed, dragged or pasted into a computed column", () => {
  assert.equal(setCells(0, { 3: 5 })(scene), scene);
  assert.equal(addRow({ 3: 5 })(scene).columns[3].values[2], null);
  assert.throws(() => parseBlock(["1\t2"], columns.slice(2), 0), /is computed/);
});

test("only the changed row is sent, and its answer goes into that row", () => {
  const edited = setCells(1, { 1: 25 })(scene);
  const rows = differingRows(scene.columns, edited.columns, [1]);
  assert.deepEqual(valuesOf(rowsToCompute(edited.columns, rows)), ["", "25", "", ""]);
  assert.equal(valuesOf(withResults(rows, [{ index: 3, values: [50] }])(edited))[3], "20 50");
  assert.equal(withResults(rows, [{ index: 3, values: [40] }])(edited), edited);
});
