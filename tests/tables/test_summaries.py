"""Totals and means are known by their arithmetic and their place. The figures here were worked out apart."""

import random

import pytest

RODS = "Rod,Load,Length\nAsh,20,31.2\nBirch,45,35.9\nCedar,60,41.3\nElm,85,45.8\nLarch,100,51.1\n"
BARE = "Load,Length\n20,31.2\n45,35.9\n60,41.3\n85,45.8\n100,51.1\n"
LOADS = [20, 45, 60, 85, 100]


@pytest.mark.parametrize(
    "text",
    [
        RODS + "Yhteensä,310,205.3",
        RODS + "Среднее,62,41.06",
        RODS + "平均,62,41.1",
        RODS + "Mean,62,41.06\nStd. error,14.2,3.51",
        RODS + "\nM,62.0,41.1\nSD,31.7,7.9\nCV %,51,19",
        RODS + "n,5,5\nlowest,20,31.2\nhighest,100,51.1\nmean,62,41.06",
        RODS + ",310,205.3",
        RODS + "Total,,205.3",
        RODS + "All,310,41.1",
        RODS + "Total,310,205.3\n\nMeasured on 4 May by Kim",
        RODS + "\nslope,0.247\nintercept,25.7",
        BARE + "310,205.3",
        BARE + "\n62,41.06",
        BARE + "62,41.06\n31.74,7.86",
        BARE + "Summe,205.3",
        RODS.replace("Ash", "World,310,205.3\nAsh"),
        RODS.replace("Elm", "Combined,310,205.3\nElm"),
        RODS.replace("Elm", "Zwischensumme,125,108.4\nElm") + "Zwischensumme,185,96.9\nGesamt,310,205.3",
        RODS.replace("31.2", "*").replace("Elm", "Sum,125,108.4\nElm") + "Sum,185,96.9\nAll,310,205.3",
        RODS.replace("Elm", "North,125,108.4\n\nElm") + "South,185,96.9",
        RODS.replace("Ash", "North,125,108.4\nAsh").replace("Elm", "South,185,96.9\nElm"),
        RODS.replace("Elm", "Moyenne,41.7,36.1\nElm") + "Moyenne,92.5,48.45",
        RODS.replace("Elm", ",125,108.4\nElm") + ",185,96.9",
        BARE.replace("85,", "125,108.4\n85,") + "185,96.9",
    ],
)
def test_summary_rows_are_skipped_in_any_language_and_the_preview_opens(read, text):
    table = read(text, with_preview=True)
    assert (table.columns[table.x].values, table.questions) == (LOADS, [])
    assert table.preview.needs_review


@pytest.mark.parametrize(
    "text",
    [
        RODS + "Total,120,55.0",  # the oil company
        RODS + "Total,63,40.2",  # the cereal
        RODS.replace("Birch", "Average") + "Average,63,40.2",  # a rating
        RODS + "Mean,70,39.0",
        RODS + "Max,100,51.1",
        RODS + "Teak,400,260.0",
        BARE + "62,41.06",
        BARE + "100,51.1",
        BARE + "\n130,58.2",
        "x,y\n1,2\n2,4\n3,6\n6,12",
        "x,y\n10,5.1\n20,9.8\n30,15.2\n60,31.0",
        "x,y\n1,1\n1,2\n2,3\n3,5\n5,8\n8,13",
        "id,x,y\nA,1,2\nB,2,3\nC,3,5",
        "id,x,y\nA,-1,4\nB,1,8\nC,-1,5\nD,1,7\nE,0,6",
        "t\n1.79\n1.77\n1.74\n\n5.30\n5.31\n5.29\n5.30",
        "conc,signal,temp\n1,0.2,20\n2,0.41,21\n4,0.79,20\nunknown,0.55,21",
        "tube,x,y\n1,1,5\n2,3,6\n3,4,9\n3b,6,11",
    ],
)
def test_rows_that_only_resemble_summaries_are_kept(read, text):
    table = read(text)
    assert (len(table.lines), table.questions) == (len(text.split()) - 1, [])


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        (RODS + "Total,310,215.3", "summary"),
        (RODS + "Grand total,265,169.4", "summary"),
        (RODS + "Mittelwert,63,40.2", "summary"),
        (RODS.replace("Ash", "Totale,300,200\nAsh"), "summary"),
        (RODS.replace("Elm", "Subtotal,120,118.4\nElm") + "Subtotal,180,99.9", "summary"),
        (BARE.replace("Length", "Length,") + "63,40.2,mean", "summary"),
        (RODS + "Yhteensä,315,209.3", "data"),
        (BARE + "315,209.3", "data"),
        (BARE.replace("85,", "125,108.4\n85,"), "data"),
    ],
)
def test_a_row_that_nearly_adds_up_is_asked_about(read, text, chosen):
    (question,) = read(text).questions
    assert question.chosen == chosen
    assert read(text, choices={0: "summary"}).columns[read(text).x].values == LOADS
    assert len(read(text, choices={0: "data"}).lines) == text.strip().count("\n")


