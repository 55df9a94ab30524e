"""Links, the scene file and the exports, from the Share dialog."""

import csv
import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts.harness import Server
from tests.export.cases import MARKUP, MODELS
from tests.support.driver import DESKTOP, PHONE, Sandbox, accessibility_violations, scrolls_sideways
from tests.support.scenes import CONCRETE, cloud, holds, packed, scene_of

STORED = Path(__file__).parents[2] / "data" / "stored"
SAMPLE = json.loads((STORED / "v1.sandbox.json").read_text(encoding="utf-8"))
LAYERED = scene_of(
    *CONCRETE, title="Concrete", excluded=[2], measured=True, layers=["confidence", "residuals"],
    changes={"edited": [{"row": 4, "was": [0.45, 14]}]}, view={"x": [0.3, 0.7], "y": [20, 60]},
)  # fmt: skip
SVG = "{http://www.w3.org/2000/svg}"


def share(sandbox):
    sandbox.page.get_by_role("button", name="Share").click()
    return sandbox.page.get_by_role("dialog", name="Share")


def link_of(dialog):
    expect(dialog.locator("#share-code img")).to_have_attribute("src", re.compile("^data:"))
    return dialog.get_by_label("A link to these points").input_value()


def saved(dialog, label):
    with dialog.page.expect_download() as download:
        dialog.get_by_role("button", name=label).click()
    return download.value


def contents(dialog, label):
    return saved(dialog, label).path().read_bytes()


def pasted(page):
    field = page.locator("#share").evaluate_handle(
        "(it) => it.appendChild(document.createElement('textarea'))"
    )
    field.as_element().press("ControlOrMeta+v")
    return field.as_element().input_value()


@pytest.mark.journey
def test_a_link_opens_the_same_points_model_view_and_layers_in_another_browser(sandbox, new_page):
    sandbox.click(5, 15).show("Residuals").set_model("Shape", "quadratic")
    sandbox.page.get_by_role("button", name="Zoom out").click()
    scene = sandbox.scene()
    other = Sandbox(new_page(**PHONE))
    other.page.goto(link_of(share(sandbox)))
    assert other.scene() == scene
    assert other.ranges() == sandbox.ranges()
    assert other["equation"].inner_text() == sandbox["equation"].inner_text()
    expect(other.drawn("residual")).to_have_count(1)


def test_the_stored_link_and_file_open_whole(sandbox, new_page):
    link = (STORED / "v1-link.txt").read_text(encoding="utf-8").strip()
    other = Sandbox(new_page())
    other.page.goto("./#" + link.partition("#")[2])
    for opened in (other.scene(), sandbox.open_file(SAMPLE).scene()):
        assert holds(opened, SAMPLE)


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        (f"v1={packed(LAYERED)[:-9]}", "cut short or damaged"),
        (f"v1={packed(scene_of([1, 2], [1]))}", "same number of rows"),
        (f"v2={packed(LAYERED)}", "newer release"),
        ("v1=local.1-2", "Ask for its file"),
    ],
    ids=["cut", "invalid", "newer", "kept elsewhere"],
)
def test_a_bad_link_gives_a_message_and_a_working_page(new_page, fragment, words):
    sandbox = Sandbox(new_page(failing_requests=True))
    sandbox.page.goto(f"./#{fragment}")
    expect(sandbox.page.locator("#notices")).to_contain_text(words)
    before = sandbox.settle().value("slope")
    assert sandbox.click(5, 18).value("slope") != before


def test_work_too_large_for_a_link_offers_the_file_and_survives_a_reload(sandbox):
    scene = cloud(3000)
    sandbox.open_file(scene)
    expect(sandbox.page).to_have_url(re.compile("v1=local"))
    sandbox.page.reload()
    dialog = share(sandbox.settle())
    expect(dialog.get_by_text("too large for a link")).to_be_visible()
    expect(dialog.get_by_role("button", name=re.compile("Copy|Enlarge"))).to_have_count(0)
    columns = json.loads(contents(dialog, "Scene file"))["columns"]
    assert [column["values"] for column in columns] == [column["values"] for column in scene["columns"]]


