import pytest

from app.learn.quiz.marking import TypedNumber, mark
from app.learn.quiz.question import Blank, Question, WrongNumber
from app.stats.errors import InputError


def asking(value, **more):
    blank = Blank(
        "ŷ", value, str(value), [WrongNumber(-40.08, "Leaving out the intercept", "Add it.")], **more
    )
    return Question(None, "", "", "", blank=blank)


@pytest.mark.parametrize("given", [42.465, 42.47, 42.5, 42, 42.4])
def test_a_sensible_rounding_counts(given):
    assert mark(asking(42.465), TypedNumber([given])).right


@pytest.mark.parametrize("given", [44, 41.9, -42.5, 425, 4.25, 0])
def test_another_number_does_not(given):
    verdict = mark(asking(42.465), TypedNumber([given]))
    assert not verdict.right and verdict.misconception == ""


@pytest.mark.parametrize(
    "given",
    [
        TypedNumber([0.85]),
        TypedNumber([0.847]),
        TypedNumber([85], True),
        TypedNumber([84.7], True),
        TypedNumber([85]),
    ],
)
def test_a_share_may_be_a_percentage(given):
    assert mark(asking(0.8468, share=True), given).right


def test_a_share_with_a_percent_sign_is_only_a_percentage():
    assert not mark(asking(0.8468, share=True), TypedNumber([0.85], True)).right


def test_a_comma_before_three_digits_is_read_either_way():
    assert (
        mark(asking(1.25), TypedNumber([1.25, 1250])).right
        and mark(asking(1250), TypedNumber([1.25, 1250])).right
    )


def test_a_wrong_number_typed_with_decimals_is_wrong_and_not_rounded_too_far():
    assert not mark(asking(82.19), TypedNumber([80], final_zero=True)).right
    assert not mark(asking(0.8219, share=True), TypedNumber([80], True, final_zero=True)).right


def test_a_known_slip_is_named():
    assert mark(asking(42.465), TypedNumber([-40.1])).misconception == "Leaving out the intercept"


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (0, "Type a number"),
        (TypedNumber([42.5], True), "Type a number"),
        (TypedNumber([40]), "rounded too far"),
    ],
)
def test_what_cannot_be_judged_is_asked_for_again(given, message):
    with pytest.raises(InputError, match=message):
        mark(asking(42.465), given)


@pytest.mark.parametrize(
    "change",
    [
        {"given": 4},
        {"given": -1},
        {"given": {"readings": [1]}},
        {"position": 7},
        {"topic": "maths"},
        {"quiz": 10**9},
    ],
)
def test_an_answer_to_no_question_is_refused(client, change):
    answer = {"quiz": 1, "position": 0, "given": 0}
    assert client.post("/ui/learn/answer", json=answer).status_code == 200
    assert client.post("/ui/learn/answer", json=answer | change).status_code == 422


def test_a_quiz_without_a_number_is_given_one_by_a_relative_link(client):
    links = {client.get("/learn?quiz&topic=anova").location for _ in range(3)}
    assert len(links) > 1 and all(
        link.startswith("learn?quiz=") and link.endswith("&topic=anova") for link in links
    )
