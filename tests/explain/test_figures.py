from datetime import datetime, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.explain.date_ticks import MOST_TICKS, date_ticks
from app.explain.figures import axis, date_labels, dots, figure
from app.export.static_figure import StaticFigure

EPOCH = datetime(1970, 1, 1)


def span_of(*moments):
    return tuple((datetime.fromisoformat(moment) - EPOCH) / timedelta(days=1) for moment in moments)


@pytest.mark.parametrize(
    ("first", "last", "labels"),
    [
        ("2024-03-03 09:00:01", "2024-03-03 09:00:35", ["09:00:10", "09:00:20", "09:00:30"]),
        ("2024-03-03 17:00", "2024-03-04 09:00", ["18:00", "2024-03-04", "06:00"]),
        ("2024-03-02 12:00", "2024-03-05 12:00", ["2024-03-03", "2024-03-04", "2024-03-05"]),
        ("2023-12-20", "2024-10-10", ["2024-01", "2024-04", "2024-07", "2024-10"]),
        ("1948-06-01", "1985-01-01", ["1950", "1960", "1970", "1980"]),
    ],
)
def test_date_ticks_suit_the_span(first, last, labels):
    assert list(date_ticks(span_of(first, last)).values()) == labels


@given(st.floats(-30_000, 60_000), st.floats(-4, 5))
def test_any_span_has_a_few_ticks_and_each_names_its_own_moment(low, power):
    ticks = date_ticks((low, low + 10**power))
    assert 1 <= len(ticks) <= MOST_TICKS + 1
    for days, label in ticks.items():
        assert low - 1e-9 <= days <= low + 10**power + 1e-9
        assert label in str(EPOCH + timedelta(seconds=round(days * 86_400)))


def test_an_axis_beyond_the_calendar_keeps_its_numbers():
    assert date_labels((0, 1e9)) == {}


@pytest.mark.parametrize(
    ("size", "style"), [(2e5, "none"), (0.002, "none"), (3e12, "power"), (3e-7, "power")]
)
def test_numbers_are_plain_unless_their_digits_are_hard_to_count(size, style):
    points = dots(np.array([0, -size]), [0, 1], "point", 5)
    layout = figure([points], axis("x"), axis("y", range=[0, size]))["layout"]
    assert layout["xaxis"]["exponentformat"] == layout["yaxis"]["exponentformat"] == style


def test_a_reports_figure_has_the_same_dates():
    span = span_of("2023-12-20", "2024-10-10")
    drawn = StaticFigure(figure([dots(span, [0, 1], "point", 5)], axis("day") | date_labels(span), axis("y")))
    assert [label for _, label in drawn.x.ticks()] == ["2024-01", "2024-04", "2024-07", "2024-10"]