@pytest.mark.parametrize(("rows", "words"), [(50, "too dense to scan"), (300, "too long for a QR code")])
def test_a_long_link_says_what_its_code_can_do(sandbox, rows, words):
    expect(share(sandbox.open(cloud(rows))).get_by_text(words)).to_be_visible()


def test_a_loopback_link_says_that_it_opens_here_only(sandbox):
    expect(share(sandbox).get_by_text("opens on this computer only")).to_be_visible()


def test_links_use_the_rooms_address_when_the_room_is_served(new_page):
    with Server(SANDBOX_ROOM_URL="http://192.0.2.7:8000/") as server:
        dialog = share(Sandbox(new_page(base_url=server.url)).open())
        assert link_of(dialog).startswith("http://192.0.2.7:8000/#v1=")
        expect(dialog.get_by_text("opens on this computer only")).to_be_hidden()


def test_copy_works_without_the_clipboard_api(new_page):
    page = new_page()
    page.add_init_script("delete Navigator.prototype.clipboard")
    dialog = share(Sandbox(page).open())
    link = link_of(dialog)
    dialog.get_by_role("button", name="Copy link").click()
    expect(dialog.get_by_role("status")).to_have_text("Copied.")
    assert pasted(page) == link


@pytest.mark.journey
def test_the_snippet_embeds_the_scene_and_keeps_its_title_as_text(sandbox, new_page):
    slope = sandbox.open(LAYERED | {"title": f'">{MARKUP}'})["slope"].inner_text()
    dialog = share(sandbox)
    link_of(dialog)
    dialog.get_by_text("Embed it").click()
    dialog.get_by_role("button", name="Copy HTML").click()
    course = new_page()
    markup = f'<link rel="icon" href="data:,">{pasted(sandbox.page)}'
    course.route("**/course", lambda route: route.fulfill(content_type="text/html", body=markup))
    course.goto("course")
    expect(course.locator("body *")).to_have_count(1)
    expect(course.locator("iframe")).to_have_attribute("src", re.compile(r"/(index\.html)?\?embed#v1="))
    expect(course.frame_locator("iframe").get_by_test_id("slope")).to_have_text(slope)


def test_the_scene_file_saves_with_the_server_down_and_exports_recover(new_page):
    sandbox = Sandbox(new_page(failing_requests=True)).open(LAYERED)
    scene = sandbox.scene()
    sandbox.page.context.set_offline(True)
    dialog = share(sandbox)
    file = saved(dialog, "Scene file")
    assert (file.suggested_filename, json.loads(file.path().read_bytes())) == ("concrete.sandbox.json", scene)
    dialog.get_by_role("button", name="Table, CSV").click()
    expect(dialog.get_by_role("status")).to_contain_text("cannot be reached")
    sandbox.page.context.set_offline(False)
    rows = list(csv.DictReader(io.StringIO(contents(dialog, "Table, CSV").decode("utf-8-sig"))))
    assert (rows[2]["status"], rows[4]["original y"]) == ("excluded", "14")


def test_the_figure_has_what_is_on_the_stage(sandbox):
    equation = sandbox.open(LAYERED)["equation"].inner_text()
    figure = ElementTree.fromstring(contents(share(sandbox), "Figure, SVG"))
    words = {text.text for text in figure.iter(f"{SVG}text")}
    assert {"Concrete", equation, "x", "y", "residual", "Excluded", "Changed from the original"} <= words
    stage, residuals = figure.findall(f".//{SVG}svg")
    paths = {path.get("class"): path.get("d") for path in stage}
    assert {"fit", "confidence", "residual", "changed", "point excluded"} <= set(paths)
    assert paths["point"].count("M") == residuals.find("*[@class='point']").get("d").count("M") == 9
    left, top, radius = map(float, re.match(r"M(\S+) (\S+)a(\S+)", paths["point"]).groups())
    shares = [(left + radius) / float(stage.get("width")), 1 - top / float(stage.get("height"))]
    assert shares == pytest.approx([(0.35 - 0.3) / 0.4, (51.2 - 20) / 40], abs=1e-3)


