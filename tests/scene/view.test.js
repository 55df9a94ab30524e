import assert from "node:assert/strict";
import { test } from "node:test";
import { setCells } from "../../static/scene/rows.js";
import { changeSetting } from "../../static/scene/settings.js";
import {
  keepInView,
  pinView,
  placesOf,
  rangeAround,
  rangesOf,
  shifted,
  zoomed,
} from "../../static/scene/view.js";
import { apply, sceneOf } from "./support.js";

const scene = sceneOf([1, 2, 3], [10, 20, 30]);

test("a range leaves room on both sides of the data, and not too much", () => {
  for (const values of [
    [-3, 8],
    [2015, 2024],
    [1e-7, 2e-7],
    [-5e8, -4e8],
  ]) {
    const [low, high] = values;
    const [from, to] = rangeAround(values);
    assert.ok(from < low && high < to && to - from < 1.5 * (high - low), String(values));
  }
});

test("a range starts at 0 when the data nearly do, and is never empty", () => {
  assert.equal(rangeAround([1, 100])[0], 0);
  assert.deepEqual(rangeAround([NaN]), [0, 20]);
  const [from, to] = rangeAround([5, 5]);
  assert.ok(from < 5 && 5 < to);
});

test("a value that is missing, or outside a transform's domain, has no place", () => {
  const logs = apply(
    sceneOf([100, 0, null], [1, 2, 3]),
    changeSetting("model.x_transform", "log10"),
    changeSetting("view.axes", "transformed"),
  );
  assert.deepEqual([...placesOf(logs)[0]], [2, NaN, NaN]);
});

test("a pinned view stays while a point leaves it, until that point is brought into view", () => {
  const moved = apply(scene, pinView, setCells(0, { 1: 500 }));
  assert.deepEqual(rangesOf(moved), rangesOf(scene));
  assert.ok(rangesOf(keepInView(0)(moved))[1][1] > 500);
});

test("zooming keeps one value in place, and stops at the limits", () => {
  assert.deepEqual(zoomed([0, 10], 2, 2), [1, 6]);
  assert.deepEqual(zoomed([0, 10], 1e-12), [-1e9, 1e9]);
  assert.deepEqual(zoomed([1, 2], 1e15), [1, 2]);
  assert.deepEqual(shifted([0, 10], -3), [-3, 7]);
});