def test_a_sum_of_two_small_rows_is_asked_about(read):
    text = "who,a,b\nAl,1,2\nMax,4,4\nTotal,5,6"
    (question,) = read(text).questions
    assert (question.chosen, "Line 4" in question.message) == ("summary", True)
    assert read(text, choices={question.column: "data"}).lines == [2, 3, 4]


def test_rows_after_an_empty_line_are_kept_although_they_repeat_earlier_values(values):
    text = "a,b,c\n-1.5,743.05,-2.22\n0.01,-2.22,0\n743.05,0.01,\n\n-1.5,743.05,-2.22\n-50021.06,-8.77,3.15"
    assert values(text)["a"] == [-1.5, 0.01, 743.05, -1.5, -50021.06]


def test_an_unlabelled_summary_takes_no_ordinary_row_with_it(read):
    assert read(BARE + "\n310,205.3\n400,260.5").lines[-1] == 9


def test_random_tables_lose_no_row_without_a_question(read):
    generator = random.Random(1)
    for _ in range(300):
        count, top = generator.randint(4, 15), generator.choice([5, 10, 100])
        names = generator.sample(["Al", "Bea", "Carl", "Diana", "Edward", "Flo"] * 3, count)
        text = "".join(f"{name},{generator.randint(1, top)},{generator.randint(1, top)}\n" for name in names)
        table = read("who,a,b\n" + text)
        assert len(table.lines) == count or table.questions, text


@pytest.mark.parametrize(("last", "lines"), [("23,4.4", [2, 3, 4, 6, 7, 8]), ("25,4.9", [*range(2, 10)])])
def test_means_that_are_named_after_their_groups_are_skipped_if_all_add_up(read, last, lines):
    text = "g,dose,effect\nA,10,2.1\nA,12,2.3\nA,17,2.5\nA mean,13,2.3\nB,20,4.1\nB,22,4.5\nB,27,4.6\nB mean,"
    assert read(text + last).lines == lines


GRADEBOOK = """Student,ID,SIS User ID,Section,Midterm (811),Final (812),Current Score
{first}
"Abe, A",4101,s20931,Lab 1,38,71,72.67
"Bo, B",4177,s20112,Lab 1,51,93,96.00
"Cy, C",4023,s20554,Lab 2,29,64,62.00
"Di, D",4290,s20870,Lab 2,44,80,82.67
"Ed, E",4155,s20348,Lab 1,41,88,86.00
"Student, Test",4999,,Lab 1,,,
"""


@pytest.mark.parametrize(
    ("first", "is_asked"),
    [
        ("    Points Possible,,,,50.00,100.00,(read only)", True),
        ("Punkte möglich,,,,50,100,", True),
        ('"Al, Z",4000,s20001,Lab 1,50,100,100.00', False),
        ('"Al, Z",,,Lab 1,35,70,70.00', False),
    ],
)
def test_a_gradebooks_row_of_full_marks_is_skipped_and_asked_about(read, first, is_asked):
    table = read(GRADEBOOK.format(first=first))
    assert (2 not in table.lines, bool(table.questions)) == (is_asked, is_asked)
