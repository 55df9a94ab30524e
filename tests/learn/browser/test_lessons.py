import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.learn import lesson_files
from tests.support.driver import DESKTOP, PHONE, Sandbox, accessibility_violations, scrolls_sideways

LESSONS = {name: lesson_files.load(path) for name, path in lesson_files.paths_by_name(None).items()}
KEY = "regression-sandbox.progress"
STORED = (Path(__file__).parents[1] / "progress_v1.json").read_text(encoding="utf-8")
BLOCK_STORAGE = (
    "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
)


class Student(Sandbox):
    def start(self, lesson, part=1):
        self.page.goto(f"learn?lesson={lesson}&part={part}")
        return self.settle()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def guess(self, option=0):
        self.page.locator("#prediction").get_by_role("radio").nth(option).check()
        self.button("Lock in my guess").click()
        return self.judged()

    def judged(self):
        expect(self.page.locator("#goals")).to_have_attribute("aria-busy", "false")
        return self.settle()

    def type_into(self, selector, value):
        self.page.locator(selector).fill(str(value))
        self.page.keyboard.press("Enter")

    def do(self, part):
        """The part's solution, with the pointer and the page's own controls."""
        start, solution, wanted = part.start(), part.solution, part.solution.scene
        points = list(zip(start.columns[start.x[0]].values, start.columns[start.y].values, strict=True))
        for point, x, y in solution.move:
            self.drag(points[point - 1], (x, y))
        for x, y in solution.add:
            self.click(x, y)
        for point in solution.exclude:
            self.click(*points[point - 1])
            self.button("Exclude").click()
        if "guess" in wanted:
            for here, there in zip(start.guess.handles, wanted["guess"]["handles"], strict=True):
                self.drag(here, there)
        if "y" in wanted:
            self.button("Swap x and y").click()
        elif "x" in wanted:
            for index in wanted["x"]:
                self.menu("Model").get_by_role("checkbox", name=start.columns[index].name, exact=True).check()
            self.page.keyboard.press("Escape")
        for setting, value in wanted.get("model", {}).items():
            self.menu("Model").locator(f"[data-setting='model.{setting}']").select_option(str(value))
            self.page.keyboard.press("Escape")
        if "options" in wanted:
            self.page.get_by_label("The rows are in time order").check()
        for field, value in wanted.get("query", {}).items():
            self.type_into(f"[data-{field}]", value[0] if field == "at" else value)


def stored(page):
    return json.loads(page.evaluate("(key) => localStorage.getItem(key)", KEY))


def with_storage(page, text):
    page.goto("learn")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.reload()
    return page


def in_sight(page, selector):
    box = page.locator(selector).bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= page.viewport_size["height"]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.journey
def test_a_lesson_can_be_completed_and_no_task_starts_done(new_page, name, device):
    student = Student(new_page(**device)).start(name)
    page = student.page
    for part in LESSONS[name].parts:
        expect(page.locator("#part-title")).to_have_text(part.title)
        assert not scrolls_sideways(page)
        student.guess()
        expect(student.button("See why")).to_be_hidden()
        assert page.locator(".goals li:not([data-met])").count() > 0
        assert all(in_sight(page, it) for it in ("#task", "#goals", "#stage", "#residual-plot", ".readouts"))
        student.do(part)
        student.button("See why").click()
        expect(page.locator("#explanation")).to_contain_text(
            "Right." if part.options[0].right else "Not quite."
        )
        assert not scrolls_sideways(page)
        page.locator("#next").click()
    page.goto("learn")
    expect(page.locator("[data-lesson][data-met]")).to_have_attribute("data-lesson", name)


def test_nothing_gives_the_answer_away_before_the_guess(new_page):
    student = Student(new_page()).start("scatter-and-r")
    page = student.page
    for selector in ("[data-testid=fit-line]", "#residual-plot", "#equation", "[data-testid=r]", "#goals"):
        expect(page.locator(selector)).to_be_hidden()
    student.drag((8.5, 11.7), (19, 1))
    student.button("Lock in my guess").click()
    expect(page.locator("#lesson")).to_have_attribute("data-step", "predict")
    student.guess()
    assert student.value("r") > 0.9


def test_a_wrong_means_is_named_and_undo_and_start_over_recover(new_page):
    student = Student(new_page()).start("scatter-and-r").guess()
    objection, r = student.page.locator("#objection"), student.value("r")
    x, y = student.points()[0]
    student.drag((x, y), (x, y + 1)).drag((8.5, 11.7), (19, 1))
    expect(objection).to_contain_text("you may move 1 point at most")
    assert student.value("r") < 0 and student.button("See why").is_hidden()
    student.button("Undo").click()
    expect(objection).to_be_empty()
    student.click(8.5, 11.7).drag((8.5, 11.7), (9, 10))
    student.button("Start over").click()
    assert student.judged().value("r") == r


def test_what_a_task_forbids_cannot_be_done_on_the_stage(new_page):
    student = Student(new_page()).start("least-squares", 2).guess()
    given, notices = student.points(), student.page.locator("#notices")
    student.drag(given[0], (10, 18))
    expect(notices).to_contain_text("stay where they are")
    student.click(*given[0])
    expect(student.button("Delete")).to_be_hidden()
    for key in ("ArrowUp", "Delete", "x"):
        student.page.keyboard.press(key)
    assert student.points() == given and not student.scene()["excluded"]
    assert student.click(3, 18).drag((3, 18), (5, 18)).points()[-1] == pytest.approx((5, 18), abs=0.1)
    student.page.keyboard.press("Delete")
    assert student.points() == given

    given = student.start("scatter-and-r").guess().points()
    student.click(19, 1).page.keyboard.press("a")
    expect(notices).to_contain_text("you may add no points")
    assert student.points() == given


