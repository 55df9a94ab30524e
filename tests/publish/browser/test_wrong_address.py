"""Mangled and mistyped links, on a host that sends 404.html for them."""

import pytest
from playwright.sync_api import expect

from tests.support.scenes import packed, scene_of

pytestmark = pytest.mark.published

SCENE = packed(scene_of([1, 2, 3], [3, 5, 7], title="Mine"))


@pytest.fixture
def page(new_page, site_folder):
    def answer(route):
        if route.request.is_navigation_request() and route.fetch().status == 404:
            route.fulfill(status=404, path=site_folder / "404.html")
        else:
            route.fallback()

    page = new_page(failing_requests=True)
    page.route(lambda url: "/static/" not in url and "/python/" not in url, answer)
    return page


@pytest.mark.parametrize(
    "address", [f"index.html%23v1%3D{SCENE}).", f"./%23v1={SCENE}"], ids=["file", "folder"]
)
def test_a_link_with_an_escaped_hash_opens(page, address):
    page.goto(address, wait_until="commit")
    expect(page.locator("#scene-title")).to_have_text("Mine")


def test_a_full_stop_after_a_pages_name_is_dropped(page):
    page.goto("learn.html.", wait_until="commit")
    expect(page.get_by_role("heading", name="Learn regression")).to_be_visible()


def test_a_scene_in_a_mistyped_link_opens_from_the_page(page):
    page.goto(f"sand/bocks.html#v1={SCENE}", wait_until="commit")
    page.get_by_role("navigation", name="Places").get_by_role("link", name="Sandbox").click()
    expect(page.locator("#scene-title")).to_have_text("Mine")
