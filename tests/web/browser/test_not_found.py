"""The page for a mistyped address."""

from tests.support.driver import PHONE, Sandbox, accessibility_violations, scrolls_sideways
from tests.support.scenes import packed, scene_of


def test_a_scene_in_a_mistyped_link_opens_from_the_page(new_page):
    page = new_page(failing_requests=True, **PHONE)
    page.goto(f"sandbocks/#v1={packed(scene_of([1, 2, 3], [3, 5, 7]))}")
    assert accessibility_violations(page) == []
    assert not scrolls_sideways(page)
    page.get_by_role("navigation", name="Places").get_by_role("link", name="Sandbox").click()
    assert Sandbox(page).settle().value("slope") == 2
