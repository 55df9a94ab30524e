"""Labels that look like quantities, and quantities that look like labels."""

import pytest


@pytest.mark.parametrize(
    ("cells", "expected", "unit"),
    [
        (["$750K", "$1.5M", "$2.1B", "$900"], [750e3, 1.5e6, 2.1e9, 900], "$"),
        (["£4.1m", "£1.2bn"], [4.1e6, 1.2e9], "£"),
        (["1,5 Mio. €", "2 Mrd. €"], [1.5e6, 2e9], "€"),
        (["12k", "1.5k"], [12e3, 1500], ""),
        (["950", "1.2K", "34K"], [950, 1200, 34e3], ""),
        (["3 million", "1.2 billion"], [3e6, 1.2e9], ""),
        (["300K", "310K"], [300, 310], "K"),
        (["300 K", "310", "320 K"], [300, 310, 320], "K"),
        (["0.5M", "1.0M"], [0.5, 1], "M"),
        (["5m", "12m"], [5, 12], "m"),
        (["5V", "10V"], [5, 10], "V"),
        (["0.5A", "1A"], [0.5, 1], "A"),
        (["1.2 kg", "750 g", "2 kg"], [1.2, 0.75, 2], "kg"),
        (
            ["1.2x10^-3", "2.5 × 10^4", "5.1×10⁻³", "3*10**2", "4·10^(-2)", "6 x 10-2"],
            [0.0012, 25e3, 0.0051, 300, 0.04, 0.06],
            "",
        ),
        (["1,2×10³", "10^-2"], [1200, 0.01], ""),
    ],
)
def test_a_quantity_is_read_at_its_full_size(column, cells, expected, unit):
    found, table = column(cells)
    assert (found.values, found.unit, table.questions) == (expected, unit, [])


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Well", ["1A", "2A", "1B", "2B"]),
        ("Class", ["7A", "7C", "8F", "9A"]),
        ("Sample", ["1A", "2A", "3A"]),
        ("Seat", ["12A", "14A", "14D"]),
        ("Timber", ["2x4", "2x10", "2x100"]),
    ],
)
def test_a_label_stays_text(column, name, cells):
    found, table = column(cells, name)
    assert (found.kind, found.values, table.questions) == ("text", cells, [])


def test_whole_amperes_are_asked_about_unless_the_header_has_the_unit(column):
    found, table = column(["1A", "2A", "4A"], "Current")
    assert (found.values, [question.chosen for question in table.questions]) == ([1, 2, 4], ["number"])
    found, table = column(["1A", "2A", "4A"], "I (A)")
    assert (found.values, table.questions) == ([1, 2, 4], [])


@pytest.mark.parametrize(
    "cells",
    [
        ["2.1 ± 0.1", "3.4±0.25", "5"],
        ["2,1 +/- 0,1", "3,4 +/- 0,25", "5"],
        ["(2.1 ± 0.1) cm", "3.4 ± 0.25 cm", "5 cm"],
        ["(21 ± 1)×10^-1", "(34 ± 2.5)e-1", "5"],
    ],
)
def test_uncertainties_get_a_column_that_is_not_plotted_first(column, cells):
    _, table = column(cells)
    found = {column.name: column.values for column in table.columns}
    assert found == {"a": [2.1, 3.4, 5], "a uncertainty": [0.1, 0.25, None], "b": [0, 1, 2]}
    assert (table.x, table.y) == (0, 2)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["0.4", "-9.99", "0.38"], [0.4, None, 0.38]),
        (["12", "-99", "15"], [12, None, 15]),
        (["999", "31", "999", "45"], [None, 31, None, 45]),
        (["-8.5", "-9.99", "-7.2"], [-8.5, -9.99, -7.2]),
        (["499", "999", "749"], [499, 999, 749]),
    ],
)
def test_nines_far_from_the_rest_are_a_code_for_missing(column, cells, expected):
    found, table = column(cells)
    assert (found.values, len(table.questions)) == (expected, None in expected)


def test_7c_may_be_a_class_unless_it_is_named_a_temperature(column):
    cells = ["7C", "8C", "10C"]
    assert column(cells, "Class", choices={0: "text"})[0].values == cells
    read, table = column(cells, "Temp")
    assert (read.values, table.questions) == ([7, 8, 10], [])


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["5mM", "50mM", "0.5M"], [5, 50, 500]),
        (["20 mT", "500 mT", "1.2 T"], [20, 500, 1200]),
        (["20 mK", "300 mK", "4 K"], [20, 300, 4000]),
        (["5 cm", "80 cm", "1.5 m"], [5, 80, 150]),
    ],
)
def test_a_letter_beside_its_own_metric_units_is_no_multiplier(column, cells, expected):
    assert column(cells)[0].values == expected


@pytest.mark.parametrize("cells", [["1.1 m ± 5.5 cm", "2 m ± 4 cm"], ["1.1 m ± 5%", "2 m ± 2%"]])
def test_an_uncertainty_is_brought_to_its_values_unit(column, cells):
    errors = column(cells)[1].columns[1]
    assert (errors.values, errors.unit) == (pytest.approx([0.055, 0.04]), "m")


@pytest.mark.parametrize(
    ("last_row", "expected"),
    [("3 ± 1,6 ± 0.3", 3), ("3 ± 1,n/a", 3), ("3 ± 1,6", None), ("3 ± 1,6 ± 0", None)],
)
def test_the_uncertainties_of_y_are_its_error_bars_unless_a_row_would_be_lost(read, last_row, expected):
    table = read(f"load,length\n1 ± 1,2.1 ± 0.1\n2 ± 1,4 ± 0.2\n{last_row}\n")
    assert (table.y, table.error_bars) == (2, expected)
