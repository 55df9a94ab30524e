"""Whatever opens can be saved, opened again and exported, though it is more than one request may carry."""

import csv
import json
import re

from playwright.sync_api import expect

from app.limits import MAX_BYTES, MAX_SAVED_BYTES
from tests.support.driver import Sandbox
from tests.support.scenes import column, scene_of

ROWS, COLUMNS = 22_500, 200
PATIENCE_MS = 120_000


def cells_of(row):
    """Two full columns, and one more value in each row."""
    return [row, 3 * row + row % 7, *(1 if row % (COLUMNS - 2) == i else "" for i in range(COLUMNS - 2))]


def open_file(sandbox, path, title):
    sandbox["import"].set_input_files(path)
    expect(sandbox.page.locator("#scene-title")).to_have_text(title, timeout=PATIENCE_MS)
    return sandbox.settle()


def save(page, label):
    with page.expect_download(timeout=PATIENCE_MS) as download:
        page.get_by_role("button", name=label).click()
    path = download.value.path()
    return path.rename(path.with_suffix(".json"))


def test_a_wide_table_that_is_mostly_blank_saves_reopens_and_exports(sandbox, new_page, tmp_path):
    lines = [["x", "y", *(f"q{i}" for i in range(COLUMNS - 2))], *map(cells_of, range(ROWS))]
    (tmp_path / "wide.csv").write_text(
        "\n".join(",".join(map(str, line)) for line in lines), encoding="utf-8"
    )
    slope = open_file(sandbox, tmp_path / "wide.csv", "wide")["slope"].inner_text()
    sandbox.page.get_by_role("button", name="Share").click()
    file = save(sandbox.page, "Scene file")
    assert file.stat().st_size > MAX_BYTES
    expect(sandbox.page.locator("#share-status")).to_have_text("Saved as wide.sandbox.json.")

    again = open_file(Sandbox(new_page()).open(), file, "wide")
    again.page.get_by_role("button", name="Share").click()
    with save(again.page, "Table, CSV").open(encoding="utf-8-sig", newline="") as table:
        assert [row[1 : COLUMNS + 1] for row in csv.reader(table)] == [list(map(str, line)) for line in lines]
    assert f"{slope}x" in save(again.page, "Report").read_text(encoding="utf-8")
    assert "statsmodels" in save(again.page, "Python script").read_text(encoding="utf-8")


def test_a_lecture_stores_a_long_column_once_and_opens_whole(sandbox, new_page, tmp_path):
    scene = scene_of(range(ROWS), [row % 7 for row in range(ROWS)], title="Notes")
    scene["columns"] += [column(name, [name * 490] * ROWS) for name in "ab"]
    (tmp_path / "notes.json").write_text(json.dumps(scene), encoding="utf-8")
    page = open_file(sandbox, tmp_path / "notes.json", "Notes").page
    page.get_by_role("button", name="Present").click()
    page.get_by_role("button", name="Steps").click()
    for _ in range(3):
        page.get_by_role("button", name="Capture this scene").click()
    file = save(page, "Save as a file")
    assert MAX_BYTES < file.stat().st_size < 1.1 * (tmp_path / "notes.json").stat().st_size

    again = open_file(Sandbox(new_page()).open(), file, "Notes").page
    for number in (1, 2):
        expect(again.locator("#step-count")).to_have_text(f"{number} / 3")
        again.keyboard.press("PageDown")
    expect(again.locator("#step-count")).to_have_text("3 / 3")
    again.get_by_role("button", name="Share this scene").click()
    columns = json.loads(save(again, "Scene file").read_bytes())["columns"]
    assert [it["values"] for it in columns] == [it["values"] for it in scene["columns"]]


def with_third(values, **more):
    scene = scene_of([1, 2], [3, 4], **more)
    return scene | {"columns": [*scene["columns"], {"kind": "number", "name": "z", "values": values}]}


DAMAGED = [
    (with_third([1, "2"]), "Row 2 of z must be a number"),
    (with_third([1e101, 2]), "Row 1 of z must be a number within"),
    (with_third([1]), "same number of rows"),
    (with_third("12"), "expected a list"),
    (with_third([1, 2], excluded=[2]), "a row that it does not have"),
    (with_third([1, 2], changes={"deleted": [{"row": 0, "was": [1, 2, "a"]}]}), "An original value of z"),
    (scene_of(["a", "b" * 501], [1, 2]), "Row 2 of x must be text of 500"),
    (scene_of([1] * 100_001, [1] * 100_001), "limit of 100,000"),
    (
        {"version": 1, "steps": [{"scene": with_third([1, 2])}, {"scene": with_third([1, []])}]},
        "Step 2: Row 2",
    ),
    ({"version": 1, "steps": [{"scene": with_third({"step": 0, "column": 2})}]}, "Step 1: .*expected a list"),
    ({"version": 1, "steps": [None]}, "Step 1: "),
]


def test_a_damaged_or_oversized_file_is_refused_with_its_cause(new_page, tmp_path):
    sandbox = Sandbox(new_page(failing_requests=True)).open()
    points, notices = sandbox.points(), sandbox.page.locator("#notices")
    for number, (stored, cause) in enumerate(DAMAGED):
        (path := tmp_path / f"{number}.json").write_text(json.dumps(stored), encoding="utf-8")
        sandbox["import"].set_input_files(path)
        expect(notices).to_contain_text(re.compile(f"{path.name} was not opened.*{cause}"))
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(MAX_SAVED_BYTES + 1)
    sandbox["import"].set_input_files(tmp_path / "huge.json")
    expect(notices).to_contain_text("limit of 500 MB")
    assert sandbox.points() == points
