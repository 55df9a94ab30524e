import pytest


@pytest.mark.parametrize(
    ("cells", "expected", "unit"),
    [
        (["1,234.5", "12", "1,234"], [1234.5, 12, 1234], ""),
        (["1.234,5", "12", "1.234"], [1234.5, 12, 1234], ""),
        (["1\u00a0234,5", "12 345"], [1234.5, 12345], ""),
        (["1'234.5", "12’345"], [1234.5, 12345], ""),
        (["12,34,567", "1,000"], [1234567, 1000], ""),
        (["0,125", "1,234"], [0.125, 1.234], ""),
        (["3,10E-02", "1,234E3"], [0.031, 1234], ""),
        (["0.5", "2,25", "1,234"], [0.5, 2.25, 1.234], ""),
        (["-.5", "+2.", "−3", "4-", "１２"], [-0.5, 2, -3, -4, 12], ""),
        (["$1,054.98 ", "($2.50)", "-$3", "$-4", "5"], [1054.98, -2.5, -3, -4, 5], "$"),
        (["2,50 €", "1.200,00 €"], [2.5, 1200], "€"),
        (["12%", "7.5 %"], [12, 7.5], "%"),
        (["5 kg", "6.5kg"], [5, 6.5], "kg"),
        (["0:01:30", "1:00:00.5"], [90, 3600.5], "s"),
        (["9:30 AM", "12:15 PM"], [570, 735], "min"),
    ],
)
def test_numbers_follow_the_convention_that_their_column_proves(column, cells, expected, unit):
    found, table = column(cells)
    assert (found.kind, found.values, found.unit, table.questions) == ("number", expected, unit, [])


@pytest.mark.parametrize(
    "mark", ["", "NA", "n/a", "NaN", "-", "***", "?", ".", "#DIV/0!", "#N/A", "null", "inf"]
)
def test_missing_marks_are_missing(column, mark):
    found, table = column(["1", mark, "3"])
    assert found.values == [1, None, 3]
    assert not mark or mark in table.notes[0]


@pytest.mark.parametrize("odd", ["about 2", "<0.5", "2 g", "1e101", "1e999", "10²", "1,2,3", "2026-01-01"])
def test_a_cell_unlike_the_rest_is_missing_and_named(column, odd):
    found, table = column(["1", odd, "3", "4"])
    assert found.values == [1, None, 3, 4]
    assert f"“{odd}” in line 3" in table.notes[-1]


def test_a_column_of_words_keeps_its_words_and_numbers_as_text(column):
    found, _ = column(["None", "Some", "NA", "007", "Lots"])
    assert (found.kind, found.values) == ("text", ["None", "Some", None, "007", "Lots"])


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["2026-01-31", "2026-02-01"], ["2026-01-31", "2026-02-01"]),
        (["31/01/2026", "01/02/2026"], ["2026-01-31", "2026-02-01"]),
        (["1/31/26", "2/1/26"], ["2026-01-31", "2026-02-01"]),
        (["31.01.2026", "1.2.2026"], ["2026-01-31", "2026-02-01"]),
        (["2026/1/31", "2026/2/1"], ["2026-01-31", "2026-02-01"]),
        (["31 Jan 2026", "1st February 2026"], ["2026-01-31", "2026-02-01"]),
        (["Saturday, January 31, 2026", "Feb 1, 2026"], ["2026-01-31", "2026-02-01"]),
        (["2026-01", "2026-02"], ["2026-01-01", "2026-02-01"]),
        (["1/31/2026 1:05 PM", "2/1/2026 12:00 AM"], ["2026-01-31T13:05:00", "2026-02-01T00:00:00"]),
        (
            ["2026-01-31T23:30:00-01:00", "2026-02-01T01:00:00Z"],
            ["2026-02-01T00:30:00", "2026-02-01T01:00:00"],
        ),
        (["2026-01-31", "2026-02-30", "2026-03-01"], ["2026-01-31", None, "2026-03-01"]),
    ],
)
def test_dates_follow_the_order_that_their_column_proves(column, cells, expected):
    found, table = column(cells)
    assert (found.kind, found.values, table.questions) == ("date", expected, [])


def test_one_late_cell_settles_the_order_of_all_the_dates(column):
    early = [f"{day}/{month}/2026" for month in range(1, 13) for day in range(1, 13)]
    found, table = column([*early, "13/12/2026"])
    assert (found.values[1], table.questions) == ("2026-01-02", [])


