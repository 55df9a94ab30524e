"""On a slow network, each wait says what it is for."""

import pytest
from playwright.sync_api import expect

from tests.support.driver import PHONE, Sandbox, wait_for_paint
from tests.support.published import hold_python_back, python_started

pytestmark = pytest.mark.published


def test_a_quiz_says_what_it_waits_for_and_its_figure_comes_before_the_rest(new_page):
    page, plotly, asked = new_page(), [], []
    page.context.on("request", lambda request: asked.append(request.url))
    page.clock.install()
    release = hold_python_back(page)
    page.route("**/plotly.min.js", lambda route: plotly.append(route))
    page.goto("learn.html?quiz=7&topic=r")
    expect(page.get_by_text("Your quiz will appear here")).to_be_visible()
    release()
    expect(page.get_by_role("heading", name="Quiz 7")).to_be_visible(timeout=60_000)
    python_started(page)
    expect(page.get_by_text("Your quiz will appear here")).to_have_count(0)

    figure = page.locator("[data-figure]").first
    words = "figure => getComputedStyle(figure, '::before').content"
    assert "Loading the figure" in figure.evaluate(words)
    page.clock.run_for(1000)
    wait_for_paint(page)
    assert not any("python/common-" in url for url in asked)
    with page.context.expect_event("request", lambda request: "python/common-" in request.url):
        plotly.pop().continue_()
    expect(figure.locator("svg").first).to_be_visible()
    assert "Loading the figure" not in figure.evaluate(words)


def test_a_later_download_shows_its_size(new_page):
    sandbox = Sandbox(new_page()).open()
    python_started(sandbox.page)
    # The status may come and go between two looks at it.
    sandbox.page.evaluate("""() => {
      window.said = [];
      new MutationObserver(() => said.push(document.getElementById("python-status")?.textContent))
        .observe(document.body, { subtree: true, childList: true, characterData: true });
    }""")
    sandbox.tab("Working")
    assert "Loading more of the statistics…0.1 of 0.1 MB" in sandbox.page.evaluate("said")


def test_a_tap_near_a_point_selects_it_and_leaves_the_numbers_true(new_page):
    sandbox = Sandbox(new_page(**PHONE), first_screen=True)
    page = sandbox.page
    hold_python_back(page)
    page.clock.install()
    x, y = sandbox.open().pixel(18, 89)
    page.touchscreen.tap(x + 10, y + 10)
    expect(page.get_by_text("Point 11", exact=True)).to_be_visible()
    page.clock.run_for(1000)
    expect(page.get_by_text("Out of date")).to_be_hidden()
