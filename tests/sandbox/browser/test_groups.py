"""A second course's exercises from typing to answer, and the stage with groups. The F values are R's."""

import re

import pytest
from playwright.sync_api import expect

from tests.export.browser.test_share import contents, share
from tests.sandbox.browser.test_faults import HeldRequests, assert_stale
from tests.sandbox.browser.test_keys import cell, press, type_keys
from tests.support.driver import accessibility_violations, scrolls_sideways, touch, wait_for_paint
from tests.support.scenes import column, scene_of

DOSE = [1, 2, 3, 4] * 2
YIELD = [2.1, 2.9, 4.2, 4.8, 3.1, 6.2, 8.8, 12.1]
SOIL = ["clay"] * 4 + ["sand"] * 4
LINES = {
    "version": 1,
    "columns": [column("soil", SOIL), column("dose", DOSE), column("yield", YIELD)],
    "x": [0, 1],
    "y": 2,
    "interactions": [[0, 1]],
}
STRIPS = LINES | {"x": [0], "interactions": []}


def typed(sandbox, **columns):
    """x and y, and then a text column if there is one."""
    sandbox.open(scene_of([], [])).tab("Data")
    if "group" in columns:
        sandbox.page.locator("#add-text-column").click()
        type_keys(sandbox, "group\t")
    cell(sandbox, "x", 1).click()
    for row in zip(*columns.values(), strict=True):
        type_keys(sandbox, "\t".join(map(str, row)) + "\n")
    return sandbox.settle()


def tick(sandbox, name, ticked=True):
    sandbox.menu("Model").get_by_role("checkbox", name=name, exact=True).set_checked(ticked)
    return press(sandbox, "Escape")


def row(sandbox, index):
    return [one["values"][index] for one in sandbox.scene()["columns"]]


def point(sandbox, number):
    box = sandbox.page.get_by_role("button", name=f"Point {number}:").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.journey
def test_do_the_groups_differ_and_do_their_slopes(sandbox):
    typed(sandbox, x=DOSE, y=YIELD, group=SOIL)
    tick(tick(sandbox, "group"), "x", False)
    expect(sandbox.stage.locator("text.x")).to_have_text(["clay", "sand"])
    expect(sandbox["group-fits"]).to_contain_text(re.compile(r"clay\s*4\s*3.50.*sand\s*4\s*7.55", re.DOTALL))
    expect(sandbox.tab("Inference").get_by_test_id("joint-tests")).to_contain_text(
        "= 4.07 on 1 and 6 degrees"
    )

    tick(sandbox, "x")
    expect(sandbox["sentence"]).to_contain_text("parallel lines")
    sandbox.menu("Model").get_by_role("button", name="Keep this model").click()
    tick(sandbox, "x × group: a slope for each group")
    expect(sandbox["nested-test"]).to_contain_text("= 248.80 on 1 and 4 degrees")
    expect(sandbox["joint-tests"]).to_contain_text("evidence that the slope of y against x differs by group")
    assert accessibility_violations(sandbox.page) == []


def test_does_the_line_lack_fit(sandbox):
    typed(sandbox, x=[1, 1, 2, 2, 3, 3, 4, 4], y=[1.1, 0.9, 4.2, 3.9, 9.1, 8.7, 15.8, 16.3]).tab("Inference")
    expect(sandbox["lack-of-fit"]).to_contain_text("= 62.44 on 2 and 4 degrees")
    expect(sandbox["lack-of-fit"]).to_contain_text("are evidence that the line misses the means")
    sandbox.set_model("Shape", "quadratic")
    expect(sandbox["lack-of-fit"]).to_contain_text("do not show")
    expect(sandbox["joint-tests"]).to_contain_text("are evidence that y is curved against x")


def test_among_lines_a_point_is_dragged_added_and_given_a_group(sandbox):
    sandbox.open(LINES).drag((4, 4.8), (3.5, 3))
    assert row(sandbox, 3) == ["clay", pytest.approx(3.5, abs=0.02), pytest.approx(3, abs=0.05)]
    assert row(sandbox.click(2.5, 8.5), 8) == [
        "sand",
        pytest.approx(2.5, abs=0.05),
        pytest.approx(8.5, abs=0.1),
    ]
    sandbox.page.get_by_label("New points join").select_option("clay")
    assert row(sandbox.click(1.5, 10), 9)[0] == "clay"

    sandbox.click(1.5, 10).page.locator("#card").get_by_label("soil").fill("loam")
    press(sandbox, "Enter")
    expect(sandbox["sentence"]).to_contain_text("Each group needs at least 2 different values of dose")
    expect(sandbox.page.locator("#legend li")).to_have_text(["clay", "loam", "sand"])


