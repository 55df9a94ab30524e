import assert from "node:assert/strict";
import { test } from "node:test";
import { CellError, cellText, parseCell } from "../../static/scene/cells.js";
import "./support.js";

test("a number is read as people type it", () => {
  const typed = {
    " 12.5 ": 12.5,
    "−3": -3,
    "0,5": 0.5,
    "1,234.5": 1234.5,
    "1,234,567": 1234567,
    "2e-3": 0.002,
  };
  for (const [text, value] of Object.entries(typed)) assert.equal(parseCell(text, "number"), value);
});

test("a refused number says why", () => {
  const reasons = {
    "3o": /not a number/,
    "0x10": /not a number/,
    "1,234": /1234 or 1\.234/,
    "2e9": /too large/,
  };
  for (const [text, reason] of Object.entries(reasons))
    assert.throws(() => parseCell(text, "number"), reason);
});

test("an empty field is a missing value in any column", () => {
  for (const kind of ["number", "date", "text"]) assert.equal(parseCell("  ", kind), null);
});

test("a date is held as days since 1970, and shown as it was typed", () => {
  for (const [text, days] of Object.entries({ "1970-01-11": 10, "1971-01-01 12:00:00": 365.5 })) {
    assert.equal(parseCell(text, "date"), days);
    assert.equal(cellText(days, "date"), text);
  }
});

test("a date that does not exist, or is ambiguous, is refused", () => {
  for (const text of ["2026-02-30", "03/04/2026"]) assert.throws(() => parseCell(text, "date"), CellError);
});
