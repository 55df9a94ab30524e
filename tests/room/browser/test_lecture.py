"""The projector's side of a room."""

import re
import statistics

import pytest
from playwright.sync_api import expect

from tests.support.driver import PHONE, accessibility_violations
from tests.support.hall import place_on
from tests.support.rooms import scene_of
from tests.support.scenes import number

X, Y = [2, 4, 6, 8, 18], [4, 6, 7, 10, 2]
CHOICE = {"kind": "choice", "choices": ["Up", "<b>Down</b>"], "right": 1}
CHOOSE = {"caption": "Which way?", "question": CHOICE, "scene": scene_of(X, Y)}
PLAIN = {"caption": "No question", "scene": scene_of(X[:4], Y[:4])}
PLACE = {"caption": "Where?", "question": {"kind": "line"}, "scene": scene_of(X, Y)}


def test_a_clicker_runs_two_rounds_and_the_answers_stay_hidden_until_shown(hall):
    hall = hall(CHOOSE, PLAIN).open_room().answer(0, 0, 0, 1).counts(4)
    expect(hall.bars()).to_have_count(0)
    expect(hall.press("PageDown").bars()).to_have_text(["75%", "25%"])
    hall.seen_by_phones("closed")
    hall.press("PageUp").counts(0).answer(1, 1).counts(2)
    expect(hall.bars()).to_have_count(0)
    expect(hall.press("PageDown").bars()).to_have_text(["75%", "0%", "25%", "100%"])
    assert hall.audience.view()["solution"] is None
    assert hall.press("PageDown").seen_by_phones("solution") == {"right": 1}
    expect(hall.page.locator("#vote [data-right]")).to_contain_text("<b>Down</b>")
    assert accessibility_violations(hall.page) == []
    expect(hall.press("PageDown").page.locator("#vote")).to_be_hidden()

    # A press too many loses nothing.
    hall.press("PageUp").counts(2)
    expect(hall.page.locator("#vote [data-right]")).to_have_count(0)
    expect(hall.press("PageDown").bars()).to_have_count(4)


def test_the_class_s_lines_appear_and_then_each_phone_gets_the_true_one(hall):
    hall = hall(PLAIN, PLACE).open_room().press("PageDown").answer([[0, 0], [10, 10]], [[0, 9], [10, 9]])
    phone = hall.phone()
    # A tap beside a handle only takes hold of it, so the left one is first sent far away.
    for x, y in [(2, 14), (2, 5), (18, 13)]:
        phone.touchscreen.tap(*place_on(phone, x, y))
    phone.get_by_role("button", name="Send").tap()
    expect(hall.counts(3)["guesses"]).to_be_hidden()
    expect(hall.press("PageDown")["guesses"]).to_have_attribute("data-count", "3")
    assert number(hall.page.locator("#vote-lines strong").first.inner_text()) == pytest.approx(0.5, abs=0.02)
    expect(phone.locator("#status")).to_contain_text("closed")
    expect(phone.get_by_test_id("true-line")).to_have_attribute("d", "")

    hall.press("PageDown")
    expect(phone.get_by_test_id("true-line")).to_be_visible()
    expect(phone.get_by_test_id("own-line")).to_be_visible()
    slope = statistics.linear_regression(X, Y).slope
    assert (
        number(phone.locator("#true-slope").inner_text()) == hall.value("slope") == pytest.approx(slope, 1e-3)
    )
    assert number(phone.locator("#own-slope").inner_text()) == pytest.approx(0.5, abs=0.02)
    expect(hall.page.locator("#vote-lines .verdict").first).to_contain_text("3 of 3 drew a slope above")
    assert accessibility_violations(phone) == []


def test_on_a_frozen_stage_one_press_asks_for_the_line_and_phones_follow_a_later_drag(hall):
    hall = hall().press("f")
    expect(hall.button("Reveal")).to_be_visible()
    assert hall.open_room().seen_by_phones("question")["kind"] == "line"
    hall.drag((18, 17.4), (18, 2)).press("b")
    slope = hall.seen_by_phones("solution")["slope"]
    expect(hall["slope"]).to_have_text(slope)
    assert number(slope) < 0


@pytest.mark.parametrize(
    ("step", "answer"),
    [(CHOOSE | {"question": CHOICE | {"choices": ["Up", "Down", "Level"]}}, 0), (PLACE, [[0, 0], [9, 9]])],
)
def test_on_an_upright_phone_a_question_leaves_the_stage_its_room(hall, step, answer):
    hall = hall(step).open_room()
    hall.page.set_viewport_size(PHONE["viewport"])
    hall.answer(answer).counts(1)
    assert hall.stage.bounding_box()["height"] >= 200
    hall.ask_again().answer(answer).counts(1).press("PageDown")
    expect(hall.page.locator("#workspace")).to_have_attribute("data-rounds", "2")
    assert hall.stage.bounding_box()["height"] >= 180
    assert hall.page.locator("#vote-body").evaluate("body => body.scrollHeight <= body.clientHeight")


