"""Joins the routes into an ASGI app."""

import logging
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import cache, partial

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.routing import Router, WebSocketRoute, compile_path
from starlette.types import Receive, Scope, Send

from tiptoe.games.errors import BadInput
from tiptoe.server.calls import Call
from tiptoe.server.live import Live
from tiptoe.server.openapi import describe
from tiptoe.server.replies import SAFETY_HEADERS, Error, JsonReply, error_reply, json_reply, refusal_reply
from tiptoe.server.route import Route
from tiptoe.server.routes import MODULES
from tiptoe.server.services import Services
from tiptoe.tables.housekeeping import housekeeping
from tiptoe.tables.refusals import Refusal

_DAY = 86_400

log = logging.getLogger("tiptoe")


class App:
    """Calls each handler directly. Layers of routers and middleware would cost more than a move does."""

    def __init__(self, services: Services) -> None:
        routes: list[Route] = [route for module in MODULES for route in module.ROUTES]
        self._services = services
        self._description = cache(partial(describe, routes))
        self._paths = _by_path([*routes, Route("GET", "/openapi.json", self._openapi)])
        live = WebSocketRoute("/api/tables/{id}/live", Live(services))
        self._other_than_http = Router([live], lifespan=self._lifespan)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._other_than_http(scope, receive, send)
        route = self._find(scope)
        if isinstance(route, Response):
            return await route(scope, receive, send)
        try:
            reply = await route.handler(Call(scope, receive, self._services, route.max_body))
        except (Refusal, BadInput) as refusal:
            reply = refusal_reply(refusal)
        except ClientDisconnect:
            return None
        except Exception:
            log.exception("%s %s failed", route.method, route.path)  # The pattern, which holds no id.
            reply = error_reply(500, Error("something went wrong in the server"))
        # The JSON that answers a POST is never cached or opened as a page.
        if route.method != "POST" or not isinstance(reply, JsonReply):
            reply.raw_headers += SAFETY_HEADERS
            reply.headers.setdefault("cache-control", "no-store")
        await (reply if route.summary else GZipMiddleware(reply))(scope, receive, send)

    def _find(self, scope: Scope) -> Route | Response:
        for pattern, methods in self._paths:
            if found := pattern.fullmatch(scope["path"]):
                scope["path_params"] = found.groupdict()
                if route := methods.get(scope["method"]):
                    return route
                allowed = ", ".join(methods)
                return error_reply(405, Error(f"this address takes only {allowed}"), {"allow": allowed})
        return error_reply(404, Error("there is nothing at this address"))

    async def _openapi(self, _: Call) -> Response:
        return json_reply(self._description())

    @asynccontextmanager
    async def _lifespan(self, _: object) -> AsyncIterator[None]:
        services, days = self._services, self._services.settings.expire_days
        async with housekeeping(services.lobby, services.usher, days and days * _DAY), services.workers:
            yield


def _by_path(routes: Sequence[Route]) -> list[tuple[re.Pattern[str], dict[str, Route]]]:
    paths: dict[str, dict[str, Route]] = {}
    # A page's name would match any one word, so it is tried last.
    for route in sorted(routes, key=lambda route: route.path == "/{name}"):
        for method in ("GET", "HEAD") if route.method == "GET" else (route.method,):
            paths.setdefault(route.path, {})[method] = route
    return [(compile_path(path)[0], methods) for path, methods in paths.items()]
