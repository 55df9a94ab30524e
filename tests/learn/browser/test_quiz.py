import re

import pytest
from playwright.sync_api import expect
from scipy import stats

from app.learn.quiz import topics
from tests.support.driver import DESKTOP, PHONE, Sandbox, accessibility_violations, scrolls_sideways
from tests.support.scenes import number

SEED = 4821
QUESTIONS = [topics.question(SEED, topic, position) for position, topic in enumerate(topics.topics_of(""))]


def shown(page):
    question = page.locator(".question:visible")
    expect(question).to_have_count(1)
    expect(question.locator("[data-figure]:not(:has(svg))")).to_have_count(0)
    return question


def answer(page, question, right):
    """Returns the misconception that a wrong answer stands for."""
    if question.blank:
        wrong = question.blank.wrong_numbers[0]
        typed = f"{question.blank.value if right else wrong.value:.3g}".replace(".", ",")
        shown(page).get_by_role("textbox").fill(typed)
    else:
        index, wrong = next(it for it in enumerate(question.choices) if bool(it[1].misconception) != right)
        shown(page).locator("label").nth(index).click()
    page.get_by_role("button", name="Check").click()
    expect(shown(page).locator("[data-feedback]")).to_be_focused()
    return wrong.misconception


@pytest.mark.parametrize("right", [True, False], ids=["right", "wrong"])
@pytest.mark.parametrize(("scheme", "device"), [("light", PHONE), ("dark", DESKTOP)], ids=["light", "dark"])
@pytest.mark.journey
def test_a_whole_quiz_is_marked_and_accessible(new_page, right, scheme, device):
    page = new_page(color_scheme=scheme, **device)
    page.goto(f"learn?quiz={SEED}")
    for question in QUESTIONS:
        shown(page)
        if right:
            assert accessibility_violations(page) == []
        misconception = answer(page, question, right)
        expect(shown(page).locator(".verdict")).to_contain_text("Right." if right else misconception)
        shown(page).get_by_text("The data", exact=True).click()
        assert accessibility_violations(page) == [] and not scrolls_sideways(page)
        shown(page).locator("[data-next]").click()
    expect(page.locator("#score-title")).to_have_text(f"{7 * right} of 7 right")
    assert accessibility_violations(page) == [] and not scrolls_sideways(page)
    page.goto("learn")
    expect(page.locator("[data-topic] [data-status]:not(:empty)")).to_have_text([f"{right:d} of 1 right"] * 7)


def test_the_quiz_on_outliers_is_marked_and_accessible(new_page):
    page = new_page(**PHONE)
    page.goto(f"learn?quiz={SEED}&topic=outliers")
    for position, topic in enumerate(topics.topics_of("outliers")):
        answer(page, topics.question(SEED, topic, position), right=True)
        assert accessibility_violations(page) == [] and not scrolls_sideways(page)
        shown(page).locator("[data-next]").click()
    expect(page.locator("#score-title")).to_have_text("6 of 6 right")


@pytest.mark.journey
def test_a_shared_link_gives_the_same_questions_without_the_answers(new_page):
    page, other = new_page(), new_page()
    page.goto("learn")
    page.get_by_role("link", name="Guess r").click()
    options = shown(page).locator("fieldset").inner_text()
    page.get_by_role("radio").first.check()
    page.get_by_role("button", name="Check").click()
    expect(shown(page).locator(".verdict")).to_be_visible()
    page.get_by_role("button", name="Share this quiz").click()
    assert accessibility_violations(page) == []
    other.goto(page.locator("#quiz-link input").input_value())
    expect(other.get_by_role("button", name="Check")).to_be_visible()
    assert shown(other).locator("fieldset").inner_text() == options


def test_every_question_opens_in_the_sandbox_and_back_returns_to_it(new_page):
    page = new_page()
    page.goto(f"learn?quiz={SEED}")
    answer(page, QUESTIONS[0], right=True)
    for position, question in enumerate(QUESTIONS, start=1):
        page.get_by_role("button", name=f"Question {position}").click()
        page.get_by_role("link", name="Open in the sandbox").click()
        line = stats.linregress(*(column.values for column in question.analysis.scene.columns))
        assert number(Sandbox(page).settle()["r"].inner_text()) == pytest.approx(line.rvalue, abs=5e-4)
        page.go_back()
        expect(page.locator(".pager [aria-current]")).to_have_text(str(position))
    page.reload()
    page.get_by_role("button", name="Question 1, right").click()
    expect(shown(page).locator(".verdict")).to_have_text(re.compile("Right"))


def test_text_that_is_no_number_costs_no_mark(new_page):
    page = new_page(failing_requests=True)
    page.goto(f"learn?quiz={SEED}")
    page.get_by_role("button", name="Question 3").click()
    for text in ("thirty", "nan", "1,2,3", " "):
        page.get_by_role("textbox").fill(text)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(f"“{text.strip()}” is not a number")
    answer(page, QUESTIONS[2], right=True)
    expect(shown(page).locator(".verdict")).to_contain_text("Right.")


def test_a_typed_answer_is_read_as_the_data_table_reads_it(new_page):
    expected = {
        "42,47": [42.47], " 42.4 ": [42.4], "+42.5": [42.5], "4.25e1": [42.5], "42.5 MPa": [42.5], "−40,1": [-40.1],
        ",85": [0.85], "0,847": [0.847], "85%": [85], "84,7 %": [84.7], "1,250": [1.25, 1250], "1,234.5": [1234.5],
    }  # fmt: skip
    page = new_page()
    page.goto(f"learn?quiz={SEED}")
    read = """async (text) => {
        const quiz = document.querySelector("script[type=module][src]").src;
        return (await import(new URL("typed-answer.js", quiz))).readAnswer(text, "MPa");
    }"""
    for text, readings in expected.items():
        assert page.evaluate(read, text) == {
            "readings": readings,
            "percent_sign": "%" in text,
            "final_zero": False,
        }
    for text in ("80.00", "80,0 MPa", "8.0e1", "0.80", "80.0%"):
        assert page.evaluate(read, text)["final_zero"]
    for text in ("80", "8e10", "0.8", "1,000"):
        assert not page.evaluate(read, text)["final_zero"]


def test_a_phone_shows_the_whole_of_the_longest_title(new_page):
    page = new_page(**PHONE)
    page.goto("learn?quiz=999999999")
    title = page.get_by_role("heading", name="Quiz 999999999")
    assert title.evaluate("(title) => title.scrollWidth <= title.clientWidth")
