"""Text that was printed or typed to be read by eye."""

import pytest


def test_names_land_on_the_columns_that_they_stand_over(values):
    text = """\
# Tide gauge, 2 m above datum
#             mean     highest
#            level        tide
2001   1     101.5       180.2
2001   2     102.5       177.9
2001   3     100.1       190.4"""
    found = values(text)
    assert list(found) == ["Column 1", "Column 2", "mean level", "highest tide"]
    assert found["mean level"] == [101.5, 102.5, 100.1]


def test_stars_keep_their_neighbours_in_place(values):
    text = """\
Year  Win  Spr  Sum  Aut
1901*****  -22  -31   12
1902  -16**********    9
1903   -3  -11    4*****
1904  -21  -17 ****   15
1905  -12   -6    8   11"""
    found = values(text)
    assert found["Year"] == [1901, 1902, 1903, 1904, 1905]
    assert found["Spr"] == [-22, None, -11, -17, -6]
    assert found["Aut"] == [12, 9, None, 15, 11]


def test_flags_titles_and_notes_do_not_move_cells(values):
    text = """\
Hill station, 412 m above sea level
   yyyy  mm   tmax    rain     sun
              degC      mm   hours
   1990   1    7.5    61.0     ---
   1990   2    9.1    ---     80.2
   1990   3   12.0    20.4   140.9
   1990  10   15.2   101.7    99.0
Site closed in 1991 after 12 years"""
    found = values(text)
    assert list(found) == ["yyyy", "mm", "tmax", "rain", "sun"]
    assert found["rain"] == [61, None, 20.4, 101.7]


def test_what_r_prints_keeps_its_row_names(values):
    text = """\
                   mpg cyl disp
Red Coupe         21.0   6  160
Red Coupe Wagon   21.5   6  160
Model 710         22.8   4  108"""
    found = values(text)
    assert found["Row name"] == ["Red Coupe", "Red Coupe Wagon", "Model 710"]
    assert found["cyl"] == [6, 6, 4]


def test_a_space_in_every_label_is_no_column(values):
    text = (
        "Runner      Age   Time,\nRunner A     24   19.0,\nRunner B     31   20.5,\nRunner C     38   22.0,"
    )
    assert values(text) == {
        "Runner": ["Runner A", "Runner B", "Runner C"],
        "Age": [24, 31, 38],
        "Time": [19, 20.5, 22],
    }


@pytest.mark.parametrize(
    "text",
    [
        "(1, 4), (2.5, -7), (3, 9)",
        "{(1,4),(2.5,−7),(3,9)}",
        "Fit a line to (1, 4), (2.5, -7),\nand (3, 9).",
        "(1; 4) (2,5; -7) (3; 9)",
        "[(1, 4), (2.5, -7), (3, 9)]",
        "x = 1, 2.5, 3\ny = 4, -7, 9",
        "x <- c(1, 2.5, 3)\ny <- c(4, -7, 9)",
        "x: 1 2.5 3\ny: 4 -7 9",
    ],
)
def test_a_textbooks_list_is_a_table(values, text):
    assert list(values(text).values()) == [[1, 2.5, 3], [4, -7, 9]]


def test_an_interval_in_each_row_is_no_list_of_points(values):
    assert values("x\ty\tinterval\n1\t5\t(4, 6)\n2\t8\t(7, 9)")["y"] == [5, 8]


def test_a_ditto_mark_repeats_the_cell_above(values):
    assert values('load,y\n10,2\n",3\n20,5\n",6') == {"load": [10, 10, 20, 20], "y": [2, 3, 5, 6]}


def test_a_quoted_cell_that_ends_in_a_line_break_is_no_ditto_mark(values):
    assert values('who,x,y\n"Ann\n",1,2\nBo,3,5')["x"] == [1, 3]


def test_comments_are_no_data_and_only_a_list_of_columns_names_them(values):
    rows = "   0.0    1.25\n#  0.5    9.99\n   1.0    1.12\n   2.0    1.01"
    assert values("# Selected parameters:\n" + rows) == {
        "Column 1": [0, 1, 2],
        "Column 2": [1.25, 1.12, 1.01],
    }
    assert list(values("# Columns: height, air density\n" + rows)) == ["height", "air density"]
