"""Frozen steps keep their answers, and no lecture is lost."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.driver import Sandbox, accessibility_violations
from tests.support.scenes import column, packed, scene_of

RISING = scene_of([1, 2, 3, 4], [2, 4, 6, 8.5], view={"x": [0, 5], "y": [0, 10]})
FALLING = scene_of([1, 2, 3, 4], [9, 6, 4, 1], view={"x": [0, 5], "y": [0, 10]})
OTHER_AXES = {"version": 1, "columns": [column("dose", [1, 2, 3]), column("effect", [1, 5, 6])]}


def step(scene, frozen=False, caption=""):
    return {"scene": scene, "frozen": frozen, "caption": caption}


def link_to(*steps):
    return f"./?present#steps1={packed({'version': 1, 'steps': steps})}"


@pytest.fixture
def present(new_page):
    def open_steps(*steps):
        lecture = Sandbox(new_page())
        lecture.page.goto(link_to(*steps))
        return at_step(lecture, 1)

    return open_steps


def at_step(lecture, number):
    expect(lecture.page.locator("#step-count")).to_have_text(re.compile(f"^{number} /"))
    expect(lecture.stage).to_be_visible()
    return lecture.settle()


def press(lecture, key, number):
    lecture.page.keyboard.press(key)
    return at_step(lecture, number)


def reload(lecture):
    lecture.scene()
    lecture.page.reload()
    expect(lecture.stage).to_be_visible()
    return lecture.settle()


def expect_no_answer(lecture):
    expect(lecture.page.locator("#freeze")).to_have_text("Reveal")
    for name in ("slope", "intercept", "r", "r-squared"):
        expect(lecture[name]).to_have_text("?")
    expect(lecture.page.locator("#equation")).to_be_empty()
    assert not lecture["fit-line"].count() or not lecture["fit-line"].get_attribute("d")


def steps_dialog(lecture):
    lecture.page.get_by_role("button", name="Steps").click()
    return lecture.page.get_by_role("dialog", name="Steps")


def test_a_frozen_first_step_has_no_line_until_revealed_also_after_a_reload_or_going_back(present):
    lecture = present(step(RISING, frozen=True), step(FALLING))
    expect_no_answer(lecture)
    expect_no_answer(reload(lecture))
    press(lecture, "PageDown", 1)
    expect(lecture["slope"]).to_have_text("2.150")
    expect(lecture.page.locator("#summary")).not_to_contain_text("was")
    expect_no_answer(press(press(lecture, "PageDown", 2), "PageUp", 1))


def test_a_frozen_step_after_one_with_other_axes_has_no_line(present):
    lecture = press(present(step(OTHER_AXES), step(RISING, frozen=True)), "PageDown", 2)
    expect_no_answer(lecture)
    expect_no_answer(reload(lecture))


def test_the_line_that_the_room_is_to_place_is_not_left_from_the_step_before(present):
    asking = step(RISING, frozen=True) | {"question": {"kind": "line"}}
    lecture = press(present(step(RISING), asking), "PageDown", 2)
    expect_no_answer(lecture)
    expect_no_answer(reload(lecture))


def test_a_line_frozen_by_hand_is_the_same_after_a_reload(new_page):
    lecture = Sandbox(new_page()).open(RISING, query="?present")
    expect(lecture.stage).to_be_visible()
    lecture.page.keyboard.press("f")
    expect(lecture.page.locator("#freeze")).to_have_text("Reveal")
    reload(lecture.drag((4, 8.5), (4, 1)))
    expect(lecture.page.locator("#freeze")).to_have_text("Reveal")
    expect(lecture["slope"]).to_have_text("2.150")


def test_after_a_reload_undo_leaves_the_lecture_whole(present):
    dialog = steps_dialog(reload(present(step(RISING), step(FALLING))))
    undo = dialog.get_by_role("button", name="Undo change")
    expect(undo).to_be_disabled()
    dialog.get_by_role("button", name="Remove step 2").click()
    undo.click()
    undo.click(force=True)
    expect(dialog.get_by_role("listitem")).to_have_count(2)


def test_a_step_is_updated_in_place(present):
    lecture = present(step(RISING, caption="Mine"), step(FALLING))
    moved = lecture.drag((4, 8.5), (4, 1)).points()
    dialog = steps_dialog(lecture)
    dialog.get_by_role("button", name="Update step 1").click()
    expect(dialog.get_by_role("listitem")).to_have_count(2)
    assert accessibility_violations(lecture.page) == []
    lecture.page.keyboard.press("Escape")
    assert press(press(reload(lecture), "PageDown", 2), "PageUp", 1).points() == moved
    expect(lecture.page.locator("#lecture-caption")).to_have_text("Mine")


def open_recent(lecture, detail):
    lecture.page.keyboard.press("Escape")
    reload(lecture).page.get_by_role("button", name="Exit").click()
    lecture.page.get_by_role("button", name="Enter my data").click()
    return lecture.page.locator("#recent-list [data-act=open]").filter(has_text=detail)


def test_a_lecture_that_the_outlier_lecture_replaced_is_there_after_a_reload(present):
    lecture = present(step(RISING, caption="Mine"), step(FALLING))
    steps_dialog(lecture).get_by_role("button", name="Load the outlier lecture").click()
    expect(lecture.page.locator("#notices")).to_contain_text("Your lecture was replaced")
    expect(lecture.page.locator("#step-count")).to_have_text("1 / 13")
    open_recent(lecture, "2 steps, Mine").click()
    expect(lecture.page.locator("#step-count")).to_have_text("1 / 2")


def test_undoing_a_replacement_and_updating_a_step_lose_no_lecture(present):
    lecture = present(step(RISING, caption="Mine"))
    lecture.page.goto(link_to(step(FALLING, caption="Theirs")))
    expect(lecture.page.locator("#lecture-caption")).to_have_text("Theirs")
    dialog = steps_dialog(lecture)
    dialog.get_by_role("button", name="Undo change").click()
    dialog.get_by_role("button", name="Update step 1").click()
    expect(open_recent(lecture, "1 step, Mine")).to_have_count(2)
    expect(lecture.page.locator("#recent-list")).to_contain_text("1 step, Theirs")


def test_the_link_stays_selected_when_a_caption_changes_it(present):
    dialog = steps_dialog(present(step(RISING)))
    field = dialog.get_by_label("A link to these steps")
    before = field.input_value()
    dialog.get_by_label("Caption of step 1").fill("New")
    field.click()
    expect(field).not_to_have_value(before)
    assert field.evaluate("(it) => it.selectionEnd - it.selectionStart") == len(field.input_value())
