"""Replies, and the status that each kind of refusal gets."""

from collections.abc import Mapping

from msgspec import UNSET, Struct, UnsetType, json
from starlette.responses import Response

from tiptoe.games.errors import BadInput
from tiptoe.tables.refusals import Conflict, Forbidden, NotFound, Refusal, Unavailable

_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob: data:; "
    "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'self'"
)
#: A table's address is its secret, so it is kept from referrers.
SAFETY_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]


class NoToken(Refusal):
    pass


class TooBig(Refusal):
    pass


class TooOften(Refusal):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message, "too-often")
        self.seconds = seconds


class Error(Struct):
    """`code` names the kind of fault, and `path` leads to the value at fault."""

    detail: str
    code: str | UnsetType = UNSET
    path: list[str | int] | UnsetType = UNSET


class JsonReply(Response):
    """Nearly every reply is one of these, so it skips the general handling of headers."""

    def __init__(self, body: bytes, status: int) -> None:
        self.status_code = status
        self.body = body
        self.background = None
        self.raw_headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]


def json_reply(value: object, status: int = 200) -> Response:
    return JsonReply(json.encode(value), status)


def download(content: bytes, media_type: str, filename: str) -> Response:
    """A file to save. ``filename`` goes into a header, so it must not hold a visitor's text."""
    headers = {"content-disposition": f'attachment; filename="{filename}"'}
    return Response(content, media_type=media_type, headers=headers)


def error_reply(status: int, error: Error, headers: Mapping[str, str] | None = None) -> Response:
    reply = json_reply(error, status)
    reply.headers.update(headers or {})
    return reply


def refusal_reply(refusal: Refusal | BadInput) -> Response:
    error = Error(str(refusal), refusal.code or UNSET)
    match refusal:
        case BadInput():
            return error_reply(422, Error(str(refusal), refusal.code, list(refusal.path)))
        case NoToken():
            return error_reply(401, error, {"www-authenticate": "Bearer"})
        case Forbidden():
            return error_reply(403, error)
        case NotFound():
            return error_reply(404, error)
        case Conflict():
            return error_reply(409, error)
        case TooBig():
            return error_reply(413, error)
        case TooOften():
            return error_reply(429, error, {"retry-after": str(refusal.seconds)})
        case Unavailable():
            return error_reply(503, error, {"retry-after": "2"})
    raise refusal
