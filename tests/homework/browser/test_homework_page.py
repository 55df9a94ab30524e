import msgspec
import pytest
from playwright.sync_api import expect

from app.content import library
from app.homework.formats import FORMATS
from app.homework.order import Order
from app.homework.question_set import ALL_TOPICS, QuestionSet
from tests.support.course_systems import read_canvas
from tests.support.driver import PHONE, Sandbox, accessibility_violations, scrolls_sideways

INFLUENTIAL = library.find("scenarios/influential")


def go_to_homework(page):
    page.get_by_role("link", name="Learn", exact=True).click()
    page.get_by_role("link", name="Set homework").click()
    expect(page.locator("#paper .item").first).to_be_visible(timeout=60_000)


def downloaded(page, label):
    with page.expect_download(timeout=60_000) as saved:
        page.get_by_role("button", name=label).press("Enter")
    expect(page.locator("#next-step")).to_contain_text(f"Saved as {saved.value.suggested_filename}")
    return saved.value.path().read_bytes()


@pytest.mark.journey
def test_homework_on_the_sandboxs_scene_downloads_as_the_command_writes_it(new_page):
    page = new_page()
    Sandbox(page).open(msgspec.to_builtins(INFLUENTIAL))
    go_to_homework(page)
    for tick in page.locator("[name=topic]").all():
        tick.check()
    page.get_by_label("Title").fill("Week <7>")
    page.get_by_label("Versions").fill("3")
    page.get_by_label("Seed").fill("12")
    page.locator("#version").select_option("3")
    page.get_by_label("Answers").check()
    work = QuestionSet(Order(topics=ALL_TOPICS, versions=3, seed=12, title="Week <7>", scene=INFLUENTIAL))
    expect(page.locator("#paper .answer").last).to_contain_text(work.version(3)[-1].question.explanation)
    assert accessibility_violations(page) == []
    for label, name in {"Moodle": "moodle", "Papers to print": "papers", "Answer key": "key"}.items():
        assert downloaded(page, label) == FORMATS[name].write(work)
    assert [len(group) for group in read_canvas(downloaded(page, "Canvas")).values()] == [3] * len(ALL_TOPICS)


def test_the_choices_outlast_a_visit_to_the_sandbox_whose_scene_may_be_unsuitable(new_page):
    page = new_page(color_scheme="dark", **PHONE)
    page.goto("homework")
    page.get_by_label("Read an ANOVA table").check()
    page.get_by_label("Match the residual plot").check()
    seed = page.get_by_label("Seed").input_value()
    Sandbox(page).open(msgspec.to_builtins(library.find("examples/three-predictors")))
    go_to_homework(page)
    expect(page.locator("#own-reason")).to_contain_text("need one predictor")
    expect(page.get_by_label("A prediction", exact=True)).to_be_disabled()
    expect(page.get_by_label("Seed")).to_have_value(seed)
    expect(page.locator("#paper [data-topic=anova]")).to_be_visible()
    assert accessibility_violations(page) == [] and not scrolls_sideways(page)


def test_a_bad_number_of_versions_is_named_and_no_old_paper_stays(new_page):
    page = new_page()
    page.goto("homework")
    expect(page.locator("#paper .item")).to_have_count(5)
    page.get_by_label("Versions").fill("201")
    expect(page.locator("#paper")).to_have_text("Versions must be a whole number from 1 to 200.")
    page.get_by_role("button", name="Moodle").click()
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 200")
