"""Headers of every kind, and the ordinary rows that only resemble them."""

import pytest

SCORES = "Ann,55,78\nBob,62,80\nCat,71,69\nDan,80,82\n"


@pytest.mark.parametrize("place", range(5))
@pytest.mark.parametrize("words", ["absent,absent", "n/a,absent"])
def test_a_row_of_words_is_a_row_of_missing_values_wherever_it_stands(values, place, words):
    rows = SCORES.splitlines()
    rows.insert(place, f"Eve,{words}")
    midterm = [55, 62, 71, 80]
    midterm.insert(place, None)
    assert values("\n".join(["student,midterm,final", *rows]))["midterm"] == midterm


def test_words_after_an_empty_line_or_an_empty_cell_do_not_start_a_table(values):
    assert values("who,a,b\nAl,1,\nBo,ill,away\nCy,3,4\nDi,5,7\nEd,8,8")["a"] == [1, None, 3, 5, 8]
    assert values("who,a,b\nAl,1,2\n\nBo,ill,ill\nCy,3,4\nDi,5,7\nEd,8,8")["a"] == [1, None, 3, 5, 8]
    assert values("x,y\n1,2\nfailed,failed\n3,4\n4,7\n6,8")["x"] == [1, 3, 4, 6]


@pytest.mark.parametrize(
    "header",
    [
        "Region,2022,2021",
        "Region,1990,2020",
        ",2019,2020",
        "Athlete,100m,200m",
        "Athlete,100m,Long jump",
        "Runner,5k,10k",
        "Country,1/22/20,1/23/20",
        "Team,2019-20,2020-21",
        "Firm,Q1 2024,Q2 2024",
    ],
)
@pytest.mark.parametrize(
    "above", ["", "Results of the survey\n\n", "Source,World Bank\nUpdated,2024-01-05\n\n"]
)
def test_a_header_may_look_like_numbers(read, header, above):
    table = read(f"{above}{header}\n{SCORES}")
    assert [column.name for column in table.columns][1:] == header.split(",")[1:]
    assert (table.columns[1].values, table.questions) == ([55, 62, 71, 80], [])


def test_years_alone_are_a_header_over_other_numbers(values):
    assert values("2010,2020\n5,8\n7,6\n9,3") == {"2010": [5, 7, 9], "2020": [8, 6, 3]}


@pytest.mark.parametrize(
    "text",
    [
        "Bach,1685,1750\nLiszt,1811,1886\nRavel,1875,1937\nBerg,1885,1935",
        "Ann,1990,1994\nBob,1985,1991\nCat,2001,2004\nDan,1979,1983",
        "1990,2000\n1991,2150\n1992,2210\n1993,2480",
        "Ann,100m,12\nBob,200m,25\nCat,400m,58\nDan,800m,131",
        "0,0\n10,21\n11,23\n12,24",
    ],
)
def test_a_first_row_that_is_like_the_others_is_data(read, text):
    table = read(text)
    assert (len(table.lines), table.questions) == (4, [])


def test_a_first_row_that_could_be_either_is_asked_about(read):
    text = "Plant,10,20,30\nA,14,22,25\nB,9,27,33\nC,12,18,41"
    (question,) = read(text).questions
    assert question.chosen == "no-header"
    table = read(text, choices={question.column: "header"})
    assert ([column.name for column in table.columns], table.questions[0].chosen) == (
        ["Plant", "10", "20", "30"],
        "header",
    )


@pytest.mark.parametrize(
    "units",
    [
        ["mol dm-3", "cm3"],
        ["kg m⁻²", "W m-2"],
        ["/ s", "/ cm"],
        ["µmol/L", "AU"],
        ["%", "1"],
        ["mm:ss", "°C"],
    ],
)
def test_a_row_of_units_never_replaces_the_names(read, units):
    table = read(f"Lab 4\nStrength;Volume\n{';'.join(units)}\n0,5;10,2\n1,0;20,5\n1,5;29,8")
    assert [column.name for column in table.columns] == ["Strength", "Volume"]
    assert [column.unit for column in table.columns] == [unit.removeprefix("/ ") for unit in units]
    assert table.columns[0].values == [0.5, 1, 1.5]


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("Load,Stretch,\n,left,right", ["Load", "Stretch left", "Stretch right"]),
        (",Before,After\nDose,mass,mass", ["Dose", "Before mass", "After mass"]),
        ("Body,Brain,Life\nweight,size,span", ["Body weight", "Brain size", "Life span"]),
        (",Sales,Sales\nShop,2021,2022", ["Shop", "2021", "2022"]),
        ("Station,Oslo\nyear,days,count", ["year", "days", "count"]),
        ("Pendulum,,\nm,T,L", ["m", "T", "L"]),
    ],
)
def test_a_stacked_header_is_joined_and_a_title_is_not(values, header, names):
    assert list(values(f"{header}\n1,2,3\n2,5,7\n4,6,8")) == names


def test_a_label_in_a_first_row_under_the_header_is_data(values):
    assert values("conc,signal\nblank,0.01\n1,0.2\n2,0.41\n4,0.79")["signal"] == [0.01, 0.2, 0.41, 0.79]


@pytest.mark.parametrize(
    "line", ["Source: Met Office, 2024", "# Source: Met Office, 2024", 'Source,"Met Office, 2024"']
)
def test_the_files_own_credit_is_found_above_or_below(read, line):
    table = "who,a,b\n" + SCORES
    assert read(f"{line}\n{table}").source == read(f"{table}\n{line}").source == "Met Office, 2024"
    assert read(table).source == ""


def test_two_columns_keep_their_names_over_units_and_uncertainties(read):
    table = read("Load,Stretch\n/ N,/ mm\n± 0.1,± 0.5\n1,2\n2,5\n4,7")
    assert [(c.name, c.unit) for c in table.columns] == [("Load ± 0.1", "N"), ("Stretch ± 0.5", "mm")]


def test_a_word_that_the_names_share_may_stand_between_them_and_their_units(read):
    table = read("Body,Brain\nweight,weight\nkg,g\n3.3,44.5\n0.48,15.5\n1.35,8.1\n")
    assert [(one.name, one.unit) for one in table.columns] == [("Body weight", "kg"), ("Brain weight", "g")]


def test_a_name_one_row_below_the_others_is_taken(values):
    assert list(values(",left,right\nangle,,\n0,43.7,42.6\n10,43.4,42.1\n20,43.8,41.9\n")) == [
        "angle",
        "left",
        "right",
    ]


@pytest.mark.parametrize(
    ("row", "opens"), [("spilled,redo", True), ("dose,effect", False), ("Day two", False)]
)
def test_words_in_place_of_a_rows_values_open_the_preview(read, row, opens):
    table = read(f"dose,effect\n1,7.1\n2,8\n{row}\n4,12.2\n5,13.9\n", with_preview=True)
    assert (table.lines, table.preview.needs_review) == ([2, 3, 5, 6], opens)


@pytest.mark.parametrize(
    ("row", "lines"), [("(1),(2),(3)", [3, 4, 5]), ("1,2,3", [3, 4, 5]), ("Ayr,2,3", [2, 3, 4, 5])]
)
def test_a_row_that_numbers_the_columns_is_skipped(read, row, lines):
    assert read(f"Town,Rain,Sun\n{row}\nBath,12.5,40\nCork,14.1,52\nEly,19,61\n").lines == lines
