"""Present and embed."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.driver import Sandbox, scrolls_sideways
from tests.support.scenes import scene_of

STORED = Path(__file__).parents[2] / "data"


@pytest.fixture
def lecture(new_page):
    lecture = Sandbox(new_page(viewport={"width": 1024, "height": 768})).open(query="?present")
    # A published site has its first numbers before Present's keys work.
    expect(lecture.stage).to_be_visible()
    return lecture


def at_step(lecture, step, total):
    expect(lecture.page.locator("#step-count")).to_have_text(f"{step} / {total}", timeout=60_000)
    return lecture.settle()


def test_the_groups_card_waits_for_its_tick_and_takes_no_height_from_the_stage(new_page):
    columns = [
        {"kind": "number", "name": "x", "values": [1, 2, 3, 4, 5, 6]},
        {"kind": "number", "name": "y", "values": [3, 8, 4, 10, 6, 12]},
        {"kind": "text", "name": "g", "values": list("ababab")},
    ]
    lecture = Sandbox(new_page(viewport={"width": 1024, "height": 768}))
    lecture.open({"version": 1, "columns": columns, "x": [0, 2]}, query="?present")
    expect(lecture["group-fits"]).to_be_hidden()
    height = lecture.stage.bounding_box()["height"]
    lecture.page.get_by_label("Card", exact=True).check()
    expect(lecture["group-fits"]).to_be_visible()
    assert lecture.stage.bounding_box()["height"] == height


def test_freeze_holds_the_line_and_reveal_leaves_the_old_line_with_both_numbers(lecture):
    line = lecture["fit-line"].get_attribute("d")
    lecture.page.keyboard.press("f")
    expect(lecture.page.locator("#frozen-badge")).to_be_visible()
    expect(lecture.page.locator("#summary")).not_to_contain_text("frozen")
    expect(lecture["residual-plot"]).to_be_hidden()
    lecture.drag((18, 17.4), (18, 2))
    expect(lecture["slope"]).to_have_text("0.7855")
    assert lecture["fit-line"].get_attribute("d") == line
    expect(lecture.drawn("influential")).to_have_count(0)

    lecture.page.get_by_role("button", name="Reveal").click()
    expect(lecture.page.locator("[data-readout=slope]")).to_contain_text(
        re.compile(r"−0\.1\d+\s*was 0\.7855")
    )
    expect(lecture.drawn("before")).to_have_attribute("d", line)
    expect(lecture.drawn("influential")).to_have_count(1)


@pytest.mark.journey
def test_the_outlier_lecture_runs_on_a_clicker_and_drags_at_every_step(lecture):
    lecture.page.get_by_role("button", name="Outlier lecture", exact=True).click()
    reveals = 0
    for step in range(1, 13):
        at_step(lecture, step, 13)
        if lecture.page.locator("#freeze").inner_text() == "Reveal":
            frozen = lecture["r"].inner_text()
            lecture.page.keyboard.press("PageDown")
            expect(lecture["r"]).not_to_have_text(frozen)
            reveals += 1
        if "influence_map" in lecture.scene()["layers"]:
            expect(lecture.page.locator("#map-key .ramp")).to_be_visible()
        x, y = lecture.points()[0]
        assert lecture.drag((x, y), (x, y + 5)).points()[0][1] > y + 4
        expect(lecture["residual-plot"]).to_be_in_viewport(ratio=1)
        lecture.page.keyboard.press("PageDown")
    assert reveals == 4
    # With no room, the class calls out its points and the instructor clicks them in.
    assert len(at_step(lecture, 13, 13).click(160, 160).click(180, 185).points()) == 2
    lecture.page.keyboard.press("PageUp")
    at_step(lecture, 12, 13).page.keyboard.press("?")
    expect(lecture.page.get_by_role("dialog", name="Shortcuts")).to_be_visible()


@pytest.mark.journey
def test_steps_are_captured_reordered_and_travel_as_a_link_and_a_file(lecture, new_page):
    page = lecture.page
    for caption in ("first", "<i>second</i>"):
        page.keyboard.press("c")
        page.keyboard.type(caption + "\n")
        page.keyboard.press("Escape")
        lecture.click(12, 3 if caption == "first" else 6)
    page.get_by_role("button", name="Steps").click()
    page.get_by_role("button", name="Move step 2 up").click()
    expect(page.get_by_label("Caption of step 1")).to_have_value("<i>second</i>")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save as a file").click()

    linked, filed = Sandbox(new_page()), Sandbox(new_page()).open()
    linked.page.goto(page.locator("#lecture-link").input_value())
    filed["import"].set_input_files(
        {"name": "l.json", "mimeType": "application/json", "buffer": saved.value.path().read_bytes()}
    )
    for other in (linked, filed):
        # On a published site, Python must start first.
        expect(other.page.locator("#lecture-caption")).to_have_text("<i>second</i>", timeout=60_000)
        assert len(other.points()) == 12
        other.page.keyboard.press("PageDown")
        assert len(at_step(other, 2, 2).points()) == 11
        other.page.reload()
        at_step(other, 2, 2)


def test_neither_the_map_s_key_nor_freezing_resizes_the_stage(lecture):
    box = lecture.stage.bounding_box()
    expect(lecture.show("Influence map").page.locator("#map-key .ramp")).to_be_in_viewport(ratio=1)
    assert lecture.stage.bounding_box() == box
    lecture.page.get_by_role("button", name="Freeze").click()
    expect(lecture.page.locator("#map-key")).to_be_hidden()
    assert lecture.stage.bounding_box() == box


def test_predict_stands_beside_the_stage_and_keeps_its_answer_back_while_frozen(lecture):
    lecture.page.get_by_role("checkbox", name="Predict", exact=True).check()
    lecture.page.locator("[data-at]").fill("10")
    expected = np.polyval(np.polyfit(*np.transpose(lecture.points()), 1), 10)
    expect(lecture["predicted"]).to_contain_text(f"{expected:.2f}")
    expect(lecture["predicted"]).to_be_in_viewport(ratio=1)
    lecture.page.get_by_role("button", name="Freeze").click()
    expect(lecture["predicted"]).to_be_hidden()


def test_a_notice_covers_no_button_of_the_bar(lecture):
    lecture.click(5, 15).scene()
    lecture.open(scene_of([1, 2, 3], [1, 3, 2]), "?present")
    notice = lecture.page.locator(".notice").first.bounding_box()
    assert notice["y"] + notice["height"] <= lecture.page.locator("#lecture-bar").bounding_box()["y"]


def test_a_stored_lecture_link_and_file_still_open(new_page):
    linked, filed = Sandbox(new_page()), Sandbox(new_page()).open()
    linked.page.goto((STORED / "lecture-1.link").read_text(encoding="utf-8").strip())
    filed["import"].set_input_files(STORED / "lecture-1.json")
    steps = json.loads((STORED / "lecture-1.json").read_text(encoding="utf-8"))["steps"]
    for lecture in (linked, filed):
        at_step(lecture, 1, 2).page.keyboard.press("PageDown")
        expect(lecture.page.locator("#lecture-caption")).to_have_text(steps[1]["caption"])
        expect(lecture.page.locator("#freeze")).to_have_text("Reveal")
        assert lecture.scene()["columns"][1]["values"] == steps[1]["scene"]["columns"][1]["values"]


@pytest.mark.journey
def test_present_is_entered_and_left_with_the_scene_kept(sandbox):
    mine = sandbox.click(12, 3).points()
    sandbox.page.get_by_role("button", name="Present").click()
    expect(sandbox.page).to_have_url(re.compile(r"\?present#"))
    sandbox.page.get_by_role("button", name="Exit").click()
    expect(sandbox.page.get_by_role("tab", name="Data")).to_be_visible()
    assert sandbox.points() == mine


@pytest.mark.parametrize("size", [(300, 260), (390, 500), (700, 450), (800, 900), (1100, 350), (1100, 600)])
def test_an_embed_fills_any_frame_and_lets_the_page_scroll(new_page, server, tmp_path, size):
    frame = f'<iframe src="{server.url}?embed" width="{size[0]}" height="{size[1]}"></iframe>'
    (tmp_path / "course.html").write_text(f'<body style="height: 4000px">{frame}', encoding="utf-8")
    page = new_page(viewport={"width": 1280, "height": 1000})
    page.goto((tmp_path / "course.html").as_uri())
    inner = page.frame_locator("iframe")
    expect(inner.get_by_test_id("slope")).to_have_text("3.198")
    expect(inner.get_by_role("navigation")).to_be_hidden()
    assert inner.locator("html").evaluate("e => [e.scrollWidth, e.scrollHeight]") == list(size)
    assert inner.get_by_test_id("stage").bounding_box()["height"] > 60
    inner.get_by_test_id("stage").hover()
    page.mouse.wheel(0, 1200)
    expect(page.locator("iframe")).not_to_be_in_viewport()
    assert not scrolls_sideways(page)


def test_a_reload_during_a_vote_stays_frozen(lecture):
    lecture.page.get_by_role("button", name="Outlier lecture", exact=True).click()
    r = at_step(lecture, 1, 13)["r"].inner_text()
    lecture.page.keyboard.press("PageDown")
    at_step(lecture, 2, 13).scene()
    lecture.page.reload()
    expect(lecture.page.locator("#freeze")).to_have_text("Reveal")
    expect(lecture["r"]).to_have_text(r)


def test_opening_a_lecture_file_can_be_undone(lecture):
    lecture.page.keyboard.press("c")
    lecture.page.keyboard.type("mine\n")
    lecture.page.keyboard.press("Escape")
    lecture["import"].set_input_files(STORED / "lecture-1.json")
    at_step(lecture, 1, 2).page.get_by_role("button", name="Steps").click()
    lecture.page.get_by_role("button", name="Undo change").click()
    expect(lecture.page.get_by_label("Caption of step 1")).to_have_value("mine")


@pytest.mark.parametrize("key", ["PageDown", "ArrowRight"])
def test_a_clicker_steps_on_from_a_select_without_changing_the_model(lecture, key):
    lecture.page.get_by_role("button", name="Outlier lecture", exact=True).click()
    shape = at_step(lecture, 1, 13).menu("Model").get_by_role("combobox", name="Shape")
    shape.select_option(label="quadratic")
    shape.press(key)
    expect(shape).to_be_hidden()
    assert at_step(lecture, 2, 13).scene()["model"]["degree"] == 1
