"""The three kinds of question, from asking to revealing."""

import json
import statistics

import pytest

from tests.support.rooms import CHOICE, scene_of

X, Y = [1, 2, 3, 4, 18], [2, 4, 5, 8, 3]
LINE = {"kind": "line", "scene": scene_of(X, Y)}
POINT = {"kind": "point", "scene": scene_of([], [])}
GROUPED = scene_of(X, Y) | {"x": [0, 2]}
GROUPED["columns"].append({"kind": "text", "name": "g", "values": list("ababa")})


def test_a_choice_is_counted_once_for_each_phone(room):
    assert room.view()["question"] is None
    question = room.ask(CHOICE)
    assert room.view()["question"]["id"] == question
    for phone, choice in [(1, 2), (2, 0), (3, 1), (1, 1), (1, 1)]:
        assert room.answer(phone, question, choice).status_code == 200
    results = room.results()
    assert results["answers"] == [1, 0, 1]
    assert [bar["label"] for bar in results["tally"]["bars"]] == ["33%", "67%", "0%"]
    assert results["joined"] == 3
    assert "phone-" not in json.dumps(results)


def test_with_no_answers_there_are_no_shares_and_no_median(room):
    room.ask(CHOICE)
    assert {bar["label"] for bar in room.results()["tally"]["bars"]} == {"—"}
    room.ask(LINE)
    assert room.results()["tally"] == {}


def test_a_late_answer_is_told_so_and_a_repeated_one_is_not(room):
    question = room.ask(CHOICE)
    room.answer(1, question, 0)
    room.change(question, "closed")
    assert room.view()["question"] is None
    for phone, choice in [(2, 0), (1, 1)]:
        late = room.answer(phone, question, choice)
        assert (late.status_code, late.json["error"]["message"][:8]) == (409, "Too late")
    assert room.answer(1, question, 0).status_code == 200
    assert room.results()["answers"] == [0]
    room.ask(CHOICE)
    assert room.answer(3, question, 0).status_code == 409
    assert room.results()["answers"] == []


def test_a_second_round_comes_with_the_first_and_an_earlier_question_can_come_back(room):
    first = room.ask(CHOICE)
    room.answer(1, first, 0)
    room.answer(1, room.ask(CHOICE | {"again": first}), 1)
    assert (room.results()["earlier"]["answers"], room.results()["answers"]) == ([0], [1])
    room.change(first, "open")
    assert (room.results()["earlier"], room.results()["answers"]) == (None, [0])
    assert room.host("PUT", "/question", LINE | {"again": first}).status_code == 422
    assert room.change(first, "open", question=LINE).status_code == 422
    assert room.change(9, "open").status_code == 422


def test_phones_get_the_solution_only_when_it_is_revealed(room):
    slope, intercept = statistics.linear_regression(X, Y)
    question = room.ask(LINE)
    for state in ("open", "closed"):
        room.change(question, state)
        assert room.view()["solution"] is None
        assert f"{abs(slope):.3f}"[:4] not in json.dumps(room.view())
    room.change(question, "revealed")
    solution = room.view()["solution"]
    assert [y for _, y in solution["line"]] == pytest.approx([intercept, intercept + 20 * slope])
    assert float(solution["slope"].replace("−", "-")) == pytest.approx(slope, rel=1e-3)

    question = room.ask(CHOICE)
    assert "right" not in json.dumps(room.view())
    room.change(question, "revealed")
    assert room.view()["solution"] == {"right": 1}


def test_neither_phones_nor_the_file_get_more_of_a_scene_than_its_plot(room, rooms_file):
    scene = scene_of([1, 2, None, 4], [2, 5, 7, 3], excluded=[0], note="Secret note", source="Secret file")
    scene["columns"].append({"kind": "text", "name": "Secret names", "values": ["Secret"] * 4})
    room.ask({"kind": "line", "scene": scene | {"colour": 2, "title": "Secret title"}})
    plot = room.view()["question"]["plot"]
    assert (plot["points"], plot["excluded"]) == ([[2, 5], [4, 3]], [[1, 2]])
    assert "Secret" not in json.dumps(room.view())
    assert not any(b"Secret" in path.read_bytes() for path in rooms_file.parent.iterdir())


def test_a_moved_point_reaches_the_phones_and_keeps_the_answers(room):
    question = room.ask(LINE)
    room.answer(1, question, [[0, 1], [10, 6]])
    room.change(question, "revealed", question={"kind": "line", "scene": scene_of([0, 10], [0, 10])})
    assert room.view()["closed"]["plot"]["points"] == [[0, 0], [10, 10]]
    assert room.view()["solution"]["slope"] == "1.000"
    assert room.results()["answers"] == [[[0, 1], [10, 6]]]