def test_in_strips_the_keys_and_a_click_keep_to_the_groups(sandbox):
    sandbox.open(STRIPS).page.mouse.click(*point(sandbox, 1))
    soil, _, raised = row(press(sandbox, "ArrowUp", "ArrowRight", "ArrowRight"), 0)
    assert (soil, raised > YIELD[0]) == ("sand", True)
    assert row(sandbox.click(0.7, 10), 8) == ["clay", None, pytest.approx(10, abs=0.1)]
    sandbox.page.get_by_role("combobox", name="Plot").select_option(label="soil = sand")
    expect(sandbox.page.locator("#x-title")).to_have_text("soil = sand, less its mean")


def test_a_finger_drags_a_point_up_its_strip(phone):
    left, top = point(phone.open(STRIPS), 1)
    touch(phone, [(left, top)], [(left + 4, top - 30)], [(left + 6, phone.pixel(1, 9)[1])])
    assert row(phone, 0) == ["clay", 1, pytest.approx(9, abs=0.2)]
    assert not scrolls_sideways(phone.page)


@pytest.mark.parametrize(("scene", "role"), [(LINES, "line-0"), (STRIPS, "fit:not(.beyond)[d^=M]")])
def test_with_replies_held_back_the_groups_line_follows_the_drag(sandbox, scene, role):
    page = sandbox.open(scene).page
    line, start = sandbox.drawn(role).first, point(sandbox, 4)
    # One slow reply is what tells the page that it needs the preview.
    HeldRequests(page)
    sandbox.menu("Show").get_by_label("Residuals", exact=True).click()
    page.keyboard.press("Escape")
    page.mouse.click(*start)
    assert_stale(sandbox)
    page.unroute("**/ui/frame")
    before = sandbox.settle() and line.get_attribute("d")

    HeldRequests(page)
    page.mouse.down()
    page.mouse.move(start[0] - 40, start[1] - 120, steps=6)
    expect(line).not_to_have_attribute("d", before)
    assert_stale(sandbox)
    wait_for_paint(page)
    previewed = line.get_attribute("d")
    page.mouse.up()
    page.unroute("**/ui/frame")
    exact = sandbox.settle() and line.get_attribute("d")
    previewed, exact = ([float(n) for n in re.findall(r"-?[\d.]+", d)] for d in (previewed, exact))
    assert previewed == pytest.approx(exact, abs=1.5)


def test_a_figure_and_a_report_tell_the_groups_apart_without_colour(sandbox):
    dialog = share(sandbox.open(LINES))
    figure = contents(dialog, "Figure, SVG").decode()
    lines = re.findall(r'<path[^>]*class="group-\d line-\d"[^>]*>', figure)
    # Each line is on the stage and in the key.
    assert ['stroke-dasharray="10, 4"' in line for line in lines] == [False, True, False, True]
    report = contents(dialog, "Report").decode()
    assert "Do the slopes differ by soil?" in report
    assert "1.150 + 0.9400·dose" in report


def test_predictors_are_chosen_in_the_scatterplot_matrix(sandbox):
    others = [column(f"c{k}", [(row * (k + 2)) % 11 for row in range(8)]) for k in range(7)]
    page = sandbox.open(LINES | {"columns": LINES["columns"] + others, "x": [1], "interactions": []}).page
    sandbox.menu("Model").get_by_role("button", name="Scatterplot matrix").click()
    expect(sandbox["matrix"].locator("tr").first.locator("td").last).to_contain_text("0.684")
    page.get_by_text("Choose the columns to show").click()
    page.locator("#matrix-choice").get_by_label("c0").uncheck()
    page.locator("#matrix-choice").get_by_label("c6").check()
    sandbox["matrix"].get_by_role("checkbox", name="c6").check()
    assert accessibility_violations(page) == []
    assert press(sandbox, "Escape").scene()["x"] == [1, 9]
