"""Late, reordered, lost and refused replies, and a server that goes away: no point is lost, no stale number passes."""

import random
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.harness import Server
from tests.support.driver import Sandbox, wait_for_paint
from tests.support.scenes import packed

FAR = (18, 17.4)


@pytest.fixture
def sandbox(new_page):
    return Sandbox(new_page(failing_requests=True)).open()


@pytest.fixture
def paused(new_page):
    """A sandbox whose timers and frames run only when the test moves the clock."""
    page = new_page(failing_requests=True)
    page.clock.install(time="2030-01-01")
    sandbox = Sandbox(page).open()
    page.clock.pause_at("2030-01-02")
    return sandbox


def assert_stale(sandbox):
    expect(sandbox.page.get_by_text("Out of date", exact=True)).to_be_visible()
    expect(sandbox["slope"]).to_have_css("text-decoration-line", "line-through")
    for term in sandbox.page.locator("#equation .term").all():
        expect(term).to_have_css("text-decoration-line", "line-through")


def assert_recovered(sandbox, last_point):
    points = sandbox.points()
    assert len(points) >= 11
    assert points[-1] == pytest.approx(last_point, abs=0.06)
    assert sandbox.value("slope") == pytest.approx(np.polyfit(*zip(*points, strict=True), 1)[0], abs=1e-4)
    expect(sandbox.page.get_by_text("Out of date", exact=True)).to_be_hidden()
    expect(sandbox.page.locator("[data-notice=connection]")).to_have_count(0)


class HeldRequests:
    """Keeps the page's requests to an address from the server."""

    def __init__(self, page, address="**/ui/frame", times=None):
        self.page, self.routes = page, []
        self._count_on_page()
        page.route(address, lambda route: self._hold(route), times=times)

    def wait_for(self, index):
        """The route of the request with this index, once the page has made it."""
        self.page.locator(f"html[data-held~='{index}']").wait_for(state="attached")
        return self.routes[index]

    def _hold(self, route):
        self.routes.append(route)
        self._count_on_page()

    def _count_on_page(self):
        # Playwright has no event for a held request, but it can wait for an attribute.
        indices = " ".join(map(str, range(len(self.routes))))
        self.page.evaluate("(indices) => { document.documentElement.dataset.held = indices }", indices)


def test_a_restart_in_mid_drag_is_announced_and_survived(new_page):
    with Server() as server:
        sandbox = Sandbox(new_page(failing_requests=True, base_url=server.url)).open()
        sandbox.hold(FAR, (18, 10))
        server.stop()
        sandbox.page.mouse.move(*sandbox.pixel(18, 2), steps=4)
        expect(sandbox.page.locator("[data-notice=connection]")).to_contain_text("not answering")
        assert_stale(sandbox)
        sandbox.page.mouse.up()
        sandbox.page.mouse.click(*sandbox.pixel(12, 15))
        server.start()
        assert_recovered(sandbox, (12, 15))
        assert sandbox.points()[10] == pytest.approx((18, 2), abs=0.06)


def test_an_older_reply_never_overwrites_a_newer_one(sandbox):
    held = HeldRequests(sandbox.page)
    sandbox.page.mouse.click(*sandbox.pixel(12, 15))
    older = held.wait_for(0)
    sandbox.page.mouse.click(*sandbox.pixel(16, 2))
    assert_stale(sandbox)
    held.wait_for(1).continue_()
    sandbox.settle()
    with sandbox.page.expect_response("**/ui/frame"):
        older.continue_()
    assert_recovered(sandbox, (16, 2))


def test_a_reply_that_never_comes_is_asked_for_again(paused):
    held = HeldRequests(paused.page, times=1)
    paused.page.mouse.click(*paused.pixel(12, 15))
    paused.page.clock.run_for(1000)
    held.wait_for(0)
    assert_stale(paused)
    paused.page.clock.fast_forward(15_000)
    paused.page.clock.resume()
    assert_recovered(paused, (12, 15))


@pytest.mark.parametrize(
    "fail", [lambda route: route.abort(), lambda route: route.fulfill(status=503)], ids=["dropped", "busy"]
)
def test_failures_slow_the_requests_down_until_the_server_answers(paused, fail):
    page, attempts = paused.page, []
    page.route("**/ui/frame", lambda route: attempts.append(fail(route)))
    path = np.linspace(paused.pixel(*FAR), paused.pixel(18, 2), 61).tolist()
    page.mouse.move(*path[0])
    page.mouse.down()
    for position in path[1:]:
        page.mouse.move(*position)
        page.clock.run_for(50)
    expect(page.locator("[data-notice=connection]")).to_be_visible()
    assert_stale(paused)
    assert 0 < len(attempts) < 15
    page.mouse.up()
    page.unroute("**/ui/frame")
    page.clock.resume()
    assert_recovered(paused, (18, 2))


def test_an_upgraded_server_asks_for_a_reload_instead_of_mixing_releases(sandbox):
    sandbox.page.route("**/ui/frame", lambda route: route.fulfill(json={}, headers={"X-Release": "other"}))
    sandbox.page.mouse.click(*sandbox.pixel(12, 15))
    assert_stale(sandbox)
    sandbox.page.unroute("**/ui/frame")
    with sandbox.page.expect_navigation():
        sandbox.page.get_by_role("button", name="Reload").click()
    assert_recovered(sandbox, (12, 15))


