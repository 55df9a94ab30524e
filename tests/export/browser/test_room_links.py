"""The links of the quiz, Steps and Simulate are for the room's phones, and each can be copied."""

import pytest
from playwright.sync_api import expect

from scripts.harness import Server
from tests.support.scenes import CONCRETE, column, packed, scene_of, unpacked

# An address for documentation. The links only name it.
ROOM = "http://192.0.2.7:8000/"
LECTURE = {"version": 1, "steps": [{"scene": scene_of(*CONCRETE)}]}
PLACES = [
    ("learn?quiz=7&topic=anova", "Share this quiz", "learn?quiz=7&topic=anova"),
    (f"./?present#steps1={packed(LECTURE)}", "Steps", "?present#steps1="),
    ("simulate", "Share", "simulate#run1="),
]


@pytest.fixture(scope="module")
def room():
    with Server(SANDBOX_ROOM_URL=ROOM) as server:
        yield server


def copy_link(page, address, opener):
    page.goto(address, wait_until="networkidle")
    page.get_by_role("button", name=opener, exact=True).click()
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize(("address", "opener", "start"), PLACES, ids=["quiz", "steps", "simulate"])
def test_a_link_has_the_rooms_address_or_says_that_it_opens_here_only(new_page, room, address, opener, start):
    note = "opens on this computer only"
    page = new_page(base_url=room.url, permissions=["clipboard-read"])
    assert copy_link(page, address, opener).startswith(ROOM + start)
    expect(page.get_by_text(note).filter(visible=True)).to_have_count(0)
    alone = new_page(permissions=["clipboard-read"])
    copy_link(alone, address, opener)
    expect(alone.get_by_text(note).filter(visible=True)).to_have_count(1)


def test_a_runs_link_repeats_it_and_holds_only_the_columns_in_use(new_page):
    scene = scene_of(*CONCRETE) | {"x": [1], "y": 2}
    scene["columns"].insert(0, column("email", list("abcdefghij")))
    page, other = new_page(permissions=["clipboard-read"]), new_page()
    run = packed({"tool": "bootstrap", "count": 50})
    link = copy_link(page, f"simulate#v1={packed(scene)}&run1={run}", "Share")
    assert [it["name"] for it in unpacked(link.partition("&v1=")[2])["columns"]] == ["x", "y"]
    other.goto(link)
    expect(other.locator("#findings")).to_have_text(page.locator("#findings").text_content())
