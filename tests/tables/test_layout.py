import pytest

from app.limits import MAX_NAME

DATA = "1,2\n2,3\n3,5\n4,9\n"
POINTS = {"x": [1, 2, 3, 4], "y": [2, 3, 5, 9]}


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Spring lab\n\nx,y\n" + DATA, "line 1 (“Spring lab”) above"),
        ("Operator,Kim\nRate,100\nx,y\n" + DATA, "lines 1 and 2"),
        ("".join(f"Setting {n},{n}\n" for n in range(30)) + "\nx,y\n" + DATA, "lines 1 to 30"),
        ("By,Kim\nRate,100\nBy,Kim\nx,y\n" + DATA, "lines 1 to 3"),
        ("a,b\n7,7\n\nx,y\n" + DATA, "lines 1 and 2"),
        ("x,y\n" + DATA + "Source: our class, 2026", "line 6"),
        ("x,y\n" + DATA + "\nMean,4.75\nSD,3.1", "lines 7 and 8"),
        ("x,y\n" + DATA + ",19", "line 6"),
        ("x,y\n1,2\n2,3\nx,y\n3,5\n4,9", "line 4 (“x y”) among"),
        ("x,y\n1,2\n2,3\n#2.5,90\n3,5\n4,9", "line 4"),
        ("x,y\n1,2\n2,3\nchanged the battery\n3,5\n4,9", "line 4"),
    ],
)
def test_rows_that_are_not_data_are_skipped_and_named(read, values, text, skipped):
    assert values(text) == POINTS
    assert any(skipped in note for note in read(text).notes)


def test_a_clean_file_has_no_notes(read):
    table = read("x,y\n" + DATA)
    assert (table.notes, table.questions, table.sheets) == ([], [], [])


def test_empty_rows_and_columns_are_passed_over(values):
    assert values(",,,\n,x,,y\n,1,,2\n\n,2,,3\n,,,\n,3,,5\n,4,,9") == POINTS


def test_a_total_is_dropped_but_a_person_called_max_is_kept(values):
    assert values("who,a,b\nAl,1,2\nMax,4,4\nTotal,5,6")["who"] == ["Al", "Max"]
    assert values("who,a,b\nAl,1,2\nBo,3,4\nMin,1,2\nMax,3,4\nMean,2,3")["who"] == ["Al", "Bo"]
    assert values("who,a,b\nAl,1,2\nBo,2,2\nMax,4,4")["who"] == ["Al", "Bo", "Max"]


def test_words_in_a_data_row_do_not_start_a_new_table(values):
    assert values("who,a,b\nAl,1,2\nBo,ill,away\nCy,3,4\nDi,5,6")["a"] == [1, None, 3, 5]


def test_a_labelled_row_of_missing_marks_stays(values):
    assert values("who,a,b\nAl,1,2\nBo,NA,NA\nCy,3,4")["a"] == [1, None, 3]


@pytest.mark.parametrize("above", ["", "Rate,100\nGain,2\n"])
def test_columns_without_a_header_are_numbered(values, above):
    assert values(above + DATA) == {"Column 1": POINTS["x"], "Column 2": POINTS["y"]}


@pytest.mark.parametrize("row", ["s,m/s", "(s),(m/s)", "[s],[m/s]"])
def test_a_row_of_units_gives_the_units(read, row):
    table = read(f"t,v\n{row}\n\n{DATA}")
    assert [(column.name, column.unit) for column in table.columns] == [("t", "s"), ("v", "m/s")]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Time (s),m\n1,2", ["Time (s)", "m"]),
        ("Country,2019,2020\nA,1,2\nB,3,5", ["Country", "2019", "2020"]),
        ("wavelength,0.1,0.2\n400,1,2\n410,3,5\n420,4,4", ["wavelength", "0.1", "0.2"]),
        (",0,1\n0,1.5,2\n1,3,4", ["Row name", "0", "1"]),
        ('"a" "b"\n"1" 5 6\n"2" 7 9', ["Row name", "a", "b"]),
        ("Run 1,,Run 2,\nt,v,t,v\n1,2,1,3", ["Run 1 t", "Run 1 v", "Run 2 t", "Run 2 v"]),
        ("a,a,a 2\n1,2,3", ["a", "a 3", "a 2"]),
        ("x,1,2,3,4\ny,2,4,5,9", ["x", "y"]),
        ("<img src=x>,=1+1\n1,2", ["<img src=x>", "=1+1"]),
    ],
)
def test_columns_get_distinct_names(values, text, names):
    assert list(values(text)) == names


def test_long_names_are_cut_to_fit_a_scene(values):
    first, second = values(f"{'a' * 500},{'a' * 500}\n1,2")
    assert first != second and len(second) <= MAX_NAME


@pytest.mark.parametrize(
    ("text", "axes"),
    [
        ("id,site,batch,dose,effect\n1,A,7,2,3\n2,B,7,4,5", ("dose", "effect")),
        ('"",a,b\n"1",2,3\n"2",4,5', ("a", "b")),
        ("y,x\n1,2\n3,4", ("x", "y")),
        ("rain,day\n1,2026-01-01\n3,2026-01-02", ("day", "rain")),
        ("id,mass\n1,2\n2,4", ("id", "mass")),
    ],
)
def test_the_first_plot_passes_over_identifiers_and_constants(read, text, axes):
    table = read(text)
    assert (table.columns[table.x].name, table.columns[table.y].name) == axes
