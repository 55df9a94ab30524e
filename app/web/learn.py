"""Learn: its contents page, the lessons and the quiz."""

from pathlib import Path

from flask import Blueprint, Response, current_app, request

from ..learn import attempts, pages
from ..learn.quiz.marking import MarkedAnswer, QuizAnswer, mark_answer
from ..scene.schema import Scene
from ..stats.errors import InputError
from .exchange import json_view
from .pages import page

blueprint = Blueprint("learn", __name__)


@blueprint.get("/learn")
def learn() -> Response | tuple[Response, int]:
    query, folder = request.args, _own_lessons()
    topic = query.get("topic", "")
    try:
        if "lesson" in query:
            return page("learn/lesson.html", **pages.lesson(folder, query["lesson"], query.get("part", "1")))
        if query.get("quiz"):
            return page("learn/quiz.html", **pages.quiz(folder, query["quiz"], topic))
        if "quiz" in query:
            return Response(status=303, headers={"Location": pages.new_quiz_link(topic)})
    except InputError as reason:
        return page("learn/contents.html", **pages.contents(folder, str(reason))), 404
    return page("learn/contents.html", **pages.contents(folder))


@blueprint.post("/ui/learn/check")
@json_view
def check_task(asked: attempts.Attempt) -> attempts.CheckedAttempt:
    return attempts.check_attempt(_own_lessons(), asked)


@blueprint.post("/ui/learn/solution")
@json_view
def solution(asked: attempts.PartName) -> Scene:
    return attempts.solution(_own_lessons(), asked)


@blueprint.post("/ui/learn/answer")
@json_view
def answer(asked: QuizAnswer) -> MarkedAnswer:
    return mark_answer(asked)


def _own_lessons() -> Path | None:
    folder = current_app.config.get("LESSONS")
    return Path(str(folder)).expanduser() if folder else None
