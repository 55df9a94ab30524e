"""A link opens as mail and chat programs pass it on, and a notice goes when it stops being true."""

import pytest
from playwright.sync_api import expect

from tests.support.driver import Sandbox
from tests.support.scenes import CONCRETE, packed, scene_of

SCENE = packed(scene_of(*CONCRETE))


@pytest.mark.parametrize(
    "link", ["./#v1={}.", "./#v1={}).", "./#v1%3D{}", "./%23v1={}", "./?embed%23v1%3D{})."]
)
def test_a_mangled_link_opens(new_page, link):
    sandbox = Sandbox(new_page())
    sandbox.page.goto(link.format(SCENE))
    assert sandbox.points() == list(zip(*CONCRETE, strict=True))


@pytest.mark.parametrize(
    "go_on",
    [lambda sandbox: sandbox.click(5, 15), lambda sandbox: sandbox.page.goto(f"./#v1={SCENE}")],
    ids=["an edit", "a good link"],
)
def test_the_notice_about_a_bad_link_goes_when_the_user_goes_on(new_page, go_on):
    sandbox = Sandbox(new_page())
    sandbox.page.goto(f"./#v1={SCENE[:-9]}")
    expect(sandbox.settle().page.locator("#notices")).to_contain_text("cannot be opened")
    go_on(sandbox)
    expect(sandbox.page.locator("#notices")).to_be_empty()


def test_the_notice_about_the_server_goes_by_itself_when_it_answers(new_page):
    page = Sandbox(new_page(failing_requests=True)).open().page
    page.context.set_offline(True)
    page.locator("#more").click()
    page.get_by_role("button", name="Palmer penguins").click()
    expect(page.locator("#notices")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    expect(page.locator("#notices")).to_be_empty()


def test_a_flood_of_edits_stays_within_safaris_limit_on_address_changes(sandbox):
    times = sandbox.page.evaluate(
        """async () => {
            const times = [];
            addEventListener("addresschange", () => times.push(performance.now()));
            for (const end = performance.now() + 3000; performance.now() < end; ) {
                document.querySelector("#swap").click();
                await new Promise((resume) => setTimeout(resume, 5));
            }
            return times;
        }"""
    )
    # Safari allows 100 in 10 s, so 20 in any 2 s would be at its limit.
    assert times
    assert all(later - earlier > 2000 for earlier, later in zip(times, times[20:], strict=False))
