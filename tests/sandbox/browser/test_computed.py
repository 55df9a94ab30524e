"""Computed columns, from typing a formula to the answer."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.driver import accessibility_violations
from tests.support.scenes import column, unpacked

LENGTH, PERIOD = [0.2, 0.4, 0.6, 0.8, 1.0], [0.9, 1.3, 1.55, 1.8, 2.0]
PENDULUM = {"version": 1, "columns": [column("length", LENGTH), column("T", PERIOD)], "tab": "data"}


def with_square(**more):
    square = column("T^2", [None] * 5, own=True, formula=[1, "^", "2"])
    return PENDULUM | {"columns": [*PENDULUM["columns"], square]} | more


def cell(sandbox, name, row):
    return sandbox.page.get_by_label(f"{name}, row {row}", exact=True)


@pytest.mark.journey
def test_a_pendulum_s_period_is_squared_and_fitted(sandbox):
    page = sandbox.open(PENDULUM).page
    page.get_by_role("button", name="Add a computed column").click()
    formula = page.get_by_label("Formula", exact=True)
    formula.fill("=period^2")
    formula.press("Enter")
    expect(page.locator("#formula-mistake mark")).to_have_text("period")
    assert accessibility_violations(page) == []
    formula.fill("=T^2")
    formula.press("Enter")
    expect(cell(sandbox, "T^2", 5)).to_have_value("4")
    page.locator("#pick-y").select_option(label="T^2")
    slope = np.polyfit(LENGTH, np.square(PERIOD), 1)[0]
    assert sandbox.settle().value("slope") == pytest.approx(slope, abs=5e-4)

    cell(sandbox, "length", 6).click()
    for key in ("2", "Tab", "3", "Tab"):
        page.keyboard.press(key)
    expect(cell(sandbox, "T^2", 6)).to_have_value("9")
    expect(cell(sandbox, "length", 7)).to_be_focused()
    page.get_by_label("Column 2's name").fill("period (s)")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Column 3's name")).to_have_value("[period (s)]^2")
    # The link has the squares, and neither the periods nor the formula.
    shared = unpacked(sandbox.address()["v1"])["columns"]
    assert [one.get("formula", []) for one in shared] == [[], []]
    assert shared[1]["values"] == pytest.approx(np.square([*PERIOD, 3]))


def test_a_computed_cell_follows_a_drag_and_an_undo(sandbox):
    page = sandbox.open(with_square()).page
    sandbox.hold((1.0, 2.0), (1.0, 1.5))
    expect(cell(sandbox, "T", 5)).not_to_have_value("2")
    page.wait_for_function(
        """() => { const [, , t, square] = document.querySelectorAll('[data-row="4"] input');
        return t.value < 1.6 && Math.abs(t.value ** 2 - square.value) < 1e-9; }"""
    )
    page.mouse.up()
    page.locator("#undo").click()
    expect(cell(sandbox, "T^2", 5)).to_have_value("4")


def test_a_point_does_not_move_along_a_computed_axis(sandbox):
    page = sandbox.open(with_square(y=2)).page
    sandbox.drag((1.0, 4.0), (0.9, 2.0))
    expect(page.locator("#notices")).to_contain_text("moves only sideways")
    assert sandbox.points()[4] == (pytest.approx(0.9, abs=0.01), 4)
    sandbox.click(0.3, 3.5)
    assert len(sandbox.points()) == 5


def test_a_value_is_emptied_while_the_server_is_silent_and_comes_back(sandbox):
    page = sandbox.open(with_square()).page
    expect(page.locator("button.formula:visible")).to_have_text("=T^2")
    held = []
    page.route("**/ui/computed", lambda route: held.append(route))
    cell(sandbox, "T", 1).fill("3")
    page.keyboard.press("Enter")
    expect(cell(sandbox, "T^2", 1)).to_have_value("")
    held[0].continue_()
    expect(cell(sandbox, "T^2", 1)).to_have_value("9")


def test_a_formula_can_be_typed_into_a_cell_and_outlives_its_input_as_values(sandbox):
    page = sandbox.open(PENDULUM).page
    page.get_by_role("button", name="Add a column", exact=True).click()
    cell(sandbox, "column 1", 1).fill("=1/(T-2)")
    page.keyboard.press("Enter")
    expect(page.locator("#formula-gaps")).to_have_text("column 1 has no value in 1 row: it divides by 0.")
    page.locator("#pick-y").select_option(label="column 1")
    page.get_by_role("button", name="Remove the column T").click()
    expect(page.locator("#notices")).to_contain_text("no longer computed")
    expect(cell(sandbox, "column 1", 4)).to_be_editable()
    assert float(cell(sandbox, "column 1", 4).input_value()) == pytest.approx(-5)


def test_a_point_follows_its_formula_when_its_other_axis_is_dragged(sandbox):
    ratio = column("T/length", [None] * 5, own=True, formula=[1, "/", 0])
    sandbox.open(PENDULUM | {"columns": [*PENDULUM["columns"], ratio], "y": 2})
    expect(cell(sandbox, "T/length", 5)).to_have_value("2")
    sandbox.drag((1.0, 2.0), (0.5, 2.0))
    length = float(cell(sandbox, "length", 5).input_value())
    assert length == pytest.approx(0.5, abs=0.01)
    expect(cell(sandbox, "T/length", 5)).to_have_value(f"{2 / length:.10g}")
    lengths = np.array([*LENGTH[:4], length])
    slope = np.polyfit(lengths, PERIOD / lengths, 1)[0]
    assert sandbox.settle().value("slope") == pytest.approx(slope, abs=5e-4)


def test_a_mistake_and_the_row_numbers_stay_in_sight_in_a_crowded_tab(sandbox):
    wide = [*PENDULUM["columns"], *(column(name, LENGTH) for name in "abcdef")]
    page = sandbox.open(PENDULUM | {"columns": wide, "selected": [0]}).page
    cell(sandbox, "f", 1).click()
    expect(page.get_by_label("Select row 1")).to_be_in_viewport()
    page.get_by_role("button", name="Add a computed column").click()
    page.get_by_label("Formula", exact=True).press_sequentially("=period^2")
    page.keyboard.press("Enter")
    expect(page.locator("#formula-mistake mark")).to_have_text("period")
    expect(page.locator("#formula-mistake")).to_be_in_viewport(ratio=0.9)