@pytest.mark.parametrize("shape", ["straight line", "cubic"])
def test_with_replies_held_back_the_curve_follows_and_the_numbers_do_not(sandbox, shape):
    page = sandbox.page
    # One slow reply is what tells the page that it needs the table.
    HeldRequests(page)
    for label in ("constant", shape):
        sandbox.menu("Model").get_by_role("combobox", name="Shape").select_option(label=label)
    page.keyboard.press("Escape")
    page.mouse.click(*sandbox.pixel(*FAR))
    assert_stale(sandbox)
    page.unroute("**/ui/frame")
    sandbox.settle()

    held = HeldRequests(page)
    numbers, before = sandbox["equation"].inner_text(), sandbox["fit-line"].get_attribute("d")
    sandbox.hold(FAR, (13, 6))
    expect(sandbox["fit-line"]).not_to_have_attribute("d", before)
    assert_stale(sandbox)
    held.wait_for(0)
    wait_for_paint(page)
    heights = "e => [0.1, 0.3, 0.5].map((share) => e.getPointAtLength(share * e.getTotalLength())).flatMap((p) => [p.x, p.y])"
    residuals = sandbox["residual-plot"].locator("path.point")
    previewed = sandbox["fit-line"].evaluate(heights), residuals.evaluate(heights)
    assert sandbox["equation"].inner_text() == numbers
    page.unroute("**/ui/frame")
    sandbox.settle()
    assert previewed[0] == pytest.approx(sandbox["fit-line"].evaluate(heights), abs=1.5)
    assert previewed[1] == pytest.approx(residuals.evaluate(heights), abs=1.5)


def test_a_link_that_fails_to_open_stays_in_the_address(sandbox):
    page, mine = sandbox.page, sandbox.click(12, 15).points()
    page.route("**/ui/scene", lambda route: route.fulfill(status=404), times=1)
    page.reload()
    expect(page.locator("#notices")).to_contain_text("cannot be opened")
    sandbox.scene()
    page.reload()
    assert sandbox.points() == mine
    assert sandbox.value("slope") == pytest.approx(np.polyfit(*zip(*mine, strict=True), 1)[0], abs=1e-4)


def test_a_late_scenario_does_not_replace_newer_work(sandbox):
    held = HeldRequests(sandbox.page, "**/ui/library/**")
    sandbox.menu("Examples").get_by_role("button", name="No outlier").click()
    scenario = held.wait_for(0)
    sandbox.tab("Data").get_by_label("y, row 11", exact=True).fill("15")
    sandbox.page.keyboard.press("Enter")
    expect(sandbox.page.locator("#notices")).to_contain_text("“No outlier” was not opened")
    with sandbox.page.expect_response("**/ui/library/**"):
        scenario.continue_()
    assert_recovered(sandbox, (18, 15))


def test_while_a_scenario_is_on_its_way_the_old_one_takes_no_edits(sandbox):
    before, held = sandbox.points(), HeldRequests(sandbox.page, "**/ui/library/**")
    sandbox.menu("Examples").get_by_role("button", name="No outlier").click()
    scenario = held.wait_for(0)
    assert sandbox.click(12, 3).drag(FAR, (18, 2)).points() == before
    expect(sandbox.stage).to_have_css("cursor", "progress")
    scenario.continue_()
    expect(sandbox.page.locator("#scene-title")).to_have_text("No outlier")


def test_blank_needs_no_reply_so_the_next_click_is_its_first_point(sandbox):
    HeldRequests(sandbox.page, "**/ui/library/**")
    sandbox.menu("Examples").get_by_role("button", name="Blank").click()
    assert sandbox.click(12, 15).points() == [(12, 15)]


def test_the_address_recovers_from_a_write_that_the_browser_refuses(sandbox):
    sandbox.page.evaluate(
        "() => { history.replaceState = () => { delete history.replaceState; throw new Error() } }"
    )
    sandbox.click(3, 15)
    expect(sandbox.page.locator("#notices")).to_contain_text("could not be updated")
    assert_recovered(sandbox.click(12, 15), (12, 15))


def test_any_damage_to_a_link_gives_a_message_and_a_working_page(sandbox):
    mine = sandbox.click(12, 15).points()
    link, chance = sandbox.page.evaluate("location.hash").removeprefix("#v1="), random.Random(0)
    cuts = [link[: chance.randrange(len(link) - 2)] for _ in range(12)]
    slips = [
        link[:at] + chance.choice(["%", "é", "--", "&", ""]) + link[at + 1 :]
        for at in chance.sample(range(len(link) - 2), 12)
    ]
    for damaged in [
        *cuts,
        *slips,
        "local.",
        packed(None),
        packed([]),
        packed({"version": 1, "columns": [[]]}),
        packed(" " * 30_000_000),
    ]:
        sandbox.page.evaluate("(text) => { location.hash = `v1=${text}` }", damaged)
        notice = sandbox.page.locator("[data-notice=link-v1]")
        expect(notice).to_contain_text("cannot be opened")
        notice.get_by_role("button").click()
        expect(sandbox.page).to_have_url(re.compile(f"v1={link}"))
    assert sandbox.points() == mine
