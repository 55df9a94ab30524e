"""Links, embeds and the address hold only the columns in use. The browser that made them keeps the rest."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.export.browser.test_share import link_of, share
from tests.support.driver import Sandbox
from tests.support.scenes import column, packed, unpacked

CLASS = {
    "version": 1, "title": "Class", "measured": True, "x": [2], "y": 3, "tab": "data",
    "source": "Read from Class.csv. Skipped the line “Ask secret@example.org”.",
    "columns": [
        column("secret name", ["secret Ann", "secret Bo", "secret Cy", "secret Di"]),
        column("secret email", [f"secret{row}@example.org" for row in range(4)]),
        column("height", [160, 170, 175, 182]),
        column("weight", [55, 68, 70, 81]),
    ],
    "changes": {
        "edited": [{"row": 0, "was": ["secret Anne", "secret@example.org", 160, 54]}],
        "deleted": [{"row": 4, "was": ["secret Ed", "secret4@example.org", 190, 90]}],
    },
}  # fmt: skip
NAMES = [one["name"] for one in CLASS["columns"]]


def contents(link):
    """All that the link's scene and lecture say."""
    found = re.findall(r"(?:v|steps)1=([\w-]+)", link)
    assert found
    return json.dumps([unpacked(text) for text in found])


def names(scene):
    return [one["name"] for one in scene["columns"]]


def test_the_link_and_the_embed_hold_the_other_columns_only_when_asked_to(sandbox):
    dialog = share(sandbox.open_file(CLASS))
    expect(dialog).to_contain_text("only the columns “height” and “weight”")
    shared = unpacked(link_of(dialog).partition("#v1=")[2])
    assert "tab" not in shared
    assert shared["changes"]["edited"] == [{"row": 0, "was": [160, 54]}]
    assert "secret" not in contents(link_of(dialog) + " " + dialog.locator("#share-snippet").input_value())

    dialog.get_by_role("checkbox", name="Also include “secret name”, “secret email”").check()
    expect(dialog).to_contain_text("every column")
    assert names(unpacked(link_of(dialog).partition("#v1=")[2])) == NAMES
    sandbox.page.keyboard.press("Escape")
    assert "secret" not in contents(link_of(share(sandbox)))


def test_a_name_that_was_typed_over_or_deleted_stays_out_of_the_link(sandbox, new_page):
    renamed = [column("student", ["S1", "S2", "S3", "S4"]), *CLASS["columns"][1:]]
    dialog = share(sandbox.open_file(CLASS | {"columns": renamed, "colour": 0}))
    expect(dialog).to_contain_text("with the original values of edited or deleted rows")
    assert "secret Ed" in json.dumps(sandbox.scene())
    assert "secret" not in contents(f"{sandbox.page.url} {link_of(dialog)}")
    reader = Sandbox(new_page())
    reader.page.goto(link_of(dialog))
    reader.page.get_by_role("button", name="Restore original").click()
    assert reader.points() == [(160, 54), (170, 68), (175, 70), (182, 81), (190, 90)]


def test_an_imported_files_source_note_stays_out_of_the_link(sandbox):
    text = b"Source: secret@example.org\n\nname,x,y\nsecret a,1,2\nsecret b,2,4\nsecret c,3,7\n"
    sandbox["import"].set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": text})
    expect(sandbox.page.locator("#scene-title")).to_have_text("a")
    assert "secret" in json.dumps(sandbox.scene())
    assert "secret" not in contents(f"{sandbox.page.url} {link_of(share(sandbox))}")


def test_the_address_opens_every_column_here_and_those_in_use_elsewhere(sandbox, new_page):
    page, whole = sandbox.page, sandbox.open_file(CLASS).scene()
    address = page.url
    assert "secret" not in contents(address)
    page.reload()
    assert sandbox.scene() == whole
    page.get_by_role("link", name="Simulate").click()
    expect(page).to_have_url(re.compile("run1="))
    assert "secret" not in contents(page.url)
    page.go_back()
    assert sandbox.scene() == whole

    other = Sandbox(new_page())
    other.page.goto(address)
    assert names(other.scene()) == ["height", "weight"]
    assert other["equation"].inner_text() == sandbox["equation"].inner_text()


@pytest.mark.parametrize(
    "link",
    [
        f"./#v1={packed(CLASS)}",
        f"simulate#v1={packed(CLASS)}",
        f"./?present#steps1={packed({'version': 1, 'steps': [{'scene': CLASS}]})}",
    ],
    ids=["scene", "simulate", "lecture"],
)
def test_a_link_with_every_column_opens_whole_and_leaves_the_address(new_page, link):
    page = new_page()
    page.goto(link)
    expect(page).to_have_url(re.compile("v1-kept="))
    if "steps1" in link:
        expect(page).to_have_url(re.compile("steps1-kept="))
        page.get_by_role("button", name="Steps").click()
        expect(page.locator("#lecture-link")).to_have_value(re.compile("steps1="))
        assert "secret" not in contents(page.locator("#lecture-link").input_value())
    assert "secret" not in contents(page.url)
    if "simulate" in link:
        page.get_by_role("link", name="Sandbox", exact=True).click()
    assert names(Sandbox(page).scene()) == NAMES


def test_an_unchanged_gallery_set_is_still_shared_by_its_name(sandbox):
    dialog = share(sandbox.choose("Palmer penguins"))
    assert unpacked(link_of(dialog).partition("#v1=")[2])["gallery"] == "penguins"
    expect(dialog).to_contain_text("built-in data set")
