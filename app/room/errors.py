"""Why a room refuses a request. Input that cannot be used is an InputError, as everywhere."""

from http import HTTPStatus


class RoomError(Exception):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status
