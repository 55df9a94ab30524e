"""A link that is opened while Python is still starting."""

import msgspec
import pytest
from playwright.sync_api import expect

from app.content import library
from app.publish.scene_defaults import scene_defaults
from tests.support.driver import Sandbox
from tests.support.published import hold_python_back
from tests.support.scenes import packed, scene_of

pytestmark = pytest.mark.published

X, Y = [2, 6, 10, 14], [3, 5, 11, 12]
FOUR = scene_of(X, Y, view={"x": [0, 20], "y": [0, 20]})
COMPLETE = """async ([links, shapes]) => {
  const { completed } = await import(new URL("linked-scene.js", document.getElementById("boot").src));
  return links.map((stored) => completed(stored, shapes));
}"""


def booted(page):
    expect(page.locator("html")).to_have_attribute("data-booted", "")


def test_its_points_can_be_dragged_and_added_and_a_reload_keeps_them(new_page, client):
    sandbox = Sandbox(new_page(failing_requests=True))
    page, release = sandbox.page, hold_python_back(sandbox.page)
    page.goto(f"index.html#v1={packed(FOUR)}")
    booted(page)
    sandbox.hold((14, 12), (14, 2))
    page.mouse.up()
    page.reload()
    booted(page)
    page.mouse.click(*sandbox.pixel(18, 18))
    expect(sandbox["slope"]).to_have_text("—")
    expect(page.locator("#python-status")).to_contain_text("MB")

    release()
    x, y = zip(*sandbox.points(), strict=True)
    assert x == pytest.approx([*X, 18], abs=0.2) and y == pytest.approx([3, 5, 11, 2, 18], abs=0.2)
    slope = client.post("/api/fit", json={"x": x, "y": y}).json["slope"]
    assert sandbox.value("slope") == pytest.approx(slope, rel=1e-3)
    page.locator("#undo").click()
    assert len(sandbox.points()) == 4


def test_the_page_completes_a_shared_scene_as_python_does(new_page, client):
    scenes = [
        msgspec.to_builtins(library.scene(collection, name))
        for collection in ("scenarios", "examples")
        for name in library.names(collection)
    ]
    scenes.append(
        FOUR | {"ghost": {"x": [0], "model": {}}, "guess": {"handles": [[1, 2], [3, 4]]}, "exercise": {}}
    )
    links = [client.post("/ui/short-scene", json=scene).json["stored"] for scene in scenes]
    page = new_page()
    hold_python_back(page)
    page.goto("./")
    expected = [client.post("/ui/scene", json=stored).json for stored in links]
    assert page.evaluate(COMPLETE, [links, scene_defaults()]) == expected


def test_a_gallery_data_set_shows_its_points_and_the_titles_follow_its_axes(new_page, client):
    link = {"version": 1, "gallery": "stopping-distances"}
    scene = client.post("/ui/scene", json=link).json
    x_title, y_title = client.post("/ui/frame", json=scene).json["titles"]
    page = new_page()
    hold_python_back(page)
    page.goto(f"index.html#v1={packed(link)}")
    expect(page.locator("#scene-title")).to_have_text(scene["title"])
    expect(page.locator("#x-title, #y-title")).to_have_text([y_title, x_title])
    page.get_by_role("button", name="Swap x and y").click()
    expect(page.locator("#x-title, #y-title")).to_have_text([x_title, y_title])
    page.locator("#tab-data").click()
    cell = page.locator('#data-table [data-row="0"] [data-column="1"]')
    expect(cell).to_have_value(f"{scene['columns'][1]['values'][0]:g}")


def test_the_sandboxs_buttons_wait_for_a_link_whose_data_set_could_not_be_fetched(new_page):
    sandbox = Sandbox(new_page(failing_requests=True))
    page, release = sandbox.page, hold_python_back(sandbox.page)
    page.route("**/gallery/*", lambda route: route.abort())
    page.goto(f"index.html#v1={packed({'version': 1, 'gallery': 'stopping-distances'})}")
    for waiting in ("[data-opens=share]", "#present", "#more"):
        expect(page.locator(waiting).first).to_have_js_property("inert", True)
    expect(page.locator("#python-status")).to_contain_text("MB")
    release()
    assert len(sandbox.points()) == 50
    expect(page.locator("button[inert]")).to_have_count(0)


@pytest.mark.parametrize("fault", [{"y": 7}, {"colr": 0}], ids=["cannot be drawn", "can be drawn"])
def test_a_bad_one_gets_the_servers_message(new_page, client, fault):
    page = new_page(failing_requests=True)
    page.goto(f"index.html#v1={packed(FOUR | fault)}")
    reason = client.post("/ui/scene", json=FOUR | fault).json["error"]["message"]
    expect(page.get_by_text(f"This link cannot be opened. {reason}")).to_be_visible()
    expect(Sandbox(page).settle()["slope"]).to_have_text("3.198")
