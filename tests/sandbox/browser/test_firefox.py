"""The main gestures, in Firefox."""

import shutil

import pytest

from tests.support.firefox import firefox
from tests.support.scenes import number

PROGRAM = shutil.which("firefox-esr")
DOWN, UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
DELETE, ARROW_UP, CONTROL = "\ue017", "\ue013", "\ue009"


@pytest.mark.skipif(not PROGRAM, reason="firefox-esr is not installed")
@pytest.mark.journey
def test_add_drag_select_delete_pan_undo_and_reload(host, tmp_path):
    with firefox(PROGRAM, tmp_path) as browser:

        def hook(name):
            return f"document.querySelector('[data-testid={name}]')"

        def slope():
            browser.wait_until(
                "document.querySelector('#workspace[data-current]') && !document.querySelector('[data-unsaved]')"
            )
            return number(browser.evaluate(f"{hook('slope')}.textContent"))

        def to(x, y):
            box = browser.evaluate(f"{hook('stage')}.getBoundingClientRect()")
            place = {
                "x": round(box["x"] + box["width"] * x / 20),
                "y": round(box["bottom"] - box["height"] * y / 20),
            }
            return {"type": "pointerMove", "duration": 80, **place}

        def press(*keys):
            browser.act(
                "keys", *({"type": kind, "value": key} for kind in ("keyDown", "keyUp") for key in keys)
            )

        browser.visit(host.url)
        assert slope() == 3.198
        browser.evaluate(f"{hook('clear')}.click()")
        browser.act("mouse", to(2, 2), DOWN, UP, to(6, 6), DOWN, UP, to(16, 16), DOWN, UP)
        assert slope() == 1

        browser.act("mouse", to(16, 16), DOWN, to(16, 1))
        browser.wait_until(f"{hook('slope')}.textContent.startsWith('−')")
        browser.act("mouse", UP)
        dragged = slope()
        press(ARROW_UP)
        nudged = slope()
        assert nudged > dragged
        press(DELETE)
        assert slope() == 1
        press(CONTROL, "z")
        assert slope() == nudged

        browser.act("mouse", to(10, 15), DOWN, to(5, 15), UP)
        assert slope() == nudged
        browser.command("browsingContext.reload", context=browser.context, wait="complete")
        assert slope() == nudged
        browser.wait_until(f"Math.round({hook('stage')}.dataset.xRange.split(' ')[0]) === 5")
        browser.evaluate("document.querySelector('#tab-diagnostics').click()")
        browser.wait_until("document.querySelectorAll('.js-plotly-plot').length === 6")
        assert browser.errors == []