@pytest.mark.parametrize("scene", [LAYERED, cloud(500)], ids=["points", "cloud"])
def test_the_figure_is_the_same_on_any_screen_and_leaves_the_stage_as_it_was(new_page, scene):
    figures = []
    for options in (DESKTOP, PHONE | {"color_scheme": "dark"}):
        sandbox = Sandbox(new_page(**options)).open(scene)
        line = sandbox["fit-line"].get_attribute("d")
        figures.append(contents(share(sandbox), "Figure, SVG"))
        assert sandbox["fit-line"].get_attribute("d") == line
    assert figures[0] == figures[1]


@pytest.mark.parametrize("scene", [LAYERED, cloud(500)], ids=["points", "cloud"])
def test_the_figure_shows_no_selection_and_the_stage_keeps_it(new_page, scene):
    figures = []
    for selected in ([], [2]):
        sandbox = Sandbox(new_page()).open(scene | {"selected": selected})
        figures.append(contents(share(sandbox), "Figure, SVG"))
    assert figures[0] == figures[1]
    expect(sandbox.page.locator("#legend")).to_contain_text("the selected point")


def test_the_figure_says_how_many_points_its_view_leaves_out(sandbox):
    sandbox.open(scene_of(*CONCRETE, view={"x": [0.3, 0.51], "y": [20, 60]}))
    assert b"Points outside this view: 3." in contents(share(sandbox), "Figure, SVG")


@pytest.mark.journey
def test_the_png_is_large_on_white_and_has_the_line(new_page):
    sandbox = Sandbox(new_page(color_scheme="dark")).open(LAYERED)
    image = Image.open(io.BytesIO(contents(share(sandbox), "Figure, PNG"))).convert("RGBA")
    assert image.width > 2000
    assert image.getpixel((0, 0)) == (255, 255, 255, 255)
    assert (np.asarray(image) == (0x0B, 0x63, 0xA8, 255)).all(axis=2).sum() > 10_000


@pytest.mark.journey
def test_the_report_opens_offline_with_its_figure(sandbox, new_page, tmp_path):
    equation = sandbox.open(LAYERED)["equation"].inner_text()
    saved(share(sandbox), "Report").save_as(tmp_path / "report.html")
    page = new_page(offline=True, color_scheme="dark", **PHONE)
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.get_by_test_id("equation")).to_have_text(equation)
    expect(page.get_by_role("img", name="y against x")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    assert accessibility_violations(page) == []
    assert not scrolls_sideways(page)


@pytest.mark.journey
def test_hostile_text_stays_text_in_the_page_the_plots_and_every_file(sandbox, new_page, tmp_path):
    sandbox.open(MODELS["hostile"] | {"title": f"../{MARKUP}\n.exe"})
    for tab in ("Data", "Influence", "Inference", "Diagnostics"):
        sandbox.tab(tab)
    expect(sandbox.page.locator("#panel-diagnostics .main-svg").first).to_be_visible()
    dialog = share(sandbox)
    figure = ElementTree.fromstring(contents(dialog, "Figure, SVG"))
    assert MARKUP in "".join(figure.itertext())
    for label, ending in [("PNG", "png"), ("Python script", "py"), ("R script", "R"), ("Report", "html")]:
        file = saved(dialog, label)
        assert file.suggested_filename == f"img-src-x-onerror-document-title-1-exe.{ending}"
    file.save_as(tmp_path / "report.html")
    report = new_page()
    report.goto((tmp_path / "report.html").as_uri())
    expect(report.get_by_role("heading", level=1)).to_contain_text(MARKUP)
    for page in (sandbox.page, report):
        expect(page.locator("img[src=x], b")).to_have_count(0)


@pytest.mark.parametrize("options", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_dialog_and_the_enlarged_code_are_accessible(new_page, options, theme):
    page = new_page(color_scheme=theme, **options)
    dialog = share(Sandbox(page).open())
    link_of(dialog)
    dialog.get_by_text("Embed it").click()
    assert accessibility_violations(page) == []
    assert dialog.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    enlarge = dialog.get_by_role("button", name="Enlarge")
    enlarge.click()
    code = page.get_by_role("dialog", name="QR code")
    expect(code).to_have_css("background-color", "rgb(255, 255, 255)")
    assert code.bounding_box()["height"] == page.viewport_size["height"]
    assert accessibility_violations(page) == []
    page.keyboard.press("Escape")
    expect(enlarge).to_be_focused()
