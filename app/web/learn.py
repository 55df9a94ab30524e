"""Learn: its contents page, the lessons and the quiz."""

from pathlib import Path

from flask import Blueprint, Response, current_app, request

from ..learn import attempts, pages
from ..learn.quiz.marking import QuizAnswer, mark_answer
from ..stats.errors import InputError
from .exchange import body, reply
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
            return page("learn/quiz.html", **pages.quiz(query["quiz"], topic))
        if "quiz" in query:
            return Response(status=303, headers={"Location": pages.new_quiz_link(topic)})
    except InputError as reason:
        return page("learn/contents.html", **pages.contents(folder, str(reason))), 404
    return page("learn/contents.html", **pages.contents(folder))


@blueprint.post("/ui/learn/check")
def check_task() -> Response:
    return reply(attempts.check_attempt(_own_lessons(), body(attempts.Attempt)))


@blueprint.post("/ui/learn/solution")
def solution() -> Response:
    return reply(attempts.solution(_own_lessons(), body(attempts.PartName)))


@blueprint.post("/ui/learn/answer")
def answer() -> Response:
    return reply(mark_answer(body(QuizAnswer)))


def _own_lessons() -> Path | None:
    folder = current_app.config.get("LESSONS")
    return Path(str(folder)).expanduser() if folder else None
