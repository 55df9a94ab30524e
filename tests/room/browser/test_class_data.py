"""The points that a class adds, and what the host does to them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.rooms import scene_of

PLAIN = {"caption": "No question", "scene": scene_of([1, 2, 3], [1, 3, 2])}
ADD = {"caption": "Yours?", "question": {"kind": "point"}, "scene": scene_of([], [])}


def test_the_class_becomes_the_data_and_a_joker_stays_out(hall):
    hall = hall(ADD).open_room().answer([2, 2], [6, 6], [18, 2]).counts(3)
    assert hall.points() == []
    expect(hall.press("PageDown")["slope"]).to_have_text(re.compile(r"−0\.07"))
    expect(hall.click(18, 2).press("Delete")["slope"]).to_have_text("1.000")
    hall.answer([7, 7], [19, 1], [10, 10], first_phone=1).counts(4)
    assert hall.points() == [(2, 2), (7, 7), (10, 10)]
    assert hall.seen_by_phones("question")["plot"]["points"] == []

    hall.page.reload()
    hall.answer([12, 12], first_phone=4).counts(5)
    assert hall.points() == [(2, 2), (7, 7), (10, 10), (12, 12)]


def test_undo_brings_back_a_deleted_point_and_keeps_those_that_came_later(hall):
    hall = hall(ADD).open_room().answer([2, 2], [18, 2]).press("PageDown").counts(2)
    hall.settle().click(18, 2).press("Delete").answer([6, 6], first_phone=2).counts(3)
    expect(hall["slope"]).to_have_text("1.000")
    expect(hall.press("Control+z")["slope"]).to_have_text(re.compile(r"−0\.07"))
    assert hall.points() == [(2, 2), (18, 2), (6, 6)]


@pytest.mark.parametrize("reload", [False, True])
def test_a_step_that_is_shown_again_has_its_rows_as_they_were_left(hall, reload):
    hall = hall(PLAIN, ADD).open_room().press("PageDown").answer([2, 2], [6, 6], [10, 2], [18, 2])
    hall.counts(4).press("PageDown")
    expect(hall["slope"]).to_have_text(re.compile(r"−0\.08"))
    hall.click(18, 2).press("Delete").settle().click(10, 2).press("x")
    expect(hall["slope"]).to_have_text("1.000")
    hall.press("PageUp").at_step(1).address()
    if reload:
        hall.page.reload()
    hall.at_step(1).settle().press("PageDown").at_step(2).answer([19, 1], [8, 8], first_phone=3).counts(5)
    assert hall.points() == [(2, 2), (6, 6), (10, 2), (8, 8)]
    assert hall.scene()["excluded"] == [2]


def test_a_step_that_was_updated_with_the_class_s_points_has_each_once(hall):
    hall = hall(PLAIN, ADD).open_room().press("PageDown").answer([2, 2], [6, 6]).counts(2).press("PageDown")
    expect(hall["slope"]).to_have_text("1.000")
    hall.button("Steps").click()
    hall.page.locator("[data-act=update]").last.click()
    hall.press("Escape", "PageUp").at_step(1).press("PageDown").at_step(2)
    assert hall.answer([8, 8], first_phone=2).counts(3).points() == [(2, 2), (6, 6), (8, 8)]


def test_the_class_s_points_outlast_their_room_but_are_not_in_the_next(hall):
    hall = hall(PLAIN, ADD, failing_requests=True).open_room().press("PageDown").answer([2, 2], [6, 6])
    expect(hall.counts(2).press("PageDown")["slope"]).to_have_text("1.000")
    hall.press("a").button("End the room").click()
    hall.button("End it, and delete its answers").click()
    expect(hall.button("Ask the room")).to_be_visible()
    assert hall.press("PageUp").at_step(1).press("PageDown").at_step(2).points() == [(2, 2), (6, 6)]

    hall.press("PageUp").at_step(1).button("Ask the room").click()
    expect(hall["room-code"]).not_to_have_text(hall.code)
    assert hall.press("Escape", "PageDown").at_step(2).points() == []
