"""A phone's side of a room. The host is a program here."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.driver import PHONE, accessibility_violations, scrolls_sideways
from tests.support.hall import place_on
from tests.support.rooms import CHOICE, HostedRoom, HttpClient, scene_of

POINT = {"kind": "point", "scene": scene_of([], [])}
LINE = {"kind": "line", "scene": scene_of([2, 9, 18], [3, 9, 4]), "before": [[0, 0], [20, 20]]}


@pytest.fixture
def room(server):
    return HostedRoom(HttpClient(server.url))


@pytest.fixture
def phone(new_page, room):
    page = new_page(failing_requests=True, **PHONE)
    page.goto(f"join#{room.code}")
    expect(page.get_by_role("heading")).to_have_text("You are in")
    return page


def says(phone, words):
    expect(phone.locator("#status")).to_contain_text(words)


def test_a_code_is_typed_in_any_case_and_a_wrong_one_is_named(new_page, room):
    page = new_page(failing_requests=True, **PHONE)
    page.goto("join")
    assert accessibility_violations(page) == []
    page.get_by_label("The room's code").fill("aaaaaa")
    page.keyboard.press("Enter")
    expect(page.locator("#hint")).to_contain_text("no room with this code")
    page.get_by_label("The room's code").fill(f"{room.code[:3]} {room.code[3:]}".lower())
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading")).to_have_text("You are in")


def test_a_reload_or_a_second_tab_keeps_the_answer_and_counts_it_once(phone, room):
    room.ask(CHOICE)
    phone.get_by_role("button", name="A Up").tap()
    says(phone, "A, is in")
    assert accessibility_violations(phone) == []
    phone.reload()
    expect(phone.get_by_role("button", pressed=True)).to_contain_text("Up")
    second = phone.context.new_page()
    second.goto(phone.url)
    second.get_by_role("button", name="C Level").tap()
    says(phone, "C, is in")
    assert (room.results()["answers"], room.results()["joined"]) == ([2], 1)


def test_an_answer_waits_through_a_dropped_connection_and_a_late_one_is_told_so(phone, room):
    question = room.ask(CHOICE)
    expect(phone.get_by_role("heading")).to_be_focused()
    phone.context.set_offline(True)
    phone.get_by_role("button", name="A Up").tap()
    expect(phone.locator("#connection")).to_contain_text("No connection")
    says(phone, "Sending")
    phone.context.set_offline(False)
    says(phone, "A, is in")

    phone.context.set_offline(True)
    phone.get_by_role("button", name="B Down").tap()
    room.change(question, "closed")
    phone.context.set_offline(False)
    says(phone, "Too late")
    expect(phone.get_by_role("button", pressed=True)).to_contain_text("Up")
    assert room.results()["answers"] == [0]
    says(phone, "Your earlier one is counted")
    room.change(question, "open")
    says(phone, "A, is in")


def test_a_late_answer_is_told_so_after_the_lecture_has_moved_on(phone, room):
    room.ask(CHOICE)
    expect(phone.get_by_role("heading")).to_have_text(CHOICE["prompt"])
    expect(phone.get_by_role("heading")).to_have_css("outline-width", "0px")
    phone.context.set_offline(True)
    phone.get_by_role("button", name="A Up").tap()
    room.ask(CHOICE | {"prompt": "And now?"})
    phone.context.set_offline(False)
    expect(phone.get_by_role("heading")).to_have_text("And now?")
    says(phone, "earlier question arrived too late")
    room.change(None, "closed")
    expect(phone.get_by_role("heading")).to_have_text("You are in")
    expect(phone.get_by_text("arrived too late")).to_be_visible()


def test_a_change_is_not_called_sent_until_it_has_arrived(phone, room):
    room.ask(LINE)
    phone.get_by_role("button", name="Send").tap()
    expect(phone.locator("#send")).to_have_text("Sent")
    phone.context.set_offline(True)
    phone.get_by_role("slider").first.press("ArrowUp")
    phone.get_by_role("button", name="Send").tap()
    says(phone, "Sending")
    expect(phone.locator("#send")).to_have_text("Send the change")
    phone.context.set_offline(False)
    expect(phone.locator("#send")).to_have_text("Sent")


def test_a_line_is_placed_with_the_keyboard(phone, room):
    room.ask(LINE)
    left, right = (phone.get_by_role("slider", name=f"{side} end") for side in ("Left", "Right"))
    expect(left).to_have_attribute("aria-valuetext", "y 2, at x 2")
    for key in ["Tab", *["ArrowUp"] * 5, "Tab", "Home", "PageUp"]:
        phone.keyboard.press(key)
    expect(right).to_have_attribute("aria-valuetext", "y 2, at x 18")
    assert accessibility_violations(phone) == []
    phone.keyboard.press("Tab")
    phone.keyboard.press("Enter")
    says(phone, "is in")
    assert room.results()["answers"] == [[[2, 3], [18, 2]]]
    left.press("ArrowUp")
    says(phone, "not sent yet")


def test_a_point_is_tapped_or_typed_and_a_mistake_is_named(phone, room):
    room.ask(POINT)
    phone.touchscreen.tap(*place_on(phone, 5, 15))
    send = phone.get_by_role("button", name=re.compile("Send"))
    expect(send).to_be_in_viewport(ratio=1)
    send.tap()
    says(phone, "is in")
    assert room.results()["answers"] == [pytest.approx([5, 15], abs=0.1)]
    phone.get_by_label("x", exact=True).fill("4")
    for typed, words in [("1o", "not a number"), ("150", "y must be from 0 to 20"), ("12,5", "is in")]:
        phone.get_by_label("y", exact=True).fill(typed)
        send.tap()
        says(phone, words)
    assert room.results()["answers"] == [[4, 12.5]]
    assert accessibility_violations(phone) == []
    assert not scrolls_sideways(phone)


def test_the_page_is_a_third_of_the_sandbox_s_at_most(client):
    def weight(path):
        files = set(re.findall(r'"(static/[^"]+)"', client.get(path).text))
        return sum(len(client.get(file, headers={"Accept-Encoding": "gzip"}).data) for file in [path, *files])

    assert weight("/join") < weight("/") / 3
