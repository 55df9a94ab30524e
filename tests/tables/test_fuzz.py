"""Random sheets. For a longer search, raise EXAMPLES.

These use `random`, because Hypothesis also draws on the constants of whichever modules are loaded. Its examples
would then depend on which other tests are in the run.
"""

import csv
import io
import random
from contextlib import suppress
from datetime import datetime

import msgspec

from app.scene.schema import Scene
from app.scene.validate import check_whole
from app.stats.errors import InputError
from app.tables import import_table
from app.tables.columns.guess_columns import MISSING_CODES

EXAMPLES = 200
AWKWARD_CELLS = [
    "", "", " ", "1", "2", "0", "-3.5", "1,234", "1.234", "2,5", "1e999", "1.", "(4)", "$5", "6%", "7 kg",
    "1 234", "NA", "-", "#", "# a", "x", "y", "Total", "Max", "(s)", "m", '"', '"a', "2019", "2020",
    "03/04/2026", "2026-13-45", "0001-01-01T00:00+09:00", "31/12/9999 23:59-01:00", "20260231", "Jan 26",
    "1:30", "9:99", "-999", "−1", "１", "date", "46023", "\x00", "\x0c", "é" * 300,
]  # fmt: skip


def random_cell(draw):
    digits = "".join(draw.choices("0123456789.,-+e/:' ()$", k=draw.randint(0, 8)))
    letters = "".join(chr(draw.randrange(draw.choice([128, 0xD800]))) for _ in range(draw.randint(0, 3)))
    return draw.choice([*draw.choices(AWKWARD_CELLS, k=3), digits, letters, str(draw.randint(0, 9))])


def random_file(draw):
    if draw.random() < 0.1:
        return draw.randbytes(draw.randint(0, 60))
    rows = [[random_cell(draw) for _ in range(draw.randint(0, 5))] for _ in range(draw.randint(0, 9))]
    return "\n".join(map(draw.choice([",", ";", "\t", " ", "  ", "|"]).join, rows)).encode()


def test_any_file_gives_a_valid_scene_or_a_refusal():
    for seed in range(EXAMPLES):
        data = random_file(random.Random(seed))
        with suppress(InputError):
            table = import_table(data)
            check_scene(table)
            for question in table.questions:
                for option in question.options:
                    check_scene(import_table(data, choices={question.column: option.key}))


def check_scene(table):
    columns = msgspec.json.decode(msgspec.json.encode(table))["columns"]
    for column in columns:
        column["name"] = column.pop("short_name") or column["name"]
        if column["kind"] == "date":
            column["values"] = [day and datetime.fromisoformat(day).toordinal() for day in column["values"]]
    scene = msgspec.convert({"version": 1, "columns": columns, "x": [table.x], "y": table.y}, Scene)
    assert table.x != table.y
    assert len({column.name for column in scene.columns}) == len(columns)
    # A scene that fails must fail the test, not pass as a refusal.
    try:
        check_whole(scene)
    except InputError as error:
        raise AssertionError(error) from error


def random_rows(draw):
    """With many zeros and repeats, which are what could pass for a summary."""
    pool = [0, *(draw.randint(-(10**size), 10**size) / 100 for size in draw.choices(range(2, 8), k=20))]
    pool = [number for number in pool if number not in MISSING_CODES][: draw.randint(8, 20)]
    return [
        [*draw.choices(pool, k=2), draw.choice([None, draw.choice(pool)])] for _ in range(draw.randint(3, 12))
    ]


def surrounded(rows, draw):
    """The rows as a CSV file, among titles, notes and empty rows and columns."""
    thousands, decimal = draw.choice([("", "."), (",", "."), ("", ","), (".", ","), (" ", ",")])
    marks = {ord(","): thousands, ord("."): decimal}
    body = [["" if value is None else f"{value:,.2f}".translate(marks) for value in row] for row in rows]
    body.insert(draw.randint(0, 12), [])
    above = draw.choices(
        [["Lab 3"], [], ["Operator", "Kim"], ["Rate", "100"], ["# v2.1"]], k=draw.randint(0, 3)
    )
    head = [["time", "speed", "load"], ["s", "m/s", "kg"]][: draw.randint(1, 2)]
    below = draw.choices([[], ["Measured in 2026"], ["Mean", "3"]], k=draw.randint(0, 2))
    indent = [""] * draw.randint(0, 2)
    file = io.StringIO()
    csv.writer(file, delimiter=draw.choice(",;\t")).writerows(
        indent + row for row in above + head + body + below
    )
    return file.getvalue().encode()


def test_a_table_is_found_whatever_surrounds_it():
    for seed in range(EXAMPLES):
        draw = random.Random(seed)
        rows = random_rows(draw)
        data = surrounded(rows, draw)
        found = {column.name: column.values for column in import_table(data).columns}
        for name, expected in zip(["time", "speed", "load"], zip(*rows, strict=True), strict=True):
            assert found.get(name, [None] * len(rows)) == list(expected), data


def test_rows_in_even_steps_from_zero_are_not_taken_for_a_subtotal():
    table = import_table(("x,y\n" + "".join(f"{2 * row},{row % 13}\n" for row in range(30))).encode())
    assert (len(table.columns[0].values), table.questions) == (30, [])


def test_a_setting_is_no_header_above_a_table_whose_last_column_is_empty():
    table = import_table(b"Operator,Kim\ntime,speed,load\n1,5,\n2,7,\n3,8,\n")
    assert [column.name for column in table.columns] == ["time", "speed"]
