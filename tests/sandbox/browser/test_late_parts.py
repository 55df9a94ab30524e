"""What the first screen does without is loaded later."""

import pytest
from playwright.sync_api import expect

from tests.support.driver import Sandbox


@pytest.fixture
def sandbox(new_page):
    return Sandbox(new_page(failing_requests=True), first_screen=True).open()


def test_the_first_screen_loads_neither_the_tabs_nor_the_importer(sandbox):
    names = sandbox.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    loaded = {name.rpartition("/")[2] for name in names}
    assert "stage.js" in loaded
    assert not loaded & {
        "panels.js",
        "served.js",
        "data.js",
        "importer.js",
        "guess-controls.js",
        "drag-socket.js",
    }


def test_a_tab_that_failed_to_load_says_so_and_arrives_when_it_can(sandbox):
    page = sandbox.page
    page.route("**/panels.js*", lambda route: route.abort())
    page.locator("#tab-inference").click()
    expect(page.locator("[data-notice=error]")).to_contain_text("cannot be reached")
    page.unroute("**/panels.js*")
    expect(page.locator("[data-served=inference]")).to_have_attribute("aria-busy", "false")
    expect(page.locator("[data-notice=error]")).to_have_count(0)


def fail_to_present(page):
    page.route("**/present.js*", lambda route: route.abort())
    page.locator("#present").click()
    expect(page.locator("[data-notice=error]")).to_contain_text("cannot be reached")


def test_present_opens_at_the_next_press_after_it_failed_to_load(sandbox):
    page = sandbox.page
    fail_to_present(page)
    page.unroute("**/present.js*")
    page.locator("#present").click()
    expect(page.locator("body")).to_have_attribute("data-mode", "present")


def test_a_part_that_has_loaded_needs_no_server_after_another_has_failed(sandbox):
    page, recent = sandbox.page, sandbox.page.locator("#recent-list li")
    sandbox.click(12, 3)
    page.locator("[popovertarget=open-menu]").click()
    expect(recent).to_have_count(1)
    page.keyboard.press("Escape")
    expect(recent).to_have_count(0)
    page.route("**/*", lambda route: route.abort())
    fail_to_present(page)
    page.locator("[popovertarget=open-menu]").click()
    expect(recent).to_have_count(1)


def test_after_a_change_the_table_opens_without_the_server(new_page):
    sandbox = Sandbox(new_page(failing_requests=True)).open()
    sandbox.click(12, 3)
    expect(sandbox.page.locator("#data-table")).not_to_have_attribute("aria-busy", "true")
    sandbox.page.route("**/*", lambda route: route.abort())
    sandbox.page.locator("#tab-data").click()
    expect(sandbox.page.locator("#data-table [data-row] input.number").first).to_be_visible()