@pytest.mark.parametrize(
    ("cells", "readings"),
    [
        (["1,234", "12"], {"decimal-point": [1234, 12], "decimal-comma": [1.234, 12]}),
        (["1.234", "12"], {"decimal-point": [1.234, 12], "decimal-comma": [1234, 12]}),
        (["03/04/2026"], {"month-first": ["2026-03-04"], "day-first": ["2026-04-03"]}),
        (["20260304"], {"date": ["2026-03-04"], "number": [20260304]}),
        (["46023", "46024"], {"date": ["2026-01-01", "2026-01-02"], "number": [46023, 46024]}),
        (["3", "-999", "4"], {"missing": [3, None, 4], "number": [3, -999, 4]}),
        (["0:30", "1:15"], {"minutes": [30, 75], "hours": [30, 75]}),
    ],
)
def test_where_two_readings_fit_the_user_is_asked_and_obeyed(column, cells, readings):
    _, table = column(cells, name="Date or dose")
    (question,) = table.questions
    assert (question.column, question.chosen) == (0, next(iter(readings)))
    assert {option.key for option in question.options} == set(readings)
    assert any("Date or dose" in note and "ambiguous" in note for note in table.notes)
    for key, expected in readings.items():
        found, table = column(cells, name="Date or dose", choices={0: key})
        assert (found.values, table.questions[0].chosen) == (expected, key)


def test_the_other_columns_suggest_the_default_reading(values, read):
    assert values("a;b\n1,234;2,5\n5,678;3")["a"] == [1.234, 5.678]
    assert values("a;b\n1.234;2,5\n5.678;3")["a"] == [1234, 5678]
    assert read("a,b\n1.234,2\n5.678,3").questions == []


def test_the_default_date_order_keeps_the_rows_in_order_of_time(column):
    found, _ = column(["11/01/2026", "12/01/2026", "01/02/2026"])
    assert found.values == ["2026-01-11", "2026-01-12", "2026-02-01"]


def test_long_text_is_shortened_with_a_note_and_different_cells_stay_different(column):
    found, table = column(["a" * 600 + "1", "a" * 600 + "2", "b" * 500, "a" * 600 + "1"])
    first, second, whole, again = found.values
    assert first == again != second
    assert max(len(first), len(second)) <= 500
    assert whole == "b" * 500
    assert any("shortened" in note for note in table.notes)


@pytest.mark.parametrize("name", ["Extension (mm)", "Extension [mm]", "Extension\tb\nmm"])
def test_a_cell_may_repeat_the_headers_unit_but_not_give_another(read, name):
    header = f"{name}\ts" if "\n" in name else f"{name}\tb"
    table = read(f"{header}\n1.5\t1\n2.5\t2\n85.9 mm\t3\n9 cm\t4\n4.5\t5\n")
    assert table.columns[0].values == [1.5, 2.5, 85.9, None, 4.5]


@pytest.mark.parametrize(
    ("name", "cells", "short_name", "unit"),
    [
        ("Force (N)", ["1", "2"], "Force", "N"),
        ("a[m/s2]", ["1", "2"], "a", "m/s2"),
        ("Price ($)", ["$1", "$2"], "Price", "$"),
        ("Force (peak)", ["1", "2"], "", ""),
        ("Length (mm)", ["1 cm", "2 cm"], "", "cm"),
        ("Sex (M/F)", ["M", "F"], "", ""),
        ("b (min)", ["1", "2"], "", ""),
    ],
)
def test_a_unit_that_ends_a_name_is_the_columns_unit(column, name, cells, short_name, unit):
    found, _ = column(cells, name)
    assert (found.name, found.short_name, found.unit) == (name, short_name, unit)


@pytest.mark.parametrize(
    ("text", "axes"),
    [
        ("Trial,Mass,Force\n1,50,0.5\n2,100,1.1\n3,150,1.4", (1, 2)),
        ("Specimen no.,Mass,Force\n1,50,0.5\n2,100,1.1\n1,150,1.4", (1, 2)),
        ("Run,Rise,Force\n2,50,0.5\n4,100,1.1\n6,150,1.4", (0, 1)),
        ("Trial,Time\n1,50\n2,40\n3,35", (0, 1)),
    ],
)
def test_a_count_of_trials_is_plotted_only_for_want_of_measurements(read, text, axes):
    table = read(text)
    assert (table.x, table.y) == axes


@pytest.mark.parametrize("cells", [["1/4", "3/8", "1/2"], ["3 janv. 2024", "5 févr. 2024", "9 mars 2024"]])
def test_plotting_against_row_numbers_beside_unread_values_opens_the_preview(column, cells):
    _, table = column(cells, with_preview=True)
    assert table.preview.needs_review
    assert f"“a” was kept as text, because “{cells[0]}”" in table.notes[-1]


def test_plotting_against_row_numbers_beside_names_does_not_open_the_preview(column):
    _, table = column(["Ash", "Birch", "Elm"], with_preview=True)
    assert not table.preview.needs_review


def test_a_lone_column_of_numbers_is_plotted_by_its_groups(read):
    table = read("name,lead,site\na,8,old\nb,9,old\nc,7,old\nd,2,new\ne,4,new\nf,1,new\n")
    assert [table.columns[index].name for index in (table.x, table.y)] == ["site", "lead"]
