"""The Learn place: its contents, the lessons and the quiz."""

import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from flask import Blueprint, Response, current_app, request
from msgspec import Meta

from ..explain.markup import TEMPLATES, render
from ..learn import course
from ..learn.checking import check
from ..learn.lesson_format import Lesson, Part
from ..learn.prose import paragraphs
from ..learn.quiz import topics
from ..learn.quiz.marking import mark
from ..scene.schema import Name, Scene, Strict
from ..scene.validate import check_whole
from ..stats.errors import InputError
from .exchange import body, reply
from .pages import page

blueprint = Blueprint("learn", __name__)
TEMPLATES.globals["paragraphs"] = paragraphs


class Attempt(Strict, kw_only=True):
    lesson: Name
    part: int
    guess: Annotated[int, Meta(ge=0)]
    scene: Scene


class Answer(Strict, kw_only=True):
    quiz: Annotated[int, Meta(ge=0, le=topics.LARGEST_SEED)]
    topic: Name = ""
    position: Annotated[int, Meta(ge=0)]
    given: Name


@blueprint.get("/learn")
def learn() -> Response:
    try:
        if "lesson" in request.args:
            return _lesson_page(request.args["lesson"], _number("part", "1"))
        if "quiz" in request.args:
            return _quiz_page(request.args.get("topic", ""))
    except InputError as reason:
        response = _contents(str(reason))
        response.status_code = 404
        return response
    return _contents()


@blueprint.post("/ui/learn/check")
def check_task() -> Response:
    attempt = body(Attempt)
    lesson, part = _find(attempt.lesson, attempt.part)
    if attempt.guess >= len(part.options):
        raise InputError("This part has no such option. Reload the page.")
    progress, explanation = check(part, check_whole(attempt.scene)), None
    if progress.done:
        explanation = render(
            "learn/explanation.html",
            part=part,
            guess=part.options[attempt.guess],
            start=check(part, part.start()).gauge,
            end=progress.gauge,
            takeaways=lesson.takeaways if part is lesson.parts[-1] else [],
        )
    goals = render("learn/goals.html", it=progress)
    return reply({"goals": goals, "objection": progress.objection, "explanation": explanation})


@blueprint.get("/ui/learn/solution")
def solution() -> Response:
    return reply(_find(request.args.get("lesson", ""), _number("part"))[1].solved())


@blueprint.post("/ui/learn/answer")
def mark_answer() -> Response:
    answer = body(Answer)
    names = topics.topics_of(answer.topic)
    if answer.position >= len(names):
        raise InputError("This quiz has no such question.")
    question = topics.question(answer.quiz, names[answer.position], answer.position)
    verdict = mark(question, answer.given)
    feedback = render("learn/feedback.html", it=verdict, question=question)
    return reply({"right": verdict.right, "right_choice": verdict.right_choice, "feedback": feedback})


def _number(name: str, default: str = "") -> int:
    text = request.args.get(name, default)
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise InputError(f"The {name} in this link must be a whole number of nine digits at most.")
    return int(text)


def _own_folder() -> Path | None:
    folder = current_app.config.get("LESSONS")
    return Path(str(folder)).expanduser() if folder else None


def _find(name: str, number: int) -> tuple[Lesson, Part]:
    path = course.lesson_files(_own_folder()).get(name)
    if not path:
        raise InputError("There is no lesson of that name here.")
    lesson = course.load(path)
    if not 1 <= number <= len(lesson.parts):
        raise InputError(f"“{lesson.title}” has no part {number}.")
    return lesson, lesson.parts[number - 1]


def _lessons() -> tuple[dict[str, Lesson], list[str]]:
    """Those that load, and what is wrong with the rest. One bad file must not take the others away."""
    folder, lessons, faults = _own_folder(), {}, []
    if folder and not folder.is_dir():
        faults.append("SANDBOX_LESSONS does not name a folder.")
    for name, path in course.lesson_files(folder).items():
        try:
            lessons[name] = course.load(path)
        except InputError as fault:
            faults.append(str(fault))
    return lessons, faults


def _contents(problem: str = "") -> Response:
    lessons, faults = _lessons()
    return page("learn/contents.html", lessons=lessons, faults=faults, problem=problem, topics=topics.TOPICS)


def _lesson_page(name: str, number: int) -> Response:
    (lesson, part), (lessons, _) = _find(name, number), _lessons()
    order, following = list(lessons), None
    with suppress(IndexError):
        following = order[order.index(name) + 1]
    return page(
        "learn/lesson.html",
        name=name,
        lesson=lesson,
        number=number,
        part=part,
        start=check(part, part.start()),
        following=following and (following, lessons[following].title),
    )


def _quiz_page(topic: str) -> Response:
    names = topics.topics_of(topic)
    if not request.args["quiz"]:
        fresh = f"learn?quiz={1000 + secrets.randbelow(999_000)}" + (f"&topic={topic}" if topic else "")
        return Response(status=303, headers={"Location": fresh})
    seed = _number("quiz")
    questions = [(name, topics.question(seed, name, position)) for position, name in enumerate(names)]
    return page("learn/quiz.html", seed=seed, topic=topic, questions=questions, topics=topics.TOPICS)
