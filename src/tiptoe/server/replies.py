"""Replies, and the status that each kind of refusal gets."""

from collections.abc import Mapping
from typing import Any

from msgspec import UNSET, Struct, UnsetType, json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from tiptoe.games.errors import BadInput
from tiptoe.tables.refusals import Conflict, Damaged, Forbidden, NotFound, Refusal, Unavailable


class NoToken(Refusal):
    pass


class TooBig(Refusal):
    pass


class TooSlow(Refusal):
    pass


class TooOften(Refusal):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message, "too-often")
        self.seconds = seconds


class Error(Struct):
    """`code` names the kind of fault, and `path` leads to the value at fault."""

    detail: str
    code: str
    path: list[str | int] | UnsetType = UNSET


class Reply(Response):
    """One that no cache may keep, as it may hold a child's name."""

    def __init__(self, body: bytes, status: int = 200, media_type: str = "application/json") -> None:
        super().__init__(body, status, media_type=media_type)
        self.raw_headers.append((b"cache-control", b"no-store"))


def json_reply(value: object, status: int = 200) -> Response:
    return Reply(json.encode(value), status)


def download(content: bytes, media_type: str, filename: str) -> Response:
    """A file to save. ``filename`` goes into a header, so it must not hold a visitor's text."""
    reply = Reply(content, 200, media_type)
    reply.headers["content-disposition"] = f'attachment; filename="{filename}"'
    return reply


def error_reply(status: int, error: Error, headers: Mapping[str, str] | None = None) -> Response:
    reply = json_reply(error, status)
    reply.headers.update(headers or {})
    return reply


def _refused(status: int, headers: Mapping[str, str] | None = None) -> Any:
    async def handler(_: Request, refusal: Refusal) -> Response:
        return error_reply(status, Error(str(refusal), refusal.code), headers)

    return handler


async def _too_often(_: Request, refusal: TooOften) -> Response:
    return error_reply(429, Error(str(refusal), refusal.code), {"retry-after": str(refusal.seconds)})


async def _bad_input(_: Request, error: BadInput) -> Response:
    return error_reply(422, Error(str(error), error.code, list(error.path)))


async def _unrouted(_: Request, error: HTTPException) -> Response:
    if error.status_code == 405 and error.headers:
        detail = f"this address takes only {error.headers['Allow']}"
        return error_reply(405, Error(detail, "wrong-method"), error.headers)
    return error_reply(404, Error("there is nothing at this address", "not-found"))


async def _gone(_: Request, error: ClientDisconnect) -> Response:
    return Response(status_code=400)  # Nobody will read it.


async def _failed(_: Request, error: Exception) -> Response:
    # uvicorn logs the error, and then closes the connection.
    return error_reply(500, Error("something went wrong in the server", "server"), {"connection": "close"})


EXCEPTION_HANDLERS: dict[type[Exception], Any] = {
    NoToken: _refused(401, {"www-authenticate": "Bearer"}),
    Forbidden: _refused(403),
    NotFound: _refused(404),
    TooSlow: _refused(408, {"connection": "close"}),
    Conflict: _refused(409),
    Damaged: _refused(409),
    TooBig: _refused(413),
    BadInput: _bad_input,
    TooOften: _too_often,
    Unavailable: _refused(503, {"retry-after": "2"}),
    HTTPException: _unrouted,
    ClientDisconnect: _gone,
    Exception: _failed,
}
