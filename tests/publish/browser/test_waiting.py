"""On a slow network, each wait says what it is for."""

import pytest
from playwright.sync_api import expect

from tests.support.driver import Sandbox
from tests.support.published import hold_python_back, python_started

pytestmark = pytest.mark.published


def test_a_quiz_says_what_it_waits_for_and_so_do_its_figures(new_page):
    page, plotly = new_page(), []
    release = hold_python_back(page)
    page.route("**/plotly.min.js", lambda route: plotly.append(route))
    page.goto("learn.html?quiz=7&topic=r")
    expect(page.get_by_text("Your quiz will appear here")).to_be_visible()
    release()
    python_started(page)
    expect(page.get_by_text("Your quiz will appear here")).to_have_count(0)

    figure = page.locator("[data-figure]").first
    words = "figure => getComputedStyle(figure, '::before').content"
    assert "Loading the figure" in figure.evaluate(words)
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
