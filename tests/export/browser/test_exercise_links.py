"""An instructor sets an exercise, and a student answers it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.export.browser.test_share import contents, link_of, share
from tests.export.cases import MARKUP
from tests.support.driver import PHONE, Sandbox, accessibility_violations, scrolls_sideways
from tests.support.scenes import CONCRETE, scene_of

SCENE = scene_of(*CONCRETE, title="Concrete", layers=["confidence", "flags"], selected=[2])
QUESTION = f"Find the slope by hand.\n{MARKUP}"
# The slope, to the digits of the equation and of the sentence.
SLOPE = ("89.07", "89.1")


def make_exercise(sandbox, *hidden):
    dialog = share(sandbox.open(SCENE))
    dialog.get_by_text("Make it an exercise").click()
    for part in hidden:
        dialog.get_by_role("checkbox", name=part).check()
    dialog.get_by_label("Your question").fill(QUESTION)
    return dialog


@pytest.mark.journey
def test_a_student_sees_the_question_and_hands_in_a_report(sandbox, new_page):
    dialog = make_exercise(sandbox, "the line", "the numbers", "the residual plot")
    assert accessibility_violations(sandbox.page) == []
    student = Sandbox(new_page(**PHONE))
    page = student.page
    page.goto(link_of(dialog))
    expect(student["question"]).to_have_text(QUESTION)
    student.settle().click(CONCRETE[0][3], CONCRETE[1][3])
    expect(student["residual-plot"]).to_be_hidden()
    expect(student["fit-line"]).to_have_attribute("d", "")
    without_coordinates = re.sub(' d="[^"]*"', "", page.locator("main").inner_html().partition("<script")[0])
    assert not any(digits in without_coordinates for digits in SLOPE)
    assert accessibility_violations(page) == []
    assert not scrolls_sideways(page)

    page.get_by_label("Your name").fill("Ana")
    page.get_by_role("textbox", name="Your answers").fill("About −90 MPa.")
    assert "Ana" not in str(student.scene())
    page.reload()
    expect(page.get_by_role("textbox", name="Your answers")).to_have_value("About −90 MPa.")
    report = contents(page.locator("#hand-in"), "Save my report").decode()
    assert all(text in report for text in ("Ana", "About −90 MPa.", "Find the slope by hand.", "<svg"))
    assert not any(f"−{digits}" in report or f"− {digits}" in report for digits in SLOPE)
    expect(share(student).get_by_text("Make it an exercise")).to_be_hidden()


def test_a_figure_hides_the_same_parts_and_the_instructors_page_does_not(sandbox):
    whole = contents(share(sandbox.open(SCENE)), "Figure, SVG").decode()
    dialog = make_exercise(sandbox, "the numbers", "the residual plot")
    figure = contents(dialog, "Figure, SVG").decode()
    for text in (f"− {SLOPE[0]}", ">residual<", "On average"):
        assert text in whole
        assert text not in figure
    assert ">Find the slope by hand.<" in figure
    assert "<img" not in figure
    assert sandbox.value("slope") == -89.07

    sandbox.page.reload()
    expect(sandbox.page.locator("body")).to_have_attribute("data-ready", "")
    expect(share(sandbox).get_by_label("Your question")).to_have_value(QUESTION)


def test_any_scene_can_be_handed_in(sandbox):
    share(sandbox.open(SCENE)).get_by_role("button", name="Hand in").click()
    expect(sandbox.page.get_by_role("textbox", name="Your answers")).to_be_focused()
    sandbox.page.keyboard.type("A stronger mix has less water.")
    report = contents(sandbox.page.locator("#hand-in"), "Save my report").decode()
    assert "A stronger mix has less water." in report
    assert SLOPE[0] in report
    assert sandbox.points() == list(zip(*CONCRETE, strict=True))


def answering(page, link):
    page.goto(link)
    student = Sandbox(page).settle()
    expect(student["question"]).to_have_text(QUESTION)
    return student, page.get_by_role("textbox", name="Your answers")


def rename(page, title):
    page.get_by_role("button", name="Rename").click()
    page.get_by_role("group", name="Rename").get_by_label("Title").fill(title)
    page.keyboard.press("Enter")
    expect(page.locator("#scene-title")).to_have_text(title)


def test_the_question_and_the_answers_outlast_a_students_edits(sandbox, new_page):
    link = link_of(make_exercise(sandbox, "the numbers"))
    student, answers = answering(new_page(), link)
    page = student.page
    answers.fill("It falls.")
    rename(page, "Mine")
    expect(answers).to_have_value("It falls.")
    student["clear"].click()
    page.get_by_role("button", name="Enter my data").click()
    page.locator("#type-data").click()
    expect(page.locator("#panel-data")).to_be_visible()
    student.address()
    page.reload()
    expect(student["question"]).to_have_text(QUESTION)
    expect(answers).to_have_value("It falls.")
    expect(student["slope"]).to_be_hidden()

    student.choose("High leverage")
    expect(answers).to_be_hidden()
    expect(student["slope"]).to_be_visible()
    expect(answering(page, link)[1]).to_have_value("It falls.")


def test_two_tabs_on_one_exercise_keep_each_others_answers(sandbox):
    link = link_of(make_exercise(sandbox))
    first, second = (answering(sandbox.page.context.new_page(), link)[1] for _ in range(2))
    first.fill("One.")
    expect(second).to_have_value("One.")
    second.fill("One. Two.")
    expect(first).to_have_value("One. Two.")


def test_the_same_question_on_other_data_has_its_own_answers(sandbox, new_page):
    dialog = make_exercise(sandbox)
    first = link_of(dialog)
    sandbox.page.keyboard.press("Escape")
    sandbox.page.get_by_role("button", name="Swap x and y").click()
    second = link_of(share(sandbox.settle()))
    page = new_page()
    answering(page, first)[1].fill("It falls.")
    page.goto("about:blank")
    expect(answering(page, second)[1]).to_have_value("")


def test_renaming_a_scene_keeps_its_unsent_exercise_and_its_answers(sandbox):
    page = sandbox.page
    make_exercise(sandbox, "the line").get_by_role("button", name="Hand in").click()
    answers = page.get_by_role("textbox", name="Your answers")
    answers.fill("It falls.")
    rename(page, "Week 1")
    expect(answers).to_be_visible()
    expect(answers).to_have_value("It falls.")
    sandbox.address()
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-ready", "")
    rename(page, "Week 2")
    dialog = share(sandbox)
    expect(dialog.get_by_label("Your question")).to_have_value(QUESTION)
    expect(dialog.get_by_role("checkbox", name="the line")).to_be_checked()
    dialog.get_by_role("button", name="Hand in").click()
    expect(answers).to_have_value("It falls.")


def test_a_phone_opens_on_the_question_and_a_projector_shows_no_answers(sandbox, new_page):
    student, answers = answering(new_page(**PHONE), link_of(make_exercise(sandbox)))
    page = student.page
    expect(page.locator("#lead-question")).to_contain_text("Find the slope by hand.")
    expect(page.locator("#lead-question")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Answer", exact=True).click()
    expect(answers).to_be_focused()
    page.get_by_role("button", name="Present").click()
    expect(page.locator("#lecture-caption")).to_have_text(QUESTION)
    expect(answers).to_be_hidden()


def test_a_small_embed_has_the_question_and_its_answer_box(sandbox, new_page):
    link = link_of(make_exercise(sandbox)).replace("#", "?embed#")
    _, answers = answering(new_page(**PHONE), link)
    answers.fill("It falls.")
    expect(answers).to_be_in_viewport()


@pytest.mark.parametrize(
    ("title", "has_source"), [("Curing time (simulated)", False), ("Palmer penguins", True)]
)
def test_hidden_numbers_take_a_simulations_equation_and_leave_a_credit(sandbox, title, has_source):
    dialog = share(sandbox.open().choose(title))
    dialog.get_by_text("Make it an exercise").click()
    dialog.get_by_role("checkbox", name="the numbers").check()
    assert bool(json.loads(contents(dialog, "Scene file"))["source"]) == has_source


def test_a_question_alone_changes_nothing_that_the_figure_draws(sandbox):
    dialog = share(sandbox.open(scene_of([3, 7, 8, 12, 21], [2, 9, 7, 15, 18], layers=["confidence"])))

    def paths():
        return re.findall(' d="([^"]*)"', contents(dialog, "Figure, SVG").decode())

    plain = paths()
    dialog.get_by_text("Make it an exercise").click()
    dialog.get_by_label("Your question").fill("Why?")
    assert plain
    assert paths() == plain
