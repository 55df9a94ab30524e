import gzip
import lzma

import pytest

from app.limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS

POINTS = {"x": [1.5, 2, 30], "y": [-2, 4.25, 6]}


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1.5,-2\n2,4.25\n30,6",
        "x, y\r\n1.5, -2\r\n2, 4.25\r\n30, 6\r\n",
        "x\ty\r1.5\t-2\r2\t4.25\r30\t6\r",
        "x,y\r\r\n1.5,-2\r\r\n2,4.25\r\r\n30,6\r\r\n",
        "x;y\n1,5;-2\n2;4,25\n30;6",
        "sep=;\nx;y;\n1,5;-2;\n2;4,25;\n30;6;\n;;\n",
        '"x","y"\n"1,5","-2"\n"2","4,25"\n"30","6"',
        "x y\n1,5 -2\n2 4,25\n30 6",
        "    x      y\n  1.5     -2\n    2   4.25\n   30      6",
        "x\ty\n1.5\t\t-2\n2 4.25\n30\t6",
        "# x y\n1.5 -2\n2 4.25\n30 6",
        "```\n| x | y |\n|---|--:|\n| 1.5 | -2 |\n| 2 | 4.25 |\n| 30 | 6 |\n```",
        '"x,y"\n"1.5,-2"\n"2,4.25"\n"30,6"',
    ],
)
def test_every_separator_and_line_ending_gives_the_same_points(values, text):
    assert values(text) == POINTS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_names_survive_their_encoding(values, encoding):
    assert list(values("Größe (µm)\tT (°C)\n1\t2\n3\t5\n".encode(encoding))) == ["Größe (µm)", "T (°C)"]


@pytest.mark.parametrize("rows", [3, 300])
@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Время", "Путь"], "cp1251"),
        (["身高", "体重"], "gb18030"),
        (["気温", "アイスの売上"], "cp932"),
        (["시간", "온도"], "cp949"),
        (["długość", "ciężar"], "cp1250"),
        (["año", "niños"], "cp1252"),
        (["Länge", "Höhe"], "cp1252"),
        (["Salary (£)", "Years"], "cp1252"),
    ],
)
def test_names_in_other_scripts_are_readable(values, names, encoding, rows):
    assert list(values((",".join(names) + "\n" + "1.5,2.25\n" * rows).encode(encoding))) == names


def test_pounds_in_a_windows_file_are_pounds(read):
    column = read("year,cost\n2001,£120\n2002,£135\n".encode("cp1252")).columns[1]
    assert (column.values, column.unit) == ([120, 135], "£")


def test_an_accent_far_down_a_long_file_is_read(values):
    assert values("x,y,who\n" + "1,2,Anne\n" * 30_000 + "3,4,Zoë\n")["who"][-1] == "Zoë"


def test_typed_coordinates_are_points(values):
    assert list(values("(1, 2)\n(3, 4.5)").values()) == [[1, 3], [2, 4.5]]


def test_a_number_in_a_label_does_not_make_spaces_the_separator(values):
    assert values("plot,x,y\nPlot 1,2,3\nPlot 2,4,5")["plot"] == ["Plot 1", "Plot 2"]


def test_aligned_text_keeps_spaced_labels_whole_and_places_cells_round_a_blank(values):
    text = """
Town       Rain  Sun
New Town   43.0  152
Ash        40.2  131
Elm              128
Oak        39.5  142"""
    assert values(text) == {
        "Town": ["New Town", "Ash", "Elm", "Oak"],
        "Rain": [43, 40.2, None, 39.5],
        "Sun": [152, 131, 128, 142],
    }


def test_lined_up_columns_may_be_one_space_apart_and_have_numbers_in_their_labels(values):
    text = """
 n        film kind  mins
 1  Long Night  old    95
 2     Tides 2  new   104
10 A & B Again  old    88"""
    assert values(text) == {
        "n": [1, 2, 10],
        "film": ["Long Night", "Tides 2", "A & B Again"],
        "kind": ["old", "new", "old"],
        "mins": [95, 104, 88],
    }


def test_a_few_commas_in_lined_up_text_do_not_make_it_a_csv(values):
    text = (
        "age  depth  source\n  1    2.5       3\n  2    3.5     4,6\n  3    4.0       5\n  4    5.5       7"
    )
    assert values(text)["depth"] == [2.5, 3.5, 4, 5.5]


def test_a_cell_wider_than_any_sampled_stays_in_its_column(values):
    rows = ["   n  num", *["   1  2.0"] * 400]
    rows[2] = "   2 10.0"
    assert values("\n".join(rows))["num"][:3] == [2, 10, 2]


def test_very_long_lines_keep_their_header(values):
    names = [f"v{index}" for index in range(80)]
    row = " ".join(["1.000000000000000000e+00"] * 80)
    assert list(values("\n".join([" ".join(names), row, row, row]))) == names


