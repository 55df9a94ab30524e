"""axe, and the width of a phone, in every state of the sandbox."""

import pytest
from playwright.sync_api import expect

from tests.support.driver import DESKTOP, PHONE, Sandbox, accessibility_violations, scrolls_sideways

LOOKS = pytest.mark.parametrize(
    "look",
    [DESKTOP | {"color_scheme": "light"}, PHONE | {"color_scheme": "dark"}],
    ids=["desktop light", "phone dark"],
)


def check(sandbox, state):
    sandbox.settle()
    assert accessibility_violations(sandbox.page) == [], state
    assert not scrolls_sideways(sandbox.page), state


@LOOKS
def test_the_first_screen_the_menus_and_the_cards(new_page, look):
    sandbox = Sandbox(new_page(**look)).open()
    page = sandbox.page
    check(sandbox, "first screen")
    for opener in ("#more", "[popovertarget=show-menu]", "[popovertarget=model-menu]", "[data-opens=help]"):
        page.locator(opener).click()
        check(sandbox, opener)
        page.keyboard.press("Escape")
    sandbox.menu("Model").get_by_role("button", name="Keep this model").click()
    sandbox.show("See R²", "Influence map").stage.scroll_into_view_if_needed()
    check(sandbox.click(18, 17.4), "cards")
    sandbox.beat_the_line()
    expect(page.locator("#bowl .js-plotly-plot")).to_be_visible()
    check(sandbox, "beat the line")


@LOOKS
@pytest.mark.parametrize("title", ["Concrete batches", "Three predictors (simulated)"])
def test_every_tab(new_page, look, title):
    sandbox = Sandbox(new_page(**look)).open().choose(title)
    for name in ("Data", "Influence", "Inference", "Diagnostics", "Predict", "Working"):
        sandbox.tab(name)
        check(sandbox, name)


@LOOKS
def test_present_and_embed(new_page, look):
    sandbox = Sandbox(new_page(**look)).open(query="?embed")
    check(sandbox, "embed")
    page = sandbox.open(query="?present").page
    page.get_by_role("button", name="Outlier lecture", exact=True).click()
    expect(page.locator("#step-count")).to_have_text("1 / 13")
    page.keyboard.press("PageDown")
    expect(page.locator("#freeze")).to_have_text("Reveal")
    check(sandbox, "frozen")
    for dialog in ("steps", "shortcuts"):
        page.locator(f"[data-opens={dialog}]").click()
        check(sandbox, dialog)
        page.keyboard.press("Escape")
