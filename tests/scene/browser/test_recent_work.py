"""Whatever replaces a scene or a lecture can be taken back: after a reload, Back, or a visit to another place."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.driver import DESKTOP, PHONE, Sandbox, accessibility_violations, scrolls_sideways
from tests.support.scenes import CONCRETE, cloud, packed, scene_of

MINE = scene_of(*CONCRETE, title="Mine")
LECTURE = {"version": 1, "title": "Week 3", "steps": [{"caption": "Look", "scene": MINE}]}
EVERYTHING_STORED = """async () => {
    const answer = (request) => new Promise((done) => { request.onsuccess = () => done(request.result) });
    const found = [];
    for (const { name } of await indexedDB.databases()) {
        const database = await answer(indexedDB.open(name));
        for (const store of database.objectStoreNames)
            found.push(await answer(database.transaction(store).objectStore(store).getAll()));
    }
    return JSON.stringify(found, (_, value) => (value instanceof Blob ? "a Blob" : value));
}"""


def recent(sandbox):
    menu = sandbox.menu("Enter my data")
    expect(menu.locator("#recent-note")).not_to_be_empty()
    return menu.get_by_role("listitem")


def reopen(sandbox, words):
    recent(sandbox).filter(has_text=words).get_by_role("button").first.click()


def visit(page, *places):
    for place in places:
        with page.expect_navigation():
            page.get_by_role("banner").get_by_role("link", name=place, exact=True).click()


def test_a_file_opens_in_two_presses(sandbox):
    with sandbox.page.expect_file_chooser() as chooser:
        sandbox.menu("Enter my data").get_by_role("button", name="Choose a file").click()
    chooser.value.set_files({"name": "a.csv", "mimeType": "text/csv", "buffer": b"x,y\n1,2\n2,4\n3,7\n"})
    expect(sandbox.page.locator("#scene-title")).to_have_text("a")


@pytest.mark.parametrize(
    "replace",
    [
        lambda sandbox: sandbox.open_file(MINE),
        lambda sandbox: sandbox.choose("Palmer penguins"),
        lambda sandbox: sandbox["clear"].click(),
        lambda sandbox: sandbox.page.goto(f"./#v1={packed(MINE)}"),
        lambda sandbox: sandbox.open(MINE),
    ],
    ids=["file", "library", "clear", "pasted link", "followed link"],
)
def test_replaced_points_are_announced_and_come_back_after_a_reload(sandbox, replace):
    mine = sandbox.click(5, 15).click(6, 18).points()
    replace(sandbox)
    expect(sandbox.page.locator("#notices")).to_contain_text("was replaced. It is kept under Enter my data.")
    assert sandbox.points() != mine
    sandbox.page.reload()
    reopen(sandbox.settle(), "13 rows")
    expect(sandbox.page.get_by_role("button", name="Undo")).to_be_enabled()
    assert sandbox.points() == mine


def test_browsing_the_library_lists_nothing_and_says_nothing(sandbox):
    sandbox.choose("Palmer penguins").show("Residuals").scene()
    sandbox.page.reload()
    sandbox.settle().choose("Blank").scene()
    expect(recent(sandbox)).to_have_count(0)
    expect(sandbox.page.locator("#notices")).to_be_empty()


def test_one_piece_of_work_has_one_line_through_edits_reloads_and_undo(sandbox):
    sandbox.click(5, 15).scene()
    sandbox.page.reload()
    sandbox.settle().click(6, 18).open_file(MINE)
    sandbox.page.get_by_role("button", name="Undo").click()
    sandbox.settle().click(8, 19).scene()
    expect(recent(sandbox)).to_have_text([re.compile("14 rows"), re.compile("Mine.*10 rows", re.DOTALL)])


def test_a_replaced_lecture_is_listed_and_opens(sandbox):
    page = sandbox.page
    page.goto(f"./?present#steps1={packed(LECTURE)}")
    expect(page.locator("#lecture-caption")).to_have_text("Look")
    sandbox.address()
    assert "Week 3" in page.evaluate(EVERYTHING_STORED)
    sandbox.open()
    reopen(sandbox, "Lecture: Week 3")
    expect(page.locator("#lecture-caption")).to_have_text("Look")
    expect(page.locator("body")).to_have_attribute("data-mode", "present")


def test_undoing_a_lectures_replacement_leaves_both_in_the_list(sandbox):
    page = sandbox.page
    page.goto(f"./?present#steps1={packed(LECTURE)}")
    expect(page.locator("#lecture-caption")).to_have_text("Look")
    page.goto(f"./?present#steps1={packed(LECTURE | {'title': 'Week 4'})}")
    expect(page.locator("#notices")).to_contain_text("Your lecture was replaced")
    page.get_by_role("button", name="Steps").click()
    page.get_by_role("button", name="Undo change").click()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Exit").click()
    expect(recent(sandbox).filter(has_text="Lecture: Week")).to_have_count(2)


@pytest.mark.parametrize("button", ["Remove grades", "Remove all"])
def test_removing_an_imported_table_removes_its_file(sandbox, button):
    text = b"name,x,y\nAnn,1,2\nBo,2,4\nCy,3,7\n"
    sandbox["import"].set_input_files({"name": "grades.csv", "mimeType": "text/csv", "buffer": text})
    expect(sandbox.page.locator("#scene-title")).to_have_text("grades")
    sandbox.address()
    expect(recent(sandbox)).to_have_count(1)
    assert '"name":"grades.csv"' in sandbox.page.evaluate(EVERYTHING_STORED)
    sandbox.page.get_by_role("button", name=button).click()
    expect(recent(sandbox)).to_have_count(0)
    assert not any(json.loads(sandbox.page.evaluate(EVERYTHING_STORED)))


def test_removed_work_leaves_nothing_in_the_browser_and_stays_removed(sandbox):
    sandbox.open_file(cloud(3000)).scene()
    sandbox.open_file(MINE).scene()
    assert "Cloud" in sandbox.page.evaluate(EVERYTHING_STORED)
    assert "a Blob" not in sandbox.page.evaluate(EVERYTHING_STORED)
    recent(sandbox).get_by_role("button", name="Remove Cloud").click()
    expect(recent(sandbox)).to_have_count(1)
    stored = sandbox.page.evaluate(EVERYTHING_STORED)
    assert "Cloud" not in stored
    assert str(cloud(3000)["columns"][0]["values"][0]) not in stored
    sandbox.page.get_by_role("button", name="Remove all").click()
    expect(recent(sandbox)).to_have_count(0)
    sandbox.page.reload()
    assert sandbox.points() == list(zip(*CONCRETE, strict=True))
    assert not any(json.loads(sandbox.page.evaluate(EVERYTHING_STORED)))


@pytest.mark.parametrize("options", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_list_is_accessible_and_keeps_titles_as_text(new_page, options):
    title = "<img src=x> " * 15 + "end"
    sandbox = Sandbox(new_page(**options)).open(MINE | {"title": title})
    sandbox.scene()
    expect(recent(sandbox)).to_contain_text(title)
    assert accessibility_violations(sandbox.page) == []
    assert not scrolls_sideways(sandbox.page)


@pytest.mark.journey
@pytest.mark.parametrize(
    "places",
    [["Learn", "Sandbox"], ["Learn", "Simulate", "Regression Sandbox"], ["Simulate", "Learn", "Sandbox"]],
    ids=", ".join,
)
def test_the_points_and_the_lecture_come_back_from_the_other_places(sandbox, places):
    page = sandbox.page
    page.goto(f"./?present#steps1={packed(LECTURE)}")
    expect(page.locator("#lecture-caption")).to_have_text("Look")
    page.get_by_role("button", name="Exit").click()
    page.mouse.click(*sandbox.settle().pixel(0.55, 48))
    visit(page, *places)
    assert len(sandbox.points()) == 11
    expect(page.locator("#notices")).to_be_empty()
    page.get_by_role("button", name="Present").click()
    expect(page.locator("#step-count")).to_have_text("1 / 1")


def test_a_bookmark_of_a_large_scene_opens_what_it_was_made_from(sandbox):
    scene = sandbox.open_file(cloud(3000)).scene()
    bookmark = sandbox.page.url
    assert "#v1=local." in bookmark
    for rows in range(3001, 3023):
        sandbox.open_file(cloud(rows) | {"title": f"Cloud of {rows}"}).address()
    later = Sandbox(sandbox.page.context.new_page())
    later.page.goto(bookmark)
    assert later.points() == list(zip(*(column["values"] for column in scene["columns"]), strict=True))


def test_what_the_first_release_stored_still_opens(sandbox):
    scene = sandbox.open(MINE).scene() | {"title": "From before"}
    sandbox.page.evaluate(
        """(json) => new Promise((done) => {
            const opening = indexedDB.open("regression-sandbox", 1);
            opening.onupgradeneeded = () => {
                const store = opening.result.createObjectStore("work");
                store.createIndex("saved", "saved");
                store.put({ saved: 1, json: new Blob([json]) }, "123-456");
            };
            opening.onsuccess = () => done();
        })""",
        json.dumps(scene),
    )
    sandbox.page.goto("about:blank")
    sandbox.page.goto("./#v1=local.123-456")
    assert sandbox.scene() == scene


@pytest.mark.parametrize("rows", [10, 6000, 100_000])
def test_a_reload_in_the_same_instant_keeps_the_last_edit(sandbox, rows):
    sandbox.open_file(cloud(rows) | {"selected": [0]}).address()
    with sandbox.page.expect_event("load"):
        sandbox.page.evaluate("document.querySelector('#delete').click(); location.reload()")
    assert [x for x, _ in sandbox.points()] == cloud(rows)["columns"][0]["values"][1:]


def test_a_browser_that_stores_nothing_says_so_until_the_address_holds_the_work(new_page):
    page = new_page()
    page.add_init_script("indexedDB.open = () => { throw new DOMException('No', 'SecurityError') }")
    sandbox = Sandbox(page).open().open_file(cloud(3000))
    expect(page.locator("#notices")).to_contain_text("A reload may lose it")
    sandbox.open_file(MINE)
    expect(page.locator("#notices")).to_be_empty()
    expect(sandbox.menu("Enter my data")).to_contain_text("will not keep recent work")
