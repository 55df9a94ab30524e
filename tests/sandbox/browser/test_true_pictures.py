"""What is drawn and captioned stays true of awkward or edited data."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.scenes import packed, scene_of


@pytest.mark.parametrize(
    ("kind", "x"),
    [
        ("date", [19723, 19754, 19783]),
        ("number", [2022, 2023, 2024]),
        ("number", [1.7e12, 1.7e12 + 1e4, 1.7e12 + 2e4]),
    ],
    ids=["months", "years", "timestamps"],
)
def test_beat_the_line_stays_in_view_when_zero_is_far_from_the_data(sandbox, kind, x):
    scene, page = scene_of(x, [10, 14, 15]), sandbox.page
    scene["columns"][0]["kind"] = kind
    sandbox.open(scene).beat_the_line()
    page.locator("#bowl-marker").hover()
    marker, before = page.locator("#bowl-marker").bounding_box(), sandbox.scene()["guess"]["handles"]
    page.mouse.down()
    page.mouse.move(marker["x"] + 12, marker["y"] + 12)
    page.mouse.up()
    moves = np.subtract(sandbox.scene()["guess"]["handles"], before)
    assert 0 < np.abs(moves[:, 1]).max() < 0.1 * np.ptp(sandbox.ranges()[1])

    slope, intercept = np.polyfit(np.subtract(x, np.mean(x)), [10, 14, 15], 1)
    for name, value in (("height at mean x", intercept), ("slope", slope)):
        page.locator("#guess-fields").get_by_label(name).fill(f"{value:.6g}")
        page.keyboard.press("Enter")
    assert sandbox.settle().value("guess-sse") == sandbox.value("best-sse")


def test_an_excluded_residual_beyond_the_scale_is_an_arrow_with_a_key(sandbox):
    scene = scene_of([1, 2, 3, 4, 5], [1.1, 1.9, 3.1, 3.9, -9], excluded=[4])
    arrow = sandbox.open(scene)["residual-plot"].locator("path.excluded")
    expect(sandbox.page.locator("#legend")).to_contain_text("Residual off the scale")
    assert "a" not in arrow.get_attribute("d")
    sandbox.drag((5, -9), (5, 4.8))
    expect(sandbox.page.locator("#legend")).not_to_contain_text("off the scale")
    assert "a" in arrow.get_attribute("d")


def test_a_caption_stops_describing_points_that_have_moved_and_the_stage_stays_still(phone):
    note = phone.choose("A U with r = 0").page.locator("#scene-note")
    box, point = phone.stage.bounding_box(), phone.points()[0]
    phone.drag(point, (point[0], point[1] - 5))
    expect(note).to_have_text("(edited)")
    assert phone.stage.bounding_box() == box
    phone.page.keyboard.press("Control+Z")
    expect(note).to_contain_text("r is 0")


def test_a_dense_cloud_takes_its_colour_in_any_notation(sandbox):
    sandbox.page.evaluate("document.body.style.setProperty('--point', '#f00')")
    link = packed(scene_of(list(range(500)), [row % 9 for row in range(500)]))
    sandbox.page.evaluate("(link) => { location.hash = `v1=${link}` }", link)
    canvas = sandbox.stage.locator("canvas")
    expect(canvas).to_be_visible()
    first_inked = """(canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const alpha = data.findIndex((value, i) => i % 4 === 3 && value > 100);
      return [...data.slice(alpha - 3, alpha)];
    }"""
    assert canvas.evaluate(first_inked) == [255, 0, 0]


def test_fields_show_the_whole_of_a_date_with_its_time(sandbox):
    scene = scene_of([20000.5 + step / 8640 for step in range(5)], [20, 22, 21, 24, 23], selected=[1])
    scene["columns"][0]["kind"] = "date"
    scene["columns"][0]["name"] = "Time of reading"
    scene["columns"][1]["name"] = "Temperature"
    sandbox.open(scene).tab("Predict")
    for selector in ("#card-fields input", "input[data-at]"):
        field = sandbox.page.locator(selector).first
        assert field.input_value().startswith("2024-10-04 12:00:")
        assert field.evaluate("field => field.scrollWidth <= field.clientWidth")


def test_a_long_equation_wraps_between_its_terms(phone):
    y = [61.2, 63, 62.1, 65.5, 64, 58.3, 66, 68.1, 67.7, 67]
    terms = phone.open(scene_of(range(2015, 2025), y, model={"degree": 6}))["equation"].locator(".term")
    expect(terms).to_have_count(7)
    expect(terms.last).to_contain_text("(x − 2020)⁶")
    assert len({term.bounding_box()["height"] for term in terms.all()}) == 1
