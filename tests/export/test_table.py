import csv
import io

import numpy as np
import pytest
import statsmodels.api as sm

from tests.export.cases import DEGENERATE, HOSTILE, MODELS, X, Y, table
from tests.support.scenes import column, scene_of


@pytest.fixture
def columns_of(export):
    def read(scene):
        header, *rows = csv.reader(io.StringIO(export("csv", scene).removeprefix("\ufeff"), newline=""))
        assert len(set(header)) == len(header)
        assert all(len(row) == len(header) for row in rows)
        return {name: [row[i] for row in rows] for i, name in enumerate(header)}

    return read


def test_results_match_statsmodels_in_full_precision(columns_of):
    found = columns_of(scene_of(X, Y))
    fit = sm.OLS(Y, sm.add_constant(X)).fit()
    influence = fit.get_influence()
    expected = {
        "fitted": fit.fittedvalues,
        "residual": fit.resid,
        "leverage": influence.hat_matrix_diag,
        "standardized": influence.resid_studentized_internal,
        "studentized": influence.resid_studentized_external,
        "cooks_distance": influence.cooks_distance[0],
        "dffits": influence.dffits[0],
    }
    for name, values in expected.items():
        np.testing.assert_allclose(np.array(found[name], dtype=float), values, rtol=1e-10)


def test_numbers_read_back_exactly_and_negative_ones_stay_numbers(columns_of):
    values = [-3, 0.1 + 0.2, -1e-30, 1e22, 100, None]
    found = columns_of(scene_of(values, range(6)))["x"]
    assert [float(text) if text else None for text in found] == values
    assert found[0] == "-3"


def test_it_has_the_mark_and_line_ends_that_excel_expects(export):
    assert export("csv", scene_of([], [])).startswith("\ufeffrow,x,y,")
    assert export("csv", scene_of(X, Y)).count("\r\n") == len(X) + 1


def test_each_row_says_whether_it_is_in_the_fit(columns_of):
    found = columns_of(scene_of([1, 2, 3, 4, None, 6], [2, 4, 6, 8, 1, 20], excluded=[5]))
    assert found["status"] == ["in fit"] * 4 + ["incomplete", "excluded"]
    assert [float(found[name][5]) for name in ("fitted", "residual")] == pytest.approx([12, 8])
    assert found["leverage"][4:] == ["", ""]


def test_flags_are_named(columns_of):
    found = columns_of(scene_of([1, 2, 3, 4, 5, 6, 20], [1.1, 1.9, 3.2, 3.9, 5.1, 6, 2]))
    assert found["flags"] == [""] * 6 + ["high leverage + outlier + influential"]


def test_changed_rows_come_with_their_original_values(columns_of):
    changes = {"edited": [{"row": 0, "was": [1, 7]}], "added": [2], "deleted": [{"row": 1, "was": [9, -4]}]}
    found = columns_of(scene_of([1, 2, 3], [2, 5, 6], measured=True, changes=changes))
    assert found["change"] == ["edited", "", "added", "deleted"]
    assert found["y"] == ["2", "5", "6", ""]
    assert (found["original x"], found["original y"]) == (["1", "", "", "9"], ["7", "", "", "-4"])


def test_a_transformed_y_names_its_scale(columns_of):
    found = columns_of(scene_of([1, 2, 3], [10, 100, 1000], model={"y_transform": "log10"}))
    assert [float(text) for text in found["fitted log₁₀(y)"]] == pytest.approx([1, 2, 3])
    assert [float(text) for text in found["fitted y"]] == pytest.approx([10, 100, 1000])


def test_dates_are_iso(columns_of):
    days, times = (
        column("day", [0, 20_000, None, 1e9], kind="date"),
        column("time", [-0.5, 1, 2, 3], kind="date"),
    )
    found = columns_of(table(days, times, column("y", [1, 2, 3, 4])))
    assert found["day"] == ["1970-01-01", "2024-10-04", "", "1000000000"]
    assert found["time"][:2] == ["1969-12-31 12:00:00", "1970-01-02 00:00:00"]


def test_text_that_a_spreadsheet_would_run_gets_an_apostrophe_and_the_rest_is_untouched(columns_of):
    found = columns_of(MODELS["hostile"])["'=1+1"][: len(HOSTILE)]
    assert found == [f"'{text}" if text in ("=1+1", "-2+3", " @SUM(A1)") else text for text in HOSTILE]


@pytest.mark.parametrize("text", ["a;=1+1", "a\t=1+1"])
def test_text_with_another_separator_is_quoted(export, text):
    scene = table(column("x", [1]), column("note", [text], kind="text"), column("y", [2]))
    assert f',"{text}",' in export("csv", scene)


def test_empty_and_repeated_names_lose_no_column(columns_of):
    found = columns_of(table(column("", [1]), column("a", [2]), column("a", [3]), column("residual", [4])))
    assert [found[name] for name in ("column 1", "a", "a 2", "residual 2")] == [["1"], ["2"], ["3"], ["4"]]


def test_what_is_undefined_is_empty_and_has_its_reason(columns_of):
    found = columns_of(DEGENERATE["leverage 1"])
    assert found["cooks_distance"][3] == ""
    assert "leverage is 1" in found["why undefined"][3]
    assert "same x" in columns_of(DEGENERATE["one x"])["why undefined"][0]


@pytest.mark.parametrize("name", MODELS | DEGENERATE)
def test_every_scene_gives_every_row(columns_of, name):
    scene = (MODELS | DEGENERATE)[name]
    assert len(columns_of(scene)["row"]) == len(scene["columns"][0]["values"])
