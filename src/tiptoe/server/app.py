"""Joins the routes into an ASGI app."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial

from starlette import routing
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tiptoe.games.errors import BadInput
from tiptoe.server.calls import Call
from tiptoe.server.live import watch
from tiptoe.server.openapi import describe
from tiptoe.server.replies import Error, error_reply, json_reply, refusal_reply
from tiptoe.server.route import Route
from tiptoe.server.routes import MODULES
from tiptoe.server.services import Services
from tiptoe.tables.housekeeping import housekeeping
from tiptoe.tables.refusals import Refusal

_DAY = 86_400

log = logging.getLogger("tiptoe")


def create_app(services: Services) -> ASGIApp:
    """A bare router, with no middleware for each move to pass through."""
    api: list[Route] = [route for module in MODULES for route in module.ROUTES]
    description = cache(partial(describe, api))

    async def openapi(_: Call) -> Response:
        return json_reply(description())

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        days = services.settings.expire_days
        async with housekeeping(services.lobby, services.usher, days and days * _DAY), services.workers:
            yield

    paths: dict[str, dict[str, Route]] = {}
    for route in [*api, Route("GET", "/openapi.json", openapi)]:
        paths.setdefault(route.path, {})[route.method] = route
    # A page's name would match any one word, so it is tried last.
    ordered = sorted(paths, key=lambda path: path == "/{name}")
    routes: list[routing.BaseRoute] = [
        routing.Route(path, _Resource(paths[path], services)) for path in ordered
    ]
    routes.append(routing.WebSocketRoute("/api/tables/{id}/live", _Live(services)))
    return routing.Router(routes, redirect_slashes=False, default=_not_found, lifespan=lifespan)


class _Resource:
    """All the methods of one path."""

    def __init__(self, methods: dict[str, Route], services: Services) -> None:
        self._methods = {**methods, "HEAD": methods["GET"]} if "GET" in methods else methods
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = self._methods.get(scope["method"])
        if route is None:
            allowed = ", ".join(self._methods)
            reply = error_reply(405, Error(f"this address takes only {allowed}"), {"allow": allowed})
        else:
            try:
                reply = await route.handler(Call(scope, receive, self._services, route.max_body))
            except (Refusal, BadInput) as refusal:
                reply = refusal_reply(refusal)
            except ClientDisconnect:
                return
            except Exception:
                log.exception("%s %s failed", route.method, route.path)  # The pattern, which holds no id.
                reply = error_reply(500, Error("something went wrong in the server"))
        await reply(scope, receive, send)


class _Live:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await watch(self._services, scope["path_params"]["id"], receive, send)


async def _not_found(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
    else:
        await error_reply(404, Error("there is nothing at this address"))(scope, receive, send)
