"""A published page before Python is ready, and where it never can be."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.driver import PHONE, Sandbox, accessibility_violations
from tests.support.published import hold_python_back, python_started
from tests.support.scenes import packed

pytestmark = pytest.mark.published


def test_the_numbers_show_at_once_and_points_move_while_python_loads(new_page, client):
    sandbox = Sandbox(new_page(**PHONE), first_screen=True)
    page, release = sandbox.page, hold_python_back(sandbox.page)
    page.clock.install()
    sandbox.open()
    assert sandbox.value("slope") == 3.198
    before = sandbox.points()
    expect(page.locator("#python-status")).to_contain_text(re.compile(r"3\.\d of \d\.\d MB"))
    assert accessibility_violations(page) == []

    page.mouse.click(*sandbox.pixel(5, 80))
    sandbox.hold((5, 80), (3, 90))
    page.mouse.up()
    expect(page.locator("#workspace")).to_have_attribute("data-stale", "")
    # Longer than a page waits before it says that a server is silent.
    page.clock.run_for(4500)
    expect(page.locator(".notice")).to_have_count(0)

    release()
    x, y = zip(*sandbox.points(), strict=True)
    assert len(x) == len(before) + 1 and y[-1] == pytest.approx(90, abs=1.5)
    slope = client.post("/api/fit", json={"x": x, "y": y}).json["slope"]
    assert sandbox.value("slope") == pytest.approx(slope, rel=1e-3)
    expect(page.locator("#python-status")).to_have_count(0)


def test_opening_a_tab_leaves_the_numbers_true_while_python_loads(new_page):
    sandbox = Sandbox(new_page(), first_screen=True)
    page = sandbox.page
    hold_python_back(page)
    page.clock.install()
    sandbox.open()
    page.locator("#tab-inference").click()
    page.clock.run_for(1000)
    expect(page.get_by_text("Out of date")).to_be_hidden()
    page.mouse.click(*sandbox.pixel(5, 80))
    expect(page.get_by_text("Out of date")).to_be_visible()


def test_simulate_shows_one_tools_controls_and_takes_no_press_until_its_link_is_open(new_page):
    page = new_page(failing_requests=True)
    release = hold_python_back(page)
    # Without the data set's file, only Python can open the link.
    page.route("**/gallery/*", lambda route: route.abort())
    page.goto(f"simulate.html#v1={packed({'version': 1, 'gallery': 'stopping-distances'})}")
    expect(page.locator("#simulation")).to_have_js_property("inert", True)
    expect(page.get_by_text("New lineup")).to_be_hidden()
    expect(page.locator("#python-status")).to_contain_text(re.compile(r"3\.\d of"))
    release()
    python_started(page)
    tool = page.locator("#tools").get_by_role("button", name="Bootstrap")
    tool.click()
    expect(tool).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("learn.html?lesson=r-squared&part=2", "#prediction"),
        ("index.html?embed", "[data-mode=embed] #stage"),
        ("index.html?utm_source=mail", "[data-mode=sandbox] #stage"),
    ],
)
def test_a_lesson_and_an_embed_need_no_python_to_show(new_page, address, shown):
    page = new_page(failing_requests=True)
    page.context.route("**/python/first-*", lambda route: route.abort())
    page.goto(address)
    expect(page.locator(shown)).to_be_visible()


def test_a_lesson_that_has_no_numbers_yet_is_not_out_of_date(new_page):
    page = new_page()
    hold_python_back(page)
    page.clock.install()
    page.goto("learn.html?lesson=least-squares")
    expect(page.get_by_role("button", name="Lock in my guess")).to_be_enabled()
    # Longer than a page waits before it marks its numbers.
    page.clock.run_for(1000)
    expect(page.get_by_text("Out of date")).to_be_hidden()


def test_the_first_fit_takes_under_nine_megabytes_and_the_rest_loads_when_needed(new_page, site, site_folder):
    sandbox, asked = Sandbox(new_page()), []
    sandbox.page.context.on("request", lambda request: asked.append(request.url))
    sandbox.open().click(5, 15)
    # The common pack is fetched after the first fit.
    names = {
        url.removeprefix(site.url).partition("#")[0] or "index.html"
        for url in asked
        if url.startswith(site.url)
    }
    assert sum((site_folder / name).stat().st_size for name in names if "python/common-" not in name) < 9e6
    assert not re.search("plotly|calamine|contourpy|segno", " ".join(names))
    assert len(names) == len({url for url in asked if url.startswith("http")})


def test_an_interrupted_download_is_tried_again(new_page):
    sandbox = Sandbox(new_page(failing_requests=True), first_screen=True)
    sandbox.page.context.route("**/python/first-*", lambda route: route.abort(), times=1)
    sandbox.open()
    expect(sandbox.page.locator("#python-status")).to_contain_text("interrupted")
    assert sandbox.click(5, 80).value("slope") < 3.198


def test_a_part_that_cannot_be_downloaded_is_named_and_can_be_asked_for_again(new_page):
    sandbox = Sandbox(new_page(failing_requests=True)).open()
    sandbox.page.context.route("**/python/latex2mathml-*", lambda route: route.abort(), times=1)
    working = sandbox.tab("Working")
    expect(working).to_contain_text("could not be downloaded")
    sandbox.click(5, 15)
    expect(working.locator("math").first).to_be_visible()


def test_a_wrong_link_gets_the_servers_own_message(new_page):
    page = new_page()
    page.goto("learn.html?lesson=none-such")
    expect(page.get_by_text("There is no lesson of that name here.")).to_be_visible()


@pytest.mark.parametrize("name", ["index.html", "scorm.html"])
def test_a_page_opened_from_disk_says_what_to_do(browser, site_folder, name):
    with browser.new_page() as page:
        page.goto((site_folder / name).as_uri())
        expect(page.get_by_text("cannot run from a file on your disk")).to_be_visible()


def test_a_browser_without_webassembly_gets_a_plain_message(new_page):
    page = new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto("./")
    expect(page.get_by_text("This browser cannot run Regression Sandbox.")).to_be_visible()
    expect(page.get_by_test_id("stage")).to_be_hidden()
