"""The routes of rooms, and the page that phones join on. A published site has none of them."""

import re
import threading
from http import HTTPStatus
from typing import TypeVar

from flask import Blueprint, Flask, Response, current_app, request

from ..room import host, phone, rooms
from ..room.database import DEFAULT_FILE, Database
from ..room.errors import RoomError
from ..room.limits import MAX_ANSWER_BYTES, MAX_QUESTION_BYTES
from ..room.messages import QuestionChange, SentAnswer
from ..room.questions import AskedQuestion
from .assets import compress
from .errors import error_reply
from .exchange import body, reply
from .pages import page, rooms_are_on

T = TypeVar("T")

blueprint = Blueprint("room", __name__)


def register(app: Flask) -> None:
    if not re.fullmatch("[A-Z]?", str(app.config.setdefault("REPLICA", ""))):
        raise ValueError("SANDBOX_REPLICA must be one capital letter.")
    app.extensions["rooms"] = Database(app.config.get("ROOMS_FILE") or DEFAULT_FILE)
    app.register_blueprint(blueprint)


def start_deleting_expired(app: Flask) -> None:
    threading.Thread(target=rooms.keep_deleting_expired, args=[app.extensions["rooms"]], daemon=True).start()


def _database() -> Database:
    if not rooms_are_on():
        raise RoomError(HTTPStatus.NOT_FOUND, "Rooms are turned off on this server.")
    database: Database = current_app.extensions["rooms"]
    return database


def _key() -> str:
    sent = request.authorization
    return (sent.token or "") if sent and sent.type == "bearer" else ""


def _body(schema: type[T], most_bytes: int) -> T:
    # A chunked body states no length, so it is refused once it has been read.
    request.max_content_length = most_bytes + 1
    if (request.content_length or len(request.get_data())) > most_bytes:
        message = f"This is larger than the limit of {most_bytes // 2**10} kB."
        raise RoomError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
    return body(schema)


@blueprint.errorhandler(RoomError)
def refusal(error: RoomError) -> Response:
    response = error_reply(str(error), error.status)
    if error.status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


@blueprint.after_request
def keep_out_of_caches(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    return response


@blueprint.get("/join")
def phone_page() -> Response:
    return page("room/phone.html")


@blueprint.post("/rooms")
def open_room() -> Response:
    return reply(rooms.open_room(_database(), current_app.config["REPLICA"]))


@blueprint.delete("/rooms/<code>")
def end_room(code: str) -> Response:
    rooms.end_room(_database(), code, _key())
    return reply({})


@blueprint.put("/rooms/<code>/question")
def ask(code: str) -> Response:
    host.check_host(_database(), code, _key())
    return reply(host.ask(_database(), code, _key(), _body(AskedQuestion, MAX_QUESTION_BYTES)))


@blueprint.patch("/rooms/<code>/question")
def change_question(code: str) -> Response:
    host.check_host(_database(), code, _key())
    host.change(_database(), code, _key(), _body(QuestionChange, MAX_QUESTION_BYTES))
    return reply({})


@blueprint.get("/rooms/<code>/answers")
def results(code: str) -> Response:
    return reply(host.results(_database(), code, _key()))


@blueprint.get("/rooms/<code>")
def phone_view(code: str) -> Response:
    revision = phone.revision(_database(), code)
    if request.if_none_match.contains_weak(revision):
        return Response(status=HTTPStatus.NOT_MODIFIED)
    response = compress(reply(phone.view(_database(), code)))
    response.set_etag(revision, weak=True)
    return response


@blueprint.put("/rooms/<code>/phones/<participant>")
def join(code: str, participant: str) -> Response:
    phone.join(_database(), code, participant)
    return reply({})


@blueprint.put("/rooms/<code>/answers/<participant>")
def answer(code: str, participant: str) -> Response:
    return reply(phone.answer(_database(), code, participant, _body(SentAnswer, MAX_ANSWER_BYTES)))
