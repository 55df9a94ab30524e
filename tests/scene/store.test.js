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
