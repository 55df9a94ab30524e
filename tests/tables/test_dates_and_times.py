from datetime import date

import numpy as np
import pytest


@pytest.mark.parametrize(
    ("name", "cells", "expected", "unit"),
    [
        ("Time", ["23:59:30", "00:00:00", "00:00:30"], [86370, 86400, 86430], "s"),
        ("Time", ["23:58", "23:59", "0:02"], [1438, 1439, 1442], "min"),
        ("Time", ["00:02", "23:59", "23:58"], [1442, 1439, 1438], "min"),
        ("Time", ["10:00 PM", "11:30 p.m.", "1:00 AM"], [1320, 1410, 1500], "min"),
        (
            "Time",
            ["18:00", "0:00", "6:00", "12:00", "18:00", "0:00"],
            [1080, 1440, 1800, 2160, 2520, 2880],
            "min",
        ),
        ("Time", ["06:00:00", "22:00:00", "12:00:00"], [21600, 79200, 43200], "s"),
        ("time (mm:ss)", ["19:30", "23:15", "01:40"], [1170, 1395, 100], "s"),
        ("Pace [min:sec]", ["5:30", "6:15"], [330, 375], "s"),
        ("Sleep (h:mm)", ["0:45", "7:30"], [45, 450], "min"),
        ("Finish", ["23:10:00", "26:00:05", "101:00:00"], [83400, 93605, 363600], "s"),
        ("Finish", ["59:30", "1:02:10"], [3570, 3730], "s"),
        ("Swim", ["58.3", "59.9", "1:02.5"], [58.3, 59.9, 62.5], "s"),
        ("Lap (m:ss)", [":45", "52", "1:05"], [45, 52, 65], "s"),
        ("Run", ["1 day, 2:00:00", "5:00:00"], [93600, 18000], "s"),
        ("Film", ["1h 30m", "2h 5min", "45m"], [5400, 7500, 2700], "s"),
    ],
)
def test_times_keep_their_order_and_their_size(column, name, cells, expected, unit):
    found, table = column(cells, name)
    assert (found.values, found.unit, table.questions) == (expected, unit, [])


def test_bedtimes_on_both_sides_of_midnight_are_asked_about(column):
    found, table = column(["23:30", "00:15", "22:45", "01:00"], "Bedtime")
    assert (found.values, table.questions[0].chosen) == ([1410, 1455, 1365, 1500], "past-midnight")


def test_a_date_and_its_time_of_day_are_one_axis(read):
    table = read("Date,Time,Level\n2026-03-01,23:00,5\n2026-03-02,01:30,6\n2026-03-02,09:00,8")
    assert table.columns[table.x].values == [
        "2026-03-01T23:00:00",
        "2026-03-02T01:30:00",
        "2026-03-02T09:00:00",
    ]
    assert (table.columns[table.y].name, table.questions) == ("Level", [])


@pytest.mark.parametrize("name", ["Time", "Sunrise"])
def test_a_time_that_was_measured_is_not_joined_to_its_date(values, name):
    times = ["0:25:30", "0:24:10"] if name == "Time" else ["6:45:00", "6:43:10"]
    found = values(f"Date,{name},km\n2026-03-01,{times[0]},5\n2026-03-02,{times[1]},6")
    assert found["Date"] == ["2026-03-01", "2026-03-02"]


