import assert from "node:assert/strict";
import { test } from "node:test";
import { interpolate, roundDate, roundStep, roundTo, Scale } from "../../static/scene/scale.js";

const labels = (...settings) => new Scale(...settings).ticks().map(({ label }) => label);
const day = (year, month, date) => Date.UTC(year, month - 1, date) / 86_400_000;

test("a step is rounded up to 1, 2 or 5 times a power of ten", () => {
  assert.deepEqual([0.0011, 0.3, 1, 2, 5.1, 1700].map(roundStep), [0.002, 0.5, 1, 2, 10, 2000]);
});

test("rounding leaves no floating-point error and no negative zero", () => {
  assert.equal(roundTo(0.31, 0.1), 0.3);
  assert.equal(roundTo(-0.01, 0.1), 0);
});

test("an upward scale has its greatest value at pixel 0", () => {
  const scale = new Scale([10, 20], 200, { upward: true });
  assert.equal(scale.pixel(17.5), 50);
  assert.equal(scale.value(200), 10);
  assert.equal(scale.roundValue(-30), 20);
});

test("number labels share their decimals, and have a real minus sign", () => {
  assert.deepEqual(labels([-0.5, 1], 200), ["−0.5", "0.0", "0.5", "1.0"]);
  assert.deepEqual(labels([0, 4e9], 150), ["0", "2e9", "4e9"]);
});

test("date labels are years, months, days or times, to suit the span", () => {
  const dates = (from, to) => labels([from, to], 300, { dates: true });
  assert.deepEqual(dates(day(2019, 12, 1), day(2022, 2, 1)), ["2020", "2021", "2022"]);
  assert.deepEqual(dates(day(2024, 1, 20), day(2024, 4, 10)), ["2024-02", "2024-03", "2024-04"]);
  assert.deepEqual(dates(day(2024, 2, 28), day(2024, 3, 1)), ["2024-02-28", "2024-02-29", "2024-03-01"]);
  assert.deepEqual(dates(day(2024, 3, 1), day(2024, 3, 2)), ["2024-03-01", "12:00", "2024-03-02"]);
});

test("a line continues beyond its ends, and a path does not", () => {
  assert.equal(interpolate({ shape: "line", x: [0, 2], y: [1, 5] })(10), 21);
  const path = interpolate({ shape: "path", x: [0, 2, 4], y: [1, 5, 0] });
  assert.deepEqual([1, 3, 5].map(path), [3, 2.5, NaN]);
});

test("readings seconds apart get ticks in seconds", () => {
  const at = (seconds) => day(2024, 3, 1) + (12 * 3600 + seconds) / 86_400;
  assert.deepEqual(labels([at(-4), at(44)], 300, { dates: true }), ["12:00:00", "12:00:15", "12:00:30"]);
  assert.deepEqual(labels([at(0.1), at(1.2)], 300, { dates: true }), ["12:00:00.500", "12:00:01.000"]);
});

test("a date axis has a few distinct ticks at any span, from a second to centuries", () => {
  for (let span = 1 / 86_400; span < 100_000; span *= 1.13) {
    for (const length of [320, 800]) {
      const found = labels([19_800.37, 19_800.37 + span], length, { dates: true, spacing: 56 });
      assert.ok(found.length >= length / 400 && found.length <= length / 60, `${span}: ${found}`);
      assert.ok(
        found.every((label, i) => label !== found[i - 1]),
        `${span}: ${found}`,
      );
    }
  }
});

test("a placed date is rounded to a whole unit of time", () => {
  const noon = day(2024, 3, 1) + 0.5;
  assert.equal(roundDate(noon + 0.01, 0.1), noon);
  assert.equal(roundDate(noon + 0.01, 3), day(2024, 3, 2));
  assert.equal(roundDate(noon + 10.3 / 86_400, 2 / 86_400), Date.UTC(2024, 2, 1, 12, 0, 10) / 86_400_000);
});
