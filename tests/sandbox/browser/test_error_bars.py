"""A laboratory exercise, from typing to answer, and the gestures on an error bar."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.sandbox.test_weighted_scenes import BARS, X, Y, weighted
from tests.support.driver import PHONE, Sandbox, accessibility_violations, touch
from tests.support.scenes import number, scene_of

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