@pytest.mark.parametrize(
    ("name", "cells", "expected"),
    [
        ("a", ["Jan-24", "Feb-24", "Mar-24"], ["2024-01-01", "2024-02-01", "2024-03-01"]),
        ("a", ["Sep 98", "Sep 99"], ["1998-09-01", "1999-09-01"]),
        ("a", ["2003-04", "2003-05", "2004-05"], ["2003-04-01", "2003-05-01", "2004-05-01"]),
        ("a", ["1/15/65", "1/15/72"], ["1965-01-15", "1972-01-15"]),
        ("a", ["3/15/45", "7/21/10", "1/30/88"], ["1945-03-15", "2010-07-21", "1988-01-30"]),
        ("a", ["12/31/99", "1/31/00"], ["1999-12-31", "2000-01-31"]),
        ("a", ["1/15/20", "1/15/40", "1/15/60"], ["2020-01-15", "2040-01-15", "2060-01-15"]),
        ("a", ["15-Jan-65", "20-Feb-66"], ["1965-01-15", "1966-02-20"]),
        ("a", ["2020 Q1", "2020Q2", "2020-Q4"], ["2020-01-01", "2020-04-01", "2020-10-01"]),
        ("a", ["Q3 2019", "Q4-19", "1Q2020"], ["2019-07-01", "2019-10-01", "2020-01-01"]),
        ("a", ["2020M01", "2020M12"], ["2020-01-01", "2020-12-01"]),
        ("a", ["2020年1月5日", "2020年12月6日"], ["2020-01-05", "2020-12-06"]),
        (
            "a",
            ["2024/03/11 1:05:00 PM GMT+11", "2024/03/11 9:00:00 am GMT-5:30"],
            ["2024-03-11T02:05:00", "2024-03-11T14:30:00"],
        ),
        (
            "a",
            ["2024/03/11 1:05:00 PM EST", "2024/03/12 2:00:00 PM EST"],
            ["2024-03-11T13:05:00", "2024-03-12T14:00:00"],
        ),
        (
            "a",
            ["2024-03-11T01:02:03.250+0530", "2024-03-11 01:02:03Z"],
            ["2024-03-10T19:32:03.250", "2024-03-11T01:02:03.000"],
        ),
        ("Month", ["01/01/2024", "01/02/2024", "01/03/2024"], ["2024-01-01", "2024-02-01", "2024-03-01"]),
        ("Date (dd/mm/yyyy)", ["03/04/2026", "03/05/2026"], ["2026-04-03", "2026-05-03"]),
    ],
)
def test_dates_are_read_as_their_writer_meant(column, name, cells, expected):
    found, table = column(cells, name)
    assert (found.values, table.questions) == (expected, [])


@pytest.mark.parametrize(
    ("cells", "steps"),
    [
        (["Sep 10", "Sep 12", "Sep 18"], [2, 6]),
        (["28-Sep", "30-Sep", "3-Oct"], [2, 3]),
        (["December 30", "December 31", "January 2"], [1, 2]),
        (["Feb 28", "Feb 29", "Mar 1"], [1, 1]),
        (["9/28", "9/30", "10/3"], [2, 3]),
    ],
)
def test_days_without_a_year_are_days(column, cells, steps):
    found, table = column(cells, "Date")
    days = [date.fromisoformat(day).toordinal() for day in found.values]
    assert (np.diff(days).tolist(), table.questions) == (steps, [])


@pytest.mark.parametrize(
    "cells", [["1999-00", "2003-04"], ["1999/2000", "2003/2004"], ["1999–00", "2003–04"]]
)
def test_a_season_counts_by_its_first_year(column, cells):
    found, table = column(cells)
    assert (found.kind, found.values, table.questions) == ("number", [1999, 2003], [])


@pytest.mark.parametrize(
    "cells", [["7/10", "9/10"], ["1000-1999", "2000-2999"], ["Q1", "Q2"], ["Mark 12", "Mark 14"]]
)
def test_what_only_resembles_a_date_is_text(column, cells):
    found, _ = column(cells, "Score")
    assert (found.kind, found.values) == ("text", cells)


@pytest.mark.parametrize(("ending", "scale"), [("", 1), (":00", 60)])
def test_a_twelve_hour_clock_runs_on_past_noon_and_is_asked_about(column, ending, scale):
    times, table = column([time + ending for time in ("11:30", "12:15", "1:00", "1:45")])
    assert times.values == [minutes * scale for minutes in (690, 735, 780, 825)]
    assert [question.chosen for question in table.questions] == ["past-noon"]


@pytest.mark.parametrize(
    ("cells", "default", "as_written"),
    [
        (["0:20:00", "1:30:00", "25:10:00"], [20, 90, 1510], [1200, 5400, 90_600]),
        (["0:05:00", "0:10:00", "0:20:00"], [300, 600, 1200], [300, 600, 1200]),
    ],
)
def test_minutes_that_a_spreadsheet_may_have_taken_for_hours_are_asked_about(
    column, cells, default, as_written
):
    read, table = column(cells, "t (mm:ss)")
    assert (read.values, len(table.questions)) == (default, 1)
    assert column(cells, "t (mm:ss)", choices={0: "minutes"})[0].values == as_written


def test_a_time_beside_a_date_may_be_the_time_for_a_run(read):
    diary = "Date,Time,Miles\n2024-03-01,21:10,2.5\n2024-03-04,19:00,2.2\n2024-03-09,22:40,2.7\n"
    assert [question.chosen for question in read(diary).questions] == ["with-date"]
    dates, times, _ = read(diary, choices={1: "minutes"}).columns
    assert (dates.values[0], times.values) == ("2024-03-01", [1270, 1140, 1360])
    assert not read(diary.replace("19:00", "09:00")).questions
