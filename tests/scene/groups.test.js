import assert from "node:assert/strict";
import { test } from "node:test";
import { removeColumns, setPredictors, setY, showsData } from "../../static/scene/columns.js";
import { withColumnsInUse } from "../../static/scene/columns-in-use.js";
import { groupingOf, stripAfterMove, xColumn } from "../../static/scene/groups.js";
import { LIMITS } from "../../static/scene/limits.js";
import { placesOf } from "../../static/scene/view.js";
import { column, sceneOf } from "./support.js";

Object.assign(LIMITS, { colours: 3, strips: 4 });

const grouped = (labels, more = {}) =>
  sceneOf([], [], {
    columns: [
      column("unused", [0, 0, 0, 0]),
      column("g", labels, { kind: "text" }),
      column("a", [1, 2, 3, 4]),
      column("b", [1, 1, 2, 2]),
      column("y", [5, 6, 7, 8]),
    ],
    x: [1, 2],
    y: 4,
    ...more,
  });
const LABELS = ["pine", "Oak", "ash", "pine"];
const interacting = grouped(LABELS, {
  x: [1, 2, 3],
  interactions: [
    [1, 2],
    [2, 3],
  ],
  ghost: { x: [1, 2], model: {}, interactions: [[1, 2]] },
});

test("a link keeps each interaction on its own columns, in the kept model too", () => {
  const { interactions, ghost } = withColumnsInUse(interacting);
  assert.equal(JSON.stringify([interactions, ghost.interactions]), "[[[0,1],[1,2]],[[0,1]]]");
});

test("an interaction goes when one of its columns is removed, is unticked or becomes y", () => {
  for (const action of [removeColumns(({ name }) => name === "b"), setPredictors([1, 2]), setY(3)])
    assert.deepEqual(action(interacting).interactions, [[1, 2]]);
});

test("the number is along the x axis, wherever it is among the predictors", () => {
  assert.deepEqual([...placesOf(grouped(LABELS))[0]], [1, 2, 3, 4]);
  assert.equal(xColumn(grouped(LABELS, { x: [2, 1] })), 2);
});

test("strips are in alphabetical order, and a row with no group has no place", () => {
  const places = placesOf(grouped(["pine", "Oak", "ash", ""], { x: [1] }))[0];
  assert.deepEqual([...places].map(Math.round), [3, 2, 1, NaN]);
});

test("a point can go to another strip, unless it is the last of its own", () => {
  const strips = groupingOf(grouped(LABELS, { x: [1] }));
  assert.deepEqual([stripAfterMove(strips, 0, -5), stripAfterMove(strips, 1, 1)], ["ash", "Oak"]);
});

test("with more groups than colours there are strips, but no lines", () => {
  const many = ["a", "b", "c", "d"];
  assert.deepEqual([showsData(grouped(many, { x: [1] })), showsData(grouped(many))], [true, false]);
});
