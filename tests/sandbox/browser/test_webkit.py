"""The main gestures, each tab and an import, in Safari's engine."""

import statistics

import pytest

from app.sandbox.tabs import TABS
from tests.support.scenes import scene_of
from tests.support.webkit import ARROW_UP, CONTROL, DELETE, DOWN, UP, element

# Something that each tab shows only when it has worked.
SHOWN = {
    "data": "[data-row] input",
    "influence": "table td",
    "inference": "[data-testid=coefficients] td",
    "diagnostics": ".js-plotly-plot .point",
    "predict": "[data-testid=predicted]",
    "working": "mover[accent=true]:has(mo[stretchy])",  # WebKit loses the bar of x̄ unless it is an accent
}


@pytest.mark.journey
def test_add_drag_nudge_delete_undo_pan_and_reload(webkit):
    webkit.open(scene_of([2, 6], [2, 6], view={"x": [0, 20], "y": [0, 20]}))
    to = webkit.move_to
    webkit.mouse(to(16, 6), DOWN, UP)
    added = statistics.linear_regression([2, 6, 16], [2, 6, 6]).slope
    webkit.wait_until(f"{element('[data-testid=slope]')}.textContent.startsWith('0.')")
    assert webkit.value("slope") == pytest.approx(added, abs=0.01)

    webkit.mouse(to(16, 6), DOWN, to(16, 4), to(16, 1))
    # The button is still down, so the numbers follow the drag itself.
    webkit.wait_until(f"{element('[data-testid=slope]')}.textContent.startsWith('−')")
    webkit.mouse(UP)
    dragged = webkit.value("slope")
    assert dragged == pytest.approx(statistics.linear_regression([2, 6, 16], [2, 6, 1]).slope, abs=0.01)

    webkit.press(ARROW_UP)
    nudged = webkit.value("slope")
    assert nudged > dragged
    webkit.press(DELETE)
    assert webkit.value("slope") == 1
    webkit.press(CONTROL, "z")
    assert webkit.value("slope") == nudged

    webkit.mouse(to(10, 15), DOWN, to(8, 15), to(5, 15), UP)
    assert webkit.value("slope") == nudged
    webkit.reload()
    assert webkit.value("slope") == nudged
    assert webkit.ranges()[0] == pytest.approx([5, 25], abs=0.1)


@pytest.mark.journey
def test_each_tab_opens(webkit):
    assert set(SHOWN) == set(TABS)
    webkit.open()
    for name, shown in SHOWN.items():
        webkit.click(f"#tab-{name}")
        webkit.wait_until(f"{element(f'#panel-{name} {shown}')}?.getBoundingClientRect().height > 0")
        webkit.settle()


def test_a_file_opens(webkit, tmp_path):
    file = tmp_path / "lab.csv"
    file.write_text("load;stretch\nN;mm\n1;2,5\n2;4,5\n3;6,5\n", encoding="utf-8")
    webkit.open().type("[data-testid=import]", file)
    webkit.wait_until(f"{element('#y-title')}.textContent === 'stretch (mm)'")
    assert (webkit.value("slope"), webkit.value("intercept")) == (2, 0.5)


def test_simulate_and_learn_open(webkit):
    webkit.visit("simulate")
    webkit.wait_for(".js-plotly-plot .trace")
    webkit.visit("learn")
    webkit.click("a[href*='lesson=']")
    webkit.wait_for("#part-title")
    webkit.settle()


def test_a_defined_word_has_a_dotted_underline(webkit):
    style = f"getComputedStyle({element('.readouts .define')})"
    assert webkit.open().evaluate(f"{style}.textDecorationLine") == "underline"
    assert webkit.evaluate(f"{style}.textDecorationStyle") == "dotted"
