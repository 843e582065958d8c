"""A request, with the checked ways of reading it."""

import asyncio
import re
from collections.abc import Coroutine
from typing import Any, TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request, empty_send
from starlette.types import Receive, Scope, Send

from tiptoe.games.errors import BadInput, printable
from tiptoe.games.files import MEGABYTE
from tiptoe.server.rate_limit import is_loopback, subscriber
from tiptoe.server.replies import NoToken, TooBig, TooSlow
from tiptoe.server.services import Services
from tiptoe.server.settings import BODY_SECONDS, JOB_SECONDS
from tiptoe.server.tunnel import VISITOR_HEADER
from tiptoe.tables.tokens import Device, device_of

T = TypeVar("T")

_PROXY_HEADERS = ("x-forwarded-for", "forwarded", "x-real-ip")
_JSON_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"')
_AS_BRACKETS = bytes.maketrans(b"{}", b"[]"), bytes(set(range(256)) - set(b"[]{}"))


class ApiRequest(Request):
    def __init__(self, scope: Scope, receive: Receive, services: Services, max_body: int | None) -> None:
        super().__init__(scope, receive)
        self.services = services
        self.lobby = services.lobby
        self._max_body = max_body or services.settings.max_body

    @property
    def table_id(self) -> str:
        table_id: str = self.scope["path_params"]["id"]
        return table_id

    @property
    def optional_device(self) -> Device | None:
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        return device_of(token.strip()) if token and scheme.lower() == "bearer" else None

    @property
    def device(self) -> Device:
        if device := self.optional_device:
            return device
        raise NoToken('this needs a token (send the header "Authorization: Bearer TOKEN")', "no-token")

    @property
    def _is_tunnelled(self) -> bool:
        tunnel = self.services.tunnel
        return tunnel is not None and self.scope["server"] == tunnel.listening

    @property
    def is_proxied(self) -> bool:
        return self._is_tunnelled or any(name in self.headers for name in _PROXY_HEADERS)

    @property
    def is_from_this_machine(self) -> bool:
        return self.client is not None and is_loopback(self.client.host) and not self.is_proxied

    @property
    def address(self) -> str:
        if self._is_tunnelled:
            return subscriber(self.headers.get(VISITOR_HEADER, ""))
        return subscriber(self.client.host if self.client else "")

    def count_new_table(self) -> None:
        if not self.is_from_this_machine:
            self.services.new_tables.take(self.address)

    async def read_bytes(self) -> bytes:
        """Only the reading is under Starlette's limit, since around a reply it would answer in plain text."""
        body = b""

        async def read(scope: Scope, receive: Receive, _: Send) -> None:
            nonlocal body
            try:
                body = await Request(scope, receive).body()
            except HTTPException:
                raise _too_big(self._max_body) from None

        try:
            async with asyncio.timeout(BODY_SECONDS):
                await RequestBodyLimitMiddleware(read, self._max_body)(self.scope, self.receive, empty_send)
        except TimeoutError:
            raise TooSlow(
                f"the body took over the limit of {BODY_SECONDS:g} s to arrive", "too-slow"
            ) from None
        return body

    async def read_json(self, shape: type[T]) -> T:
        """An empty body is read as an empty object."""
        body = await self.read_bytes() or b"{}"
        levels = self.services.settings.max_nesting
        try:
            value = msgspec.json.decode(body, type=shape)
            if not _is_deeper(body, levels):
                return value
        except RecursionError:
            pass
        except msgspec.ValidationError as error:
            raise BadInput(f"the body is not as it should be: {_short(error)}") from None
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise BadInput(f"the body is not JSON in UTF-8: {_short(error)}", code="not-json") from None
        raise BadInput(f"the body is nested past the limit of {levels} levels", code="too-deep")

    def read_query(self, shape: type[T]) -> T:
        return converted(dict(self.query_params), shape, "query", strict=False)

    async def run_job(self, function: str, *arguments: object, seconds: float = JOB_SECONDS) -> Any:
        job = self.services.jobs.run(self.address, function, *arguments, seconds=seconds)
        return await self.while_connected(job)

    async def while_connected(self, work: Coroutine[Any, Any, T]) -> T:
        """Cancels ``work`` if the caller leaves. The body must have been read."""
        task, leaving = asyncio.create_task(work), asyncio.ensure_future(self.receive())
        try:
            await asyncio.wait([task, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not task.done():
                raise ClientDisconnect
            return task.result()
        finally:
            task.cancel()
            leaving.cancel()


def converted(value: object, shape: type[T], what: str, *, strict: bool = True) -> T:
    try:
        return msgspec.convert(value, shape, strict=strict)
    except msgspec.ValidationError as error:
        raise BadInput(f"the {what} is not as it should be: {_short(error)}") from None


def _too_big(most: int) -> TooBig:
    megabytes, rest = divmod(most, MEGABYTE)
    limit = f"{most:,} bytes" if rest else f"{megabytes} MB"
    return TooBig(f"what was sent is over the limit of {limit}", "too-big")


def _is_deeper(valid_json: bytes, levels: int) -> bool:
    if len(valid_json) <= 2 * levels:
        return False
    brackets = _JSON_STRING.sub(b"", valid_json).translate(*_AS_BRACKETS)
    for _ in range(levels):
        brackets = brackets.replace(b"[]", b"")  # Each pass takes off the innermost level.
    return bool(brackets)


def _short(error: Exception) -> str:
    text = str(error)
    return printable(text if len(text) <= 200 else f"{text[:120]}…{text[-80:]}")
