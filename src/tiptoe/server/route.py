"""One declaration for each route: what handles it, how much it reads, and how OpenAPI describes it."""

from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from starlette.responses import Response

from tiptoe.server.request import ApiRequest


@dataclass(frozen=True)
class File:
    """A body or a reply that is not JSON."""

    media_type: str


@dataclass(frozen=True)
class Route:
    method: Literal["GET", "POST", "PUT", "DELETE"]
    path: str
    handler: Callable[[ApiRequest], Awaitable[Response]]
    summary: str
    _: KW_ONLY
    #: A type that msgspec can describe, a File, or a tuple of those.
    body: object = None
    reply: object = None
    #: A Struct whose fields are the query's parameters.
    query: type | None = None
    status: int = 200
    #: Statuses besides those that follow from having a body, a query, a token or a table.
    errors: tuple[int, ...] = ()
    token: Literal["required", "optional"] | None = None
    #: In bytes, in place of the operator's limit.
    max_body: int | None = None
