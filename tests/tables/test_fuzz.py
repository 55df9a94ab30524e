"""Random sheets. For a longer search, raise max_examples in tests/conftest.py."""

import csv
import io
from contextlib import suppress
from datetime import datetime

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from app.scene.schema import Scene
from app.scene.validate import check_whole
from app.stats.errors import InputError
from app.tables import import_table
from app.tables.columns.guess_columns import MISSING_CODES

AWKWARD_CELLS = [
    "", "", " ", "1", "2", "0", "-3.5", "1,234", "1.234", "2,5", "1e999", "1.", "(4)", "$5", "6%", "7 kg",
    "1 234", "NA", "-", "#", "# a", "x", "y", "Total", "Max", "(s)", "m", '"', '"a', "2019", "2020",
    "03/04/2026", "2026-13-45", "0001-01-01T00:00+09:00", "31/12/9999 23:59-01:00", "20260231", "Jan 26",
    "1:30", "9:99", "-999", "−1", "１", "date", "46023", "\x00", "\x0c", "é" * 300,
]  # fmt: skip
cells = st.sampled_from(AWKWARD_CELLS) | st.text("0123456789.,-+e/:' ()$", max_size=8) | st.text(max_size=3)
sheets = st.builds(
    lambda rows, separator: "\n".join(map(separator.join, rows)).encode(),
    st.lists(st.lists(cells, max_size=5), max_size=9),
    st.sampled_from([",", ";", "\t", " ", "  ", "|"]),
)


@given(sheets | st.binary(max_size=60))
def test_any_file_gives_a_valid_scene_or_a_refusal(data):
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


numbers = st.integers(-(10**7), 10**7).map(lambda cents: cents / 100).filter(lambda n: n not in MISSING_CODES)


@given(
    rows=st.lists(st.tuples(numbers, numbers, st.none() | numbers), min_size=3, max_size=12),
    separator=st.sampled_from(",;\t"),
    marks=st.sampled_from([("", "."), (",", "."), ("", ","), (".", ","), (" ", ",")]),
    above=st.lists(
        st.sampled_from([["Lab 3"], [], ["Operator", "Kim"], ["Rate", "100"], ["# v2.1"]]), max_size=3
    ),
    below=st.lists(st.sampled_from([[], ["Measured in 2026"], ["Mean", "3"]]), max_size=2),
    units=st.booleans(),
    gap=st.integers(0, 12),
    indent=st.integers(0, 2),
)
def test_a_table_is_found_whatever_surrounds_it(rows, separator, marks, above, below, units, gap, indent):
    def spell(value):
        return "" if value is None else f"{value:,.2f}".translate({ord(","): marks[0], ord("."): marks[1]})

    body = [[spell(value) for value in row] for row in rows]
    body.insert(gap, [])
    head = [["time", "speed", "load"], *[["s", "m/s", "kg"]] * units]
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(
        [""] * indent + row for row in above + head + body + below
    )
    found = {column.name: column.values for column in import_table(file.getvalue().encode()).columns}
    for name, expected in zip(head[0], zip(*rows, strict=True), strict=True):
        assert found.get(name, [None] * len(rows)) == list(expected)


def test_rows_in_even_steps_from_zero_are_not_taken_for_a_subtotal():
    table = import_table(("x,y\n" + "".join(f"{2 * row},{row % 13}\n" for row in range(30))).encode())
    assert (len(table.columns[0].values), table.questions) == (30, [])


def test_a_setting_is_no_header_above_a_table_whose_last_column_is_empty():
    table = import_table(b"Operator,Kim\ntime,speed,load\n1,5,\n2,7,\n3,8,\n")
    assert [column.name for column in table.columns] == ["time", "speed"]