def test_a_reload_keeps_the_room_and_its_key_is_in_no_address(hall):
    hall = hall(PLACE)
    addresses = []
    hall.page.on("request", lambda request: addresses.append(request.url))
    with hall.page.expect_response(re.compile("/rooms$")) as opened:
        hall.open_room()
    key = opened.value.json()["host_key"]
    hall.answer([[0, 0], [10, 10]]).counts(1).address()
    hall.page.reload()
    hall.answer([[0, 9], [10, 9]], first_phone=1).counts(2)
    expect(hall["slope"]).to_have_text("?")
    assert not any(key in text for text in [*addresses, hall.page.url, hall.page.content()])


def test_ending_the_room_takes_two_presses_and_tells_the_phones(hall):
    hall = hall(CHOOSE, failing_requests=True).open_room()
    phone = hall.phone(failing_requests=True)
    hall.press("a")
    expect(hall.page.locator("#room-joined")).to_have_text("1 joined")
    assert accessibility_violations(hall.page) == []
    hall.button("End the room").dblclick()
    assert hall.audience.send("GET").status_code == 200
    hall.button("End it, and delete its answers").click()
    expect(phone.get_by_role("heading")).to_have_text("The room has ended")
    expect(hall.button("Ask the room")).to_be_visible()


def test_a_question_that_cannot_be_asked_says_why(hall):
    hall = hall(PLACE | {"scene": scene_of(X, Y, model={"degree": 2})}, failing_requests=True).open_room()
    expect(hall.page.locator("#vote-trouble")).to_contain_text("straight line")
    hall.menu("Model").get_by_role("combobox", name="Shape").select_option("1")
    assert hall.seen_by_phones("question")["kind"] == "line"


def test_a_question_that_needs_other_axes_is_asked_once_they_show(hall):
    scene = scene_of(X, Y, model={"y_transform": "log10"}, view={"axes": "transformed"})
    step = {"caption": "Yours?", "question": {"kind": "point"}, "scene": scene}
    hall = hall(step, failing_requests=True).open_room()
    expect(hall.page.locator("#vote-trouble")).to_contain_text("original axes")
    hall.button("Original axes").click()
    assert hall.seen_by_phones("question")["prompt"] == "Yours?"
    hall.answer([5, 5]).counts(1).press("PageDown")
    expect(hall.page.locator("#vote-joker")).to_be_visible()
    assert hall.points()[-1] == (5, 5)


@pytest.mark.journey
def test_with_no_room_the_letters_show_and_the_clicker_reveals_the_right_one(hall):
    hall = hall(CHOOSE, PLACE)
    expect(hall.page.locator("#vote-choices b")).to_have_text(["A", "B"])
    expect(hall["answer-count"]).to_be_hidden()
    expect(hall.press("PageDown").page.locator("#vote [data-right] b")).to_have_text("B")
    expect(hall.press("PageDown").button("Reveal")).to_be_visible()
    expect(hall.page.locator("#vote")).to_be_hidden()


@pytest.mark.published
def test_a_published_site_says_what_it_takes_to_have_rooms(hall):
    hall = hall(PLAIN).press("a")
    expect(hall.page.get_by_role("dialog", name="Ask the room")).to_contain_text("regression-sandbox --lan")


def test_a_question_is_written_in_the_steps_dialog_and_travels_in_the_link(hall, new_page):
    page = hall(PLAIN, PLAIN).page
    assert not any(
        "projector" in name for name in page.evaluate("performance.getEntries().map((e) => e.name)")
    )
    page.get_by_role("button", name="Steps").click()
    page.get_by_label("Question of step 2").select_option("Place the line")
    expect(page.get_by_label("Step 2 opens frozen")).to_be_checked()
    page.get_by_label("Question of step 1").select_option("Choose an answer")
    for letter, text in zip("ABC", ["Up", "Down", "Level"], strict=True):
        page.get_by_label(f"Answer {letter} of step 1").fill(text)
        page.keyboard.press("Tab")
    before = page.locator("#lecture-link").input_value()
    page.get_by_label("Right answer of step 1").select_option("C is right")
    expect(page.locator("#lecture-link")).not_to_have_value(before)
    assert accessibility_violations(page) == []

    other = new_page()
    other.goto(page.locator("#lecture-link").input_value())
    expect(other.locator("#vote-choices p")).to_have_text(["Up", "Down", "Level"])
    other.keyboard.press("PageDown")
    expect(other.locator("#vote [data-right]")).to_contain_text("Level")
