import assert from "node:assert/strict";
import { test } from "node:test";
import { select, setCells } from "../../static/scene/rows.js";
import { Store } from "../../static/scene/store.js";
import { sceneOf } from "./support.js";

const newStore = () => new Store(sceneOf([1], [0]));
const setY = (value) => setCells(0, { 1: value });
const yOf = (store) => store.scene.columns[1].values[0];

test("undo and redo retrace the edits, and a new edit ends the redo", () => {
  const store = newStore();
  store.edit(setY(1));
  store.edit(setY(2));
  store.undo();
  assert.equal(yOf(store), 1);
  store.redo();
  assert.equal(yOf(store), 2);
  store.undo();
  store.edit(setY(3));
  assert.equal(store.canRedo, false);
});

test("a selection is not an undo step", () => {
  const store = newStore();
  store.adjust(select([0]));
  assert.deepEqual(store.scene.selected, [0]);
  assert.equal(store.canUndo, false);
});

test("a whole gesture is one undo step", () => {
  const store = newStore();
  store.beginGesture();
  for (const value of [1, 2, 3]) store.edit(setY(value));
  store.endGesture();
  store.undo();
  assert.equal(yOf(store), 0);
  assert.equal(store.canUndo, false);
});

test("a cancelled gesture leaves no change", () => {
  const store = newStore();
  store.beginGesture();
  store.edit(setY(1));
  store.cancelGesture();
  assert.equal(yOf(store), 0);
  assert.equal(store.canUndo, false);
});

test("edits with the same key are one step until there is a pause", (context) => {
  let now = 0;
  context.mock.method(Date, "now", () => now);
  const store = newStore();
  for (now of [0, 100, 5000]) store.edit(setY(now + 1), "arrow");
  store.undo();
  assert.equal(yOf(store), 101);
  store.undo();
  assert.equal(yOf(store), 0);
});

test("edits belong to the opening that they follow, through undo and redo", () => {
  const store = newStore();
  const first = store.opening;
  store.edit(setY(1));
  assert.equal(store.opening, first);
  store.open(setY(2));
  const second = store.opening;
  assert.notEqual(second, first);
  store.undo();
  assert.equal(store.opening, first);
  store.redo();
  assert.equal(store.opening, second);
});

/** A store whose table has so many columns of 100,000 rows. */
function largeStore(columnCount) {
  const columns = Array.from({ length: columnCount }, () => ({ values: Array(100_000).fill(0) }));
  return new Store({ ...sceneOf([], []), columns });
}

function undoAll(store) {
  const scenes = [];
  while (store.canUndo) {
    store.undo();
    scenes.push(store.scene);
  }
  return scenes;
}

test("ninety drags on 100,000 rows keep the newest steps, in about 40 MB", () => {
  const store = largeStore(10);
  const untouched = store.scene.columns.slice(2).map(({ values }) => values);
  for (let drag = 1; drag <= 90; drag++) {
    store.beginGesture();
    store.edit(setCells(0, { 0: drag, 1: drag }));
    store.endGesture();
  }
  const kept = undoAll(store);
  const held = new Set(kept.flatMap(({ columns }) => columns.map(({ values }) => values)));
  for (const values of untouched) held.delete(values);
  assert.ok(held.size * 100_000 * 8 < 42e6);
  assert.deepEqual(
    kept.slice(0, 20).map(({ columns }) => columns[1].values[0]),
    Array.from({ length: 20 }, (_, back) => 89 - back),
  );
});

test("the largest table can be brought back after it is replaced and edited twice", () => {
  const store = largeStore(60);
  const { columns } = store.scene;
  store.open(() => sceneOf([1], [0]));
  store.edit(setY(1));
  store.edit(setY(2));
  assert.equal(undoAll(store).at(-1).columns, columns);
});

test("a small scene keeps a hundred steps", () => {
  const store = newStore();
  for (let edit = 1; edit <= 120; edit++) store.edit(setY(edit));
  assert.equal(undoAll(store).length, 100);
  assert.equal(yOf(store), 20);
});

test("a watcher hears of its own fields only", () => {
  const store = newStore();
  const heard = [];
  store.watch(["selected"], ({ selected }) => heard.push(selected));
  store.edit(setY(1));
  store.adjust(select([0]));
  store.edit(setY(2));
  assert.deepEqual(heard, [[], [0]]);
});
