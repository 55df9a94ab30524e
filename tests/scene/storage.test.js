import assert from "node:assert/strict";
import { test } from "node:test";
import { identityOf, outlineOf } from "../../static/scene/content-key.js";
import { patchBetween, patched } from "../../static/scene/patch.js";
import { addRow, deleteRows, select, setCells } from "../../static/scene/rows.js";
import { withinBudget } from "../../static/scene/storage-budget.js";
import { sceneOf } from "./support.js";

const rows = Array.from({ length: 10_000 }, (_, row) => row);
const large = sceneOf(rows, rows.toReversed());
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test("the patch of an edit to a large table is small, and gives the edited table", () => {
  for (const action of [setCells(5000, { 1: -1 }), addRow({ 0: 1 }), deleteRows([77]), select([3])]) {
    const patch = patchBetween(large, action(large));
    assert.ok(JSON.stringify(patch).length < 500);
    assert.deepEqual(patched(large, throughJson(patch)), action(large));
  }
});

test("a patch joins any two values", () => {
  const values = [
    null,
    1,
    "a",
    [],
    [1, 1],
    [1, 1, 1],
    [null, 2],
    [{ a: 1 }],
    [[1]],
    {},
    { a: [1] },
    { b: null },
  ];
  for (const before of values) {
    for (const after of values)
      assert.deepEqual(patched(before, throughJson(patchBetween(before, after))), after);
  }
});

test("keys follow the content, and a selection is not other work", () => {
  assert.equal(outlineOf(throughJson(large)).json, outlineOf(large).json);
  assert.equal(identityOf(select([3])(large)), identityOf(large));
  const edits = rows.slice(0, 200).map((row) => identityOf(setCells(row, { 1: 0.5 })(large)));
  assert.equal(new Set([identityOf(large), ...edits]).size, 201);
});

test("a flood of edits pushes out its own earlier states before a bookmark or recent work", () => {
  const record = (key, title, used, more) => ({ key, title, used, json: "", parts: { [key]: 1e6 }, ...more });
  const older = [
    record("last of its title", "A", 1),
    record("opened", "B", 2, { opened: true }),
    record("listed", "C", 3, { listing: {} }),
  ];
  const edits = rows.slice(10, 60).map((used) => record(`edit ${used}`, "B", used));
  const staying = withinBudget([...older, ...edits], 5.5e6).map(({ key }) => key);
  assert.deepEqual(staying, ["edit 59", "listed", "opened", "last of its title", "edit 58"]);
});
