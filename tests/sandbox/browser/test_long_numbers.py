"""Very precise data, whose results need many digits."""

import pytest

from tests.support.driver import DESKTOP, PHONE, Sandbox
from tests.support.scenes import scene_of

CLOCK = scene_of([1, 2, 3, 4], [9192631770.001, 9192631770.0031, 9192631770.0049, 9192631770.0072])


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_long_intercept_leaves_the_readouts_large_enough_to_read(new_page, device):
    intercept = Sandbox(new_page(**device)).open(CLOCK)["intercept"]
    assert len(intercept.inner_text()) > 15
    assert intercept.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") >= 12
    assert intercept.evaluate("e => e.scrollWidth <= e.clientWidth")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_table_shows_every_digit_under_its_own_heading(new_page, device):
    table = Sandbox(new_page(**device)).open(CLOCK).tab("Data")
    cell = table.get_by_role("textbox", name="y, row 2")
    assert cell.input_value() == "9192631770.0031"
    assert cell.evaluate("e => e.scrollWidth <= e.clientWidth")
    heading = table.locator("thead th").last.bounding_box()
    assert cell.bounding_box()["x"] == pytest.approx(heading["x"], abs=2)
