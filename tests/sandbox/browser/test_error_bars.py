"""A laboratory exercise, from typing to answer, and the gestures on an error bar."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.sandbox import test_computed_weights as fans
from tests.sandbox.browser.test_groups import DOSE, LINES, STRIPS, YIELD, point
from tests.sandbox.test_weighted_scenes import BARS, X, Y, weighted
from tests.support.driver import PHONE, Sandbox, accessibility_violations, touch
from tests.support.scenes import column, number, scene_of

VIEW = {"x": [0, 7], "y": [0, 14]}


def slope_with(bars, x=X, y=Y):
    return pytest.approx(np.polyfit(x, y, 1, w=1 / np.array(bars))[0], abs=6e-4)


def bars_of(sandbox):
    return sandbox.scene()["columns"][2]["values"]


@pytest.mark.journey
def test_a_lab_from_its_table_to_a_calibrated_value(sandbox):
    rows = "".join(f"{x},{y},{bar}\n" for x, y, bar in zip(X, Y, BARS, strict=True))
    file = {"name": "lab.csv", "mimeType": "text/csv", "buffer": f"x,y,u\n{rows}".encode()}
    sandbox.open()["import"].set_input_files(file)
    expect(sandbox.page.locator("#scene-title")).to_contain_text("lab")
    sandbox.set_model("Weigh by", "u")
    assert sandbox.value("slope") == slope_with(BARS)
    best, covariance = np.polyfit(X, Y, 1, w=1 / np.array(BARS), cov="unscaled")
    assert sandbox.value("chi_squared") == pytest.approx(
        np.sum(((Y - np.polyval(best, X)) / BARS) ** 2), abs=0.005
    )

    predict = sandbox.tab("Predict")
    for label, text in [("a reading of", "7"), ("A new reading's error bar", "0.4"), ("as the mean of", "4")]:
        predict.get_by_label(label).fill(text)
        predict.get_by_label(label).press("Enter")
        sandbox.settle()
    for end in sandbox["calibration-interval"].inner_text().split(" to "):
        at = np.array([number(end), 1])
        assert abs(at @ best - 7) == pytest.approx(
            1.96 * np.sqrt(at @ covariance @ at + 0.4**2 / 4), abs=0.01
        )
    assert accessibility_violations(sandbox.page) == []


def test_a_shorter_bar_pulls_the_line_and_moves_no_point(sandbox):
    sandbox.open(weighted(view=VIEW)).drag((6, 12), (6, 11.3))
    bars = bars_of(sandbox)
    assert bars == [*BARS[:5], pytest.approx(0.2, abs=0.04)]
    assert sandbox.points() == list(zip(X, Y, strict=True))
    assert sandbox.value("slope") == slope_with(bars)
    sandbox.page.keyboard.press("Control+z")
    assert bars_of(sandbox) == BARS


def test_a_bar_dragged_through_its_point_stays_above_zero(sandbox):
    sandbox.open(weighted(view=VIEW)).drag((6, 12), (6, 8))
    assert 0 < bars_of(sandbox)[5] < 0.1


def test_a_click_on_a_bars_end_selects_its_point_and_adds_none(sandbox):
    scene = sandbox.open(weighted(view=VIEW)).click(6, 12).scene()
    assert (scene["selected"], scene["columns"][2]["values"]) == ([5], BARS)


def test_the_arrow_keys_change_the_selected_points_bar(sandbox):
    sandbox.open(weighted(view=VIEW, selected=[5]))
    sandbox.page.get_by_role("button", name="Upper end of point 6's error bar: ± 0.9").press("Shift+ArrowUp")
    assert bars_of(sandbox)[5] > 1.5


def test_a_finger_takes_a_bar_only_once_its_point_is_selected(new_page):
    phone = Sandbox(new_page(**PHONE)).open(weighted([*BARS[:5], 2], view=VIEW))
    touch(phone, [phone.pixel(6, 9.1)], [phone.pixel(6, 8)], [phone.pixel(6, 7)])
    assert bars_of(phone)[5] == 2
    phone.open(weighted([*BARS[:5], 2], view=VIEW, selected=[5]))
    touch(phone, [phone.pixel(6, 9.1)], [phone.pixel(6, 8)], [phone.pixel(6, 7)])
    assert bars_of(phone)[5] == pytest.approx(4.1, abs=0.15)


def test_new_bars_leave_the_line_alone_and_a_clicked_point_gets_one(sandbox):
    before = sandbox.open(scene_of(X, Y, view=VIEW)).value("slope")
    assert sandbox.set_model("Weigh by", "new error bars").value("slope") == before
    bars = bars_of(sandbox.click(1, 12))
    assert len(bars) == 7
    assert len(set(bars)) == 1
    assert sandbox.value("slope") == slope_with(bars, *zip(*sandbox.points(), strict=True))


def test_a_bar_is_typed_in_the_points_card(phone):
    field = phone.open(weighted(selected=[5])).page.locator("#card").get_by_label("error bar")
    field.fill("0")
    field.press("Enter")
    expect(phone.page.locator("#notices")).to_contain_text("An error bar must be above 0.")
    field.fill("0,1")
    field.press("Enter")
    assert bars_of(phone) == [*BARS[:5], 0.1]
    assert phone.value("slope") == slope_with([*BARS[:5], 0.1])
    assert accessibility_violations(phone.page) == []


def test_swapping_says_that_the_bars_stay_with_y_and_swapping_back_restores_them(sandbox):
    swap = sandbox.open(weighted(kind="relative_sigma")).page.get_by_role("button", name="Swap x and y")
    notices = sandbox.page.locator("#notices")
    swap.click()
    expect(notices).to_contain_text("The error bars belong to “y”")
    assert sandbox.settle().value("slope") == slope_with([1] * 6, Y, X)
    swap.click()
    expect(notices).not_to_contain_text("error bars")
    assert sandbox.scene()["weighting"]["kind"] == "relative_sigma"
    assert sandbox.value("slope") == slope_with(BARS)


def test_a_fan_is_weighted_by_its_remedy_and_the_weights_follow_a_new_point(sandbox):
    checks = sandbox.open(fans.fan(view={"x": [0, 21], "y": [0, 100]})).tab("Diagnostics")
    checks.get_by_role("button", name="Weigh by 1/x^2").click()
    expect(checks.locator("[data-check=equal_variance] .badge")).to_have_text("no alarm")
    sandbox.tab("Predict")
    expect(sandbox.drawn("prediction")).to_have_count(1)
    sandbox.tab("Data")
    x, y = np.array(sandbox.click(2, 80).points()).T
    assert len(x) == 81
    assert sandbox.value("slope") == slope_with(x, x, y)


def test_computed_bars_follow_their_point_and_have_no_handles(sandbox):
    scene = weighted(view=VIEW)
    scene["columns"][2] = column("u", [None] * 6, formula=["0.1", "*", 1])
    x, y = np.array(sandbox.open(scene).drag((6, 11.1), (6, 5)).points()).T
    field = sandbox.page.locator("#card").get_by_label("error bar")
    expect(field).to_have_value(f"{y[5] / 10:.10g}")
    expect(field).not_to_be_editable()
    assert sandbox.value("slope") == slope_with(y / 10, x, y)
    expect(sandbox.drawn("bar-grip")).to_have_count(0)


@pytest.mark.parametrize("scene", [LINES, STRIPS], ids=["lines", "strips"])
def test_a_bar_is_dragged_among_groups(sandbox, scene):
    columns = [*scene["columns"], column("u", [2] * 8)]
    sandbox.open(scene | {"columns": columns, "weighting": {"column": 3}, "selected": [6]})
    (left, _), mouse = point(sandbox, 7), sandbox.page.mouse
    mouse.move(left, sandbox.pixel(0, YIELD[6] - 2)[1])
    mouse.down()
    mouse.move(left, sandbox.pixel(0, YIELD[6] - 0.5)[1], steps=4)
    mouse.up()
    _, doses, yields, bars = (one["values"] for one in sandbox.scene()["columns"])
    assert (doses, yields, bars) == (DOSE, YIELD, [*[2] * 6, pytest.approx(0.5, abs=0.1), 2])
    sand = np.polyfit(DOSE[4:], YIELD[4:], len(scene["x"]) - 1, w=1 / np.array(bars[4:]))
    expect(sandbox["group-fits"]).to_contain_text(f"{sand[0]:.{len(scene['x']) + 1}f}")


def test_the_influence_map_follows_the_selected_points_bar_and_the_choice_of_weights(sandbox):
    sandbox.open(weighted(view=VIEW, selected=[5], layers=["influence_map"]))
    shade, field = (
        sandbox.stage.locator("path.map-up-1"),
        sandbox.page.locator("#card").get_by_label("error bar"),
    )
    before = shade.get_attribute("d")
    field.fill("0.1")
    field.press("Enter")
    expect(shade).not_to_have_attribute("d", before)
    before = shade.get_attribute("d")
    sandbox.set_model("Weigh by", "nothing")
    expect(shade).not_to_have_attribute("d", before)


def test_a_calibration_follows_its_bar_and_its_count_as_they_are_typed(sandbox):
    predict = sandbox.open(weighted(query={"reading": 7})).tab("Predict")
    best, covariance = np.polyfit(X, Y, 1, w=1 / np.array(BARS), cov="unscaled")
    at = np.array([(7 - best[1]) / best[0], 1])
    for label, text, count in [("A new reading's error bar", "0.4", 1), ("as the mean of", "4", 4)]:
        predict.get_by_label(label).fill(text)
        expected = np.sqrt(at @ covariance @ at + 0.4**2 / count) / best[0]
        expect(sandbox["calibration-std-error"]).to_have_text(f"{expected:#.3g}")


def test_removing_the_bars_says_that_the_fit_is_unweighted_until_it_is_undone(sandbox):
    page = sandbox.open(weighted(tab="data")).page
    page.get_by_role("button", name="Remove the column u").click()
    assert "Without “u”, the fit is unweighted." in page.locator("#notices").inner_text()
    page.get_by_role("button", name="Undo").click()
    assert page.locator("#notices").inner_text() == ""