def test_passing_through_the_goal_in_a_drag_does_not_count(new_page):
    student = Student(new_page()).start("scatter-and-r").guess()
    student.hold((8.5, 11.7), (19, 1))
    expect(student.page.locator(".goals [data-met]")).to_have_count(1)
    student.page.keyboard.press("Escape")
    student.page.mouse.up()
    expect(student.judged().button("See why")).to_be_hidden()


def test_a_part_can_be_done_with_the_keyboard_alone(new_page):
    student = Student(new_page()).start("leverage-and-influence", 3)
    page = student.page

    def tab_to(selector, key="Tab"):
        for _ in range(60):
            page.keyboard.press(key)
            if page.evaluate("(it) => document.activeElement.matches(it)", selector):
                return
        pytest.fail(f"{key} never reaches {selector}")

    tab_to("[name=guess]")
    page.keyboard.press("Space")
    tab_to("#prediction button.primary")
    page.keyboard.press("Enter")
    student.judged()
    tab_to("#focus-targets [aria-label*='Point 11']")
    page.keyboard.press("x")
    expect(student.button("See why")).to_be_visible()
    tab_to("#see-why", "Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#part-title")).to_be_focused()
    tab_to("#explanation .define")
    page.keyboard.press("Enter")
    expect(page.locator("#definition")).to_be_visible()


@pytest.mark.journey
def test_a_reload_keeps_the_guess_and_the_work_and_the_result_opens_in_the_sandbox(new_page):
    student = Student(new_page()).start("scatter-and-r").guess(2)
    student.drag((8.5, 11.7), (12, 8)).scene()
    r = student.value("r")
    student.page.reload()
    assert student.judged().value("r") == r
    student.drag((12, 8), (19, 1))
    r = student.value("r")
    student.button("See why").click()
    expect(student.page.locator("#explanation")).to_contain_text("Right.")
    student.page.get_by_role("link", name="Open in the sandbox").click()
    expect(student["clear"]).to_be_visible()
    assert student.settle().value("r") == r


def test_stored_progress_is_shown_resumed_and_reset_with_a_way_back(new_page):
    page = with_storage(new_page(), STORED)
    statuses = page.locator("[data-status]:not(:empty)")
    expect(statuses).to_have_text(["1 of 3", "Done", "2 of 3 right"])
    page.get_by_role("button", name="Reset progress").click()
    expect(statuses).to_have_count(0)
    assert stored(page) == {"version": 1, "parts": {}, "topics": {}}
    page.get_by_role("button", name="Undo").click()
    assert stored(page) == json.loads(STORED)
    page.get_by_role("link", name="Scatter and r").click()
    expect(page.locator("#task")).to_contain_text("the way down")


@pytest.mark.parametrize("text", ["{", "[]", '{"version": 1, "parts": {"calibration/1": 7}, "topics": 3}'])
def test_damaged_progress_is_started_afresh(new_page, text):
    student = Student(with_storage(new_page(), text)).start("calibration").guess(1)
    assert stored(student.page)["parts"] == {"calibration/1": {"guess": 1, "done": False}}


def test_progress_from_a_newer_release_is_left_alone(new_page):
    student = Student(with_storage(new_page(), '{"version": 2, "more": 1}')).start("calibration").guess()
    assert stored(student.page) == {"version": 2, "more": 1}


def test_blocked_storage_breaks_nothing(new_page):
    page = new_page()
    page.add_init_script(BLOCK_STORAGE)
    student = Student(page).start("calibration").guess()
    student.do(LESSONS["calibration"].parts[0])
    student.button("See why").click()
    page.goto("learn?quiz=1")
    page.get_by_role("radio").first.check()
    student.button("Check").click()
    expect(student.button("Next question")).to_be_visible()
    page.goto("learn")
    student.button("Reset progress").click()
    expect(page.locator("#storage-note")).to_contain_text("cannot be kept")


def test_a_task_is_judged_once_the_server_answers_again(new_page):
    student = Student(new_page(failing_requests=True)).start("scatter-and-r").guess()
    student.page.route("**/ui/learn/check", lambda route: route.abort())
    student.drag((8.5, 11.7), (19, 1))
    expect(student.page.locator("#objection")).to_contain_text("cannot be reached")
    student.page.unroute("**/ui/learn/check")
    expect(student.button("See why")).to_be_visible()


@pytest.mark.parametrize(("scheme", "device"), [("light", DESKTOP), ("dark", PHONE)], ids=["light", "dark"])
@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("scatter-and-r", 1),
        ("least-squares", 1),
        ("residual-plots", 3),
        ("inference", 3),
        ("calibration", 2),
        ("multiple-regression", 3),
    ],
)
def test_each_step_is_accessible(new_page, name, part, scheme, device):
    student = Student(new_page(color_scheme=scheme, **device)).start(name, part)
    page = student.page
    assert accessibility_violations(page) == []
    student.guess()
    page.get_by_text("Hint", exact=True).click()
    assert accessibility_violations(page) == []
    student.button("Show me").click()
    expect(student.button("See why")).to_be_visible()
    student.judged()
    assert accessibility_violations(page) == []
    student.button("See why").click()
    assert accessibility_violations(page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_contents_are_accessible_and_fit_a_phone(new_page, scheme):
    page = with_storage(new_page(color_scheme=scheme, failing_requests=True, **PHONE), STORED)
    page.goto("learn?lesson=nothing")
    expect(page.get_by_role("alert")).to_have_text(re.compile("no lesson"))
    assert accessibility_violations(page) == [] and not scrolls_sideways(page)
