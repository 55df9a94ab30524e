"""A lecture from start to end, and on a server that restarts or has no rooms."""

import os
import signal
import sys

import pytest
from playwright.sync_api import expect

from scripts.harness import Server
from tests.support.driver import accessibility_violations
from tests.support.hall import Hall, place_on
from tests.support.rooms import scene_of

SCENE = scene_of([2, 4, 6, 8, 18], [4, 6, 7, 10, 2])
CHOOSE = {"question": {"kind": "choice", "choices": ["Up", "Down"]}, "scene": SCENE}
PLACE = {"question": {"kind": "line"}, "scene": SCENE}


def says(phone, words):
    expect(phone.locator("#status")).to_contain_text(words)


def test_the_outlier_lecture_asks_all_three_kinds_on_a_clicker(new_page, host):
    hall = Hall(new_page, host.url, failing_requests=True)
    hall.button("Outlier lecture").click()
    phone = hall.at_step(1).open_room().phone(failing_requests=True)

    def go_on(to, presses):
        hall.press(*["PageDown"] * presses).at_step(to)
        expect(phone.get_by_role("heading")).to_have_text(hall.page.locator("#lecture-caption").inner_text())

    def choose(words):
        phone.get_by_role("button", name=words).tap()
        hall.counts(1).press("PageDown", "PageDown")

    go_on(2, presses=1)
    choose("It lifts")
    says(phone, "Yes, it is B")
    go_on(5, presses=3)
    choose("Neither")
    says(phone, "The right answer is C")
    go_on(6, presses=1)
    phone.get_by_role("button", name="Send").tap()
    hall.counts(1).press("PageDown", "PageDown")
    expect(phone.locator("#slopes dd")).to_have_text(["0.786", "−0.1182"])
    go_on(10, presses=4)
    choose("Uphill")
    go_on(11, presses=1)
    choose("Never")
    go_on(13, presses=1)
    phone.touchscreen.tap(*place_on(phone, 170, 170))
    phone.get_by_role("button", name="Send").tap()
    hall.answer([150, 150], [190, 190]).counts(3).press("PageDown")
    expect(hall["slope"]).to_have_text("1.0000")

    hall.press("a").button("End the room").click()
    hall.button("End it, and delete its answers").click()
    expect(phone.get_by_role("heading")).to_have_text("The room has ended")
    assert len(hall.points()) == 3


def test_two_rounds_of_lines_stand_side_by_side(new_page, host):
    hall = Hall(new_page, host.url, PLACE).open_room().answer([[0, 0], [10, 10]]).counts(1)
    hall.ask_again().answer([[0, 9], [10, 4]], [[0, 9], [10, 4]]).counts(2)
    hall.press("PageDown", "PageDown")
    expect(hall.page.locator("#vote-lines strong")).to_have_text(["1.00", "−0.500"])
    for figure, words in zip(hall.page.locator("#vote figure").all(), ["above", "below"], strict=True):
        expect(figure).to_contain_text(words)
        expect(figure).to_be_in_viewport(ratio=1)
    hall.page.emulate_media(reduced_motion="reduce")
    assert accessibility_violations(hall.page) == []


@pytest.mark.skipif(sys.platform == "win32", reason="it kills a process group")
def test_the_projector_and_a_phone_carry_on_after_the_server_crashes(new_page, rooms_file):
    with Server(SANDBOX_ROOMS_FILE=str(rooms_file)) as server:
        options = {"base_url": server.url, "failing_requests": True}
        hall = Hall(new_page, server.url, CHOOSE, **options).open_room().answer(0).counts(1)
        phone = hall.phone(**options)
        expect(phone.get_by_role("button", name="B Down")).to_be_visible()
        os.killpg(server.process.pid, signal.SIGKILL)
        server.stop()
        expect(phone.locator("#connection")).to_contain_text("No connection")
        expect(hall.page.locator("#vote-trouble")).to_contain_text("not answering")
        phone.get_by_role("button", name="B Down").tap()
        server.start()
        says(phone, "B, is in")
        expect(phone.locator("#connection")).to_be_empty()
        expect(hall.counts(2).press("PageDown").bars()).to_have_text(["50%", "50%"])
        says(phone, "closed")


def test_with_rooms_off_the_projector_and_a_phone_say_so(new_page):
    with Server(SANDBOX_ROOMS="off") as server:
        hall = Hall(new_page, server.url, CHOOSE, base_url=server.url).press("a")
        expect(hall.page.get_by_role("dialog", name="Ask the room")).to_contain_text("turned off")
        phone = new_page(base_url=server.url, failing_requests=True)
        phone.goto("join#BCDFGH")
        expect(phone.locator("#hint")).to_contain_text("turned off")