def test_the_median_line_has_the_median_slope_and_the_median_height_in_the_middle(room):
    question = room.ask(LINE)
    # Slopes 1, 0.5 and −40. Heights at x = 10: 10, 8 and 12.
    lines = [[[0, 0], [20, 20]], [[14, 10], [2, 4]], [[10, 12], [10.25, 2]]]
    receipts = [room.answer(phone, question, line).json["slope"] for phone, line in enumerate(lines)]
    assert receipts == ["1.00", "0.500", "−40.00"]
    assert room.results()["tally"] == {"median": [[0, 5], [20, 15]], "median_slope": "0.500"}


@pytest.mark.parametrize(
    ("slopes", "verdict"),
    [([2, 3, 0, 1], "2 of 4 drew a slope above 1.000."), ([0, -1, 2], "2 of 3 drew a slope below 1.000.")],
)
def test_the_reveal_says_which_way_most_of_the_class_missed(room, slopes, verdict):
    question = room.ask({"kind": "line", "scene": scene_of([0, 10], [0, 10])})
    for phone, slope in enumerate(slopes):
        room.answer(phone, question, [[0, 0], [1, slope]])
    assert "verdict" not in room.results()["tally"]
    room.change(question, "revealed")
    assert room.results()["tally"]["verdict"] == verdict


def test_a_lone_vote_shows_as_neither_nothing_nor_everything(room):
    question = room.ask(CHOICE)
    for phone in range(250):
        room.answer(phone, question, int(phone == 0))
    assert [bar["label"] for bar in room.results()["tally"]["bars"]] == ["99.6%", "0.4%", "0%"]


def test_a_replaced_point_keeps_its_number(room):
    question = room.ask(POINT)
    room.answer(1, question, [1, 2])
    room.answer(2, question, [3, 4])
    numbers = room.results()["numbers"]
    room.answer(1, question, [5.5, 6])
    assert (room.results()["answers"], room.results()["numbers"]) == ([[5.5, 6], [3, 4]], numbers)


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        (CHOICE, [3, -1, 0.5, True, "A", "0", None, [0], {}]),
        (
            LINE,
            [
                0,
                [1, 2],
                [[1, 2], [1, 3]],
                [[0, 0], [1e-300, 1e100]],
                [[0, 1e99], [1, 1e99]],
                [["a", 1], [2, 3]],
            ],
        ),
        (POINT, [0, [1], [1, 2, 3], [1, None], ["1", "2"], [21, 3], [3, -0.1], [[1, 2], [3, 4]]]),
    ],
)
def test_a_bad_answer_is_refused_and_not_counted(room, question, answers):
    question = room.ask(question)
    assert {room.answer(1, question, answer).status_code for answer in answers} == {422}
    assert room.answer(1, question + 1, 0).status_code == 422
    assert room.results()["answers"] == []


def with_third_column(**fields):
    scene = scene_of(X, Y)
    return scene | {"columns": [*scene["columns"], {"kind": "number", "name": "z"} | fields]}


SUMMARY = {"n": len(X), "x_mean": 5, "x_sd": 1, "y_mean": 5, "y_sd": 1, "r": 0.5}


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"kind": "essay"}, "not one of the choices"),
        (CHOICE | {"choices": ["Only"], "right": None}, "at least two"),
        (CHOICE | {"right": 3}, "one of its choices"),
        ({"kind": "line"}, "needs a `scene`"),
        ({"kind": "line", "scene": scene_of([1], [2])}, "no line to guess"),
        ({"kind": "line", "scene": scene_of(X, Y, model={"degree": 2})}, "straight line"),
        ({"kind": "line", "scene": scene_of(X, Y, model={"y_transform": "log10"})}, "straight line"),
        ({"kind": "line", "scene": GROUPED}, "no groups"),
        ({"kind": "point", "scene": scene_of([1] * 2001, [2] * 2001)}, "2,000 points"),
        ({"kind": "line", "scene": scene_of(X, Y, exercise={"hidden": ["numbers"]})}, "exercise hides"),
        (
            {"kind": "point", "scene": with_third_column(values=Y) | {"weighting": {"column": 2}}},
            "no error bar",
        ),
        (
            {"kind": "point", "scene": with_third_column(values=Y, formula=[1, "*", "2"]) | {"y": 2}},
            "is computed",
        ),
        ({"kind": "point", "scene": scene_of(X, Y, made_from=SUMMARY)}, "made up"),
    ],
)
def test_a_question_that_cannot_be_asked_names_the_cause(room, question, cause):
    refused = room.host("PUT", "/question", question)
    assert refused.status_code == 422
    assert cause in refused.json["error"]["message"]