def test_single_spaces_keep_labels_and_units_together(values):
    assert values("town t (s) v (m/s)\nOld Mill Lane 1 2\nAsh 3 4\nNew Town 5 7") == {
        "town": ["Old Mill Lane", "Ash", "New Town"],
        "t (s)": [1, 3, 5],
        "v (m/s)": [2, 4, 7],
    }


def test_a_trailing_tab_does_not_split_names_at_their_spaces(values):
    assert list(values("#\tProbe 1\tProbe 2\n0\t2\t3\n1\t4\t5\t")) == ["#", "Probe 1", "Probe 2"]


def test_a_space_between_thousands_does_not_fill_an_empty_cell(values):
    assert values("a\tb\tc\n1\t1 000,5\t\n2\t3\t4") == {"a": [1, 2], "b": [1000.5, 3], "c": [None, 4]}


def test_a_quoted_cell_may_hold_a_line_break(values):
    assert values('x,y,remark\n1,2,"wet,\ncold"\n3,4,dry')["remark"] == ["wet,\ncold", "dry"]


def test_a_lone_column_is_plotted_against_row_numbers(read):
    table = read("mass\n1,5\n2,25\n4,5")
    assert table.columns[table.y].values == [1.5, 2.25, 4.5]
    assert table.columns[table.x].values == [1, 2, 3]
    assert "row numbers" in table.notes[-1]


def test_a_rare_row_shifted_by_a_comma_is_skipped_and_named(read):
    table = read("x,y\n" + "1,2\n" * 20 + "1,234,5\n")
    assert table.columns[1].values == [2] * 20
    assert "line 22" in table.notes[-1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("x,y\n", "No column of numbers"),
        ("name,town\nAnn,Ash\nBo,Elm", "No column of numbers"),
        ("x,y\n1,5,2,5\n2,5,3,5", "more than 2 cells in lines 2 and 3"),
        ("x,y\n1,2,5\n2,3,7", "more than 2 cells"),
        ('x,y,pipe\n1,2,"6\n3,4,5\n5,6,7"', "Line 2 .* quotation mark"),
        ("<Document>\n<Cells>\n0.1\n0.2\n</Cells>\n</Document>", "XML document.*export a CSV"),
        (b"<stata_dta><header><release>118</release>", "Stata.*export delimited"),
        (b"\x72\x02\x01\x00\x03\x00" + bytes(100), "Stata"),
        (b"$FL2@(#) IBM SPSS STATISTICS" + bytes(100), "SPSS.*CSV"),
        (gzip.compress(b"RDX3\nX\n" + bytes(100), mtime=0), "an R data file.*write.csv"),
        (gzip.compress(b"X\n\x00\x00\x00\x03" + bytes(100), mtime=0), "an R data file"),
        (lzma.compress(b"RDX3\nX\n"), "R data file"),
        (gzip.compress(str(list(range(99))).encode(), mtime=0), "an archive"),
        (b"%PDF-1.7\n1 0 obj", "a PDF"),
        (b"\x89PNG\r\n\x1a\n" + bytes(40), "an image"),
        (bytes(range(256)) * 4, "a binary file"),
        ("<html><table><tr><td>1</td></tr></table></html>", "web page"),
        ('[{"x": 1, "y": 2}, {"x": 2, "y": 3}]', "JSON"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(ValueError, match=cause):
        read(content)


def test_the_row_limit_counts_data_rows_only(read, refusal):
    text = "Title\nx,y\n" + "1,2\n" * MAX_ROWS
    assert len(read(text).columns[0].values) == MAX_ROWS
    assert "100,000 rows" in refusal(text + "3,4\n")


def test_the_other_limits_are_named(read, refusal):
    assert len(read((",".join(["1"] * MAX_COLUMNS) + "\n") * 3).columns) == MAX_COLUMNS
    assert "200 columns" in refusal((",".join(["1"] * (MAX_COLUMNS + 1)) + "\n") * 3)
    assert "5,200,000 cells" in refusal("1,2\n" * 20_000 + "," * 900 + "3\n")
    assert "20 MB" in refusal(b"1" * (MAX_BYTES + 1))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
def test_the_encoding_is_found_from_letters_far_down_a_long_file(values, encoding):
    text = "place,x,y\n" + "Oslo,1.25,2.5\n" * 30_000 + "Новосибирск,3,4\nЕкатеринбург,5,6\n" * 20
    assert values(text.encode(encoding))["place"][-1] == "Екатеринбург"


def test_apostrophes_are_quotation_marks_only_where_they_enclose_every_name(values):
    rows = "\n8.3\t'old town'\n0.9\t'Coeur d'Alene'\n"
    quoted = values("'lead'\t'site'" + rows)
    assert (quoted["lead"], quoted["site"]) == ([8.3, 0.9], ["old town", "Coeur d'Alene"])
    assert values("lead\tsite" + rows)["site"][0] == "'old town'"
