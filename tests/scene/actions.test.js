import assert from "node:assert/strict";
import { test } from "node:test";
import { clear, removeColumns, swapAxes, trimForFit } from "../../static/scene/columns.js";
import {
  addRow,
  deleteRows,
  fillCells,
  noteToShow,
  restoreOriginal,
  sameExceptRow,
  select,
  setCells,
  toggleExcluded,
} from "../../static/scene/rows.js";
import { changeSetting, setView } from "../../static/scene/settings.js";
import { apply, column, sceneOf, valuesOf } from "./support.js";

const own = sceneOf([1, 2, 3, 4], [10, 20, 30, 40]);
const measured = sceneOf([1, 2, 3, 4], [10, 20, 30, 40], { measured: true });
const wide = sceneOf([], [], {
  columns: [column("unused", [9]), column("a", [1]), column("b", [2]), column("y", [3])],
  x: [1],
  y: 3,
  ghost: { x: [2], model: {}, interactions: [] },
});

test("an action that changes nothing returns the same scene, so it makes no undo step", () => {
  for (const action of [setCells(0, { 1: 10 }), deleteRows([]), select([]), changeSetting("model.degree", 1)])
    assert.equal(action(own), own);
});

test("deleting rows renumbers the selected and the excluded ones", () => {
  const scene = apply(own, select([1, 3]), toggleExcluded([2]), deleteRows([1]));
  assert.deepEqual(valuesOf(scene), ["1 3 4", "10 30 40"]);
  assert.deepEqual(scene.selected, [2]);
  assert.deepEqual(scene.excluded, [1]);
});

test("rows are included again only if all of them were excluded", () => {
  const both = apply(own, toggleExcluded([0]), toggleExcluded([0, 1]));
  assert.deepEqual(both.excluded, [0, 1]);
  assert.deepEqual(toggleExcluded([0, 1])(both).excluded, []);
});

test("a measured cell that is edited back is no longer marked as changed", () => {
  const edited = setCells(1, { 1: 99 })(measured);
  assert.deepEqual(edited.changes.edited, [{ row: 1, was: [2, 20] }]);
  assert.deepEqual(setCells(1, { 1: 20 })(edited).changes.edited, []);
});

test("measured data are restored after edits, additions and deletions", () => {
  const changed = apply(
    measured,
    setCells(2, { 0: 7 }),
    addRow({ 0: 5, 1: 50 }),
    deleteRows([0, 2]),
    deleteRows([1]),
  );
  assert.deepEqual(valuesOf(changed), ["2 5", "20 50"]);
  assert.deepEqual(restoreOriginal(changed), measured);
});

test("filling a column past its end adds rows whose other cells are empty", () => {
  const { columns } = fillCells(3, 0, [[8], [9]])(own);
  assert.deepEqual(columns[0].values, [1, 2, 3, 8, 9]);
  assert.deepEqual(columns[1].values, [10, 20, 30, 40, null]);
});

test("two scenes can differ in the dragged row, but not in another", () => {
  const moved = setCells(1, { 0: 5, 1: 5 })(own);
  assert.equal(sameExceptRow(own, moved, 1), true);
  assert.equal(sameExceptRow(own, moved, 2), false);
});

test("swapping the axes swaps their transforms and their ranges", () => {
  const { x, y, model, view } = apply(
    own,
    changeSetting("model.y_transform", "log"),
    setView([0, 5], [0, 50]),
    swapAxes,
  );
  assert.deepEqual({ x, y }, { x: [1], y: 0 });
  assert.deepEqual([model.x_transform, model.y_transform], ["log", "none"]);
  assert.deepEqual(view.x, [0, 50]);
});

test("the view is reset only by a setting that moves the points", () => {
  const zoomed = setView([0, 5], [0, 50])(own);
  assert.deepEqual(changeSetting("model.degree", 2)(zoomed).view.x, [0, 5]);
  assert.equal(changeSetting("view.axes", "transformed")(zoomed).view.x, null);
});

test("removing a column renumbers the roles, and drops a kept model that used it", () => {
  const without = (name) => removeColumns((column) => column.name === name)(wide);
  const { x, y, ghost } = without("unused");
  assert.deepEqual({ x, y, kept: ghost.x }, { x: [0], y: 2, kept: [1] });
  assert.equal(without("b").ghost, null);
  assert.equal(without("y"), wide);
});

test("a fit is sent only the columns of the model and of the kept model", () => {
  assert.deepEqual(valuesOf(trimForFit(wide)), ["", "1", "2", "3"]);
});

test("a block pasted over measured data is recorded, and can be restored", () => {
  const block = [
    [3, null],
    [7, 70],
    [8, 80],
  ];
  const pasted = apply(measured, setCells(3, { 0: 6 }), fillCells(2, 0, block));
  assert.deepEqual(valuesOf(pasted), ["1 2 3 7 8", "10 20  70 80"]);
  assert.deepEqual(pasted.changes.added, [4]);
  assert.deepEqual(restoreOriginal(pasted), measured);
});

test("a note gives way when the points change, and comes back with measured data", () => {
  const note = "r is 1.";
  for (const edit of [setCells(0, { 1: 5 }), addRow({ 0: 5 }), deleteRows([0]), fillCells(0, 0, [[9]])]) {
    assert.equal(noteToShow(edit({ ...own, note })), "(edited)");
    assert.equal(noteToShow(edit({ ...measured, note })), "(edited)");
    assert.equal(noteToShow(restoreOriginal(edit({ ...measured, note }))), note);
  }
  assert.equal(noteToShow(apply({ ...own, note }, select([0]), toggleExcluded([1]))), note);
});

test("clearing keeps the view, but neither the model nor a view of transformed axes", () => {
  const blank = sceneOf([], []);
  const logged = apply(own, changeSetting("model.y_transform", "log"), setView([0, 5], [0, 50]));
  assert.deepEqual(clear(blank)(logged).model, blank.model);
  assert.deepEqual(clear(blank)(logged).view, logged.view);
  const transformed = apply(logged, changeSetting("view.axes", "transformed"), setView([0, 5], [2, 4]));
  assert.deepEqual(clear(blank)(transformed).view, blank.view);
});
