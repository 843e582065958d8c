"""Joins the routes, the socket and the site's files into a Starlette app."""

from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial

from starlette import routing
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tiptoe.server.openapi import describe
from tiptoe.server.replies import EXCEPTION_HANDLERS, Error, error_reply, json_reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import Route
from tiptoe.server.routes import ROUTES
from tiptoe.server.services import Services
from tiptoe.server.settings import LONGEST_HEAD
from tiptoe.server.socket import SocketEndpoint
from tiptoe.server.static import COMPRESSION, SiteFiles
from tiptoe.site.files import HOME
from tiptoe.site.offline import WORKER, served_worker
from tiptoe.tables.housekeeping import housekeeping
from tiptoe.tables.refusals import NoSuchTable, Refusal

_DAY = 86_400


def make_app(services: Services) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        days = services.settings.expire_days
        async with housekeeping(services.lobby, services.hub, days and days * _DAY), services.jobs:
            yield

    app = Starlette(
        routes=[*_api(services), *_site(services)],
        middleware=[Middleware(_limit_head)],
        exception_handlers=EXCEPTION_HANDLERS,
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False  # Behind a proxy, the server does not know its own address.
    return app


class _Endpoint:
    """The routes of one path, by method."""

    def __init__(self, services: Services, routes: dict[str, Route]) -> None:
        self._services = services
        self._routes = routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = self._routes["GET" if scope["method"] == "HEAD" else scope["method"]]
        reply = await route.handler(ApiRequest(scope, receive, self._services, route.max_body))
        await reply(scope, receive, send)


def _api(services: Services) -> list[routing.BaseRoute]:
    paths: dict[str, dict[str, Route]] = defaultdict(dict)
    for route in ROUTES:
        paths[route.path][route.method] = route
    description = cache(partial(describe, ROUTES))

    async def openapi(_: Request) -> Response:
        return json_reply(description())

    return [
        *(routing.Route(path, _Endpoint(services, each), methods=list(each)) for path, each in paths.items()),
        routing.WebSocketRoute("/api/tables/{id}/live", SocketEndpoint(services)),
        routing.Route("/openapi.json", openapi),
    ]


def _site(services: Services) -> list[routing.BaseRoute]:
    site, compressed = SiteFiles(), [Middleware(GZipMiddleware, compresslevel=COMPRESSION)]

    async def page(name: str, request: Request) -> Response:
        return site.page(name, request.scope)

    async def table_page(request: Request) -> Response:
        reply = site.page("table", request.scope)
        reply.headers["x-robots-tag"] = "noindex"
        try:
            await services.lobby.read(request.path_params["id"])
        except Refusal as refusal:  # The page asks again, and explains.
            if isinstance(refusal, NoSuchTable) and reply.body:
                reply.status_code = 404
        return reply

    async def worker(request: Request) -> Response:
        return await site.made(WORKER, served_worker, request.scope)

    pages = {"/": HOME} | {f"/{name}": name for name in site.pages}
    return [
        routing.Mount("/static", site, middleware=compressed),
        routing.Route(f"/{WORKER}", worker, middleware=compressed),
        routing.Route("/t/{id}", table_page, middleware=compressed),
        *(routing.Route(path, partial(page, name), middleware=compressed) for path, name in pages.items()),
    ]


def _limit_head(app: ASGIApp) -> ASGIApp:
    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            size = len(scope["raw_path"]) + len(scope["query_string"])
            if size + sum([len(name) + len(value) for name, value in scope["headers"]]) > LONGEST_HEAD:
                detail = f"the address and headers are over the limit of {LONGEST_HEAD // 1024} KB"
                reply = error_reply(431, Error(detail, "too-big"), {"connection": "close"})
                return await reply(scope, receive, send)
        await app(scope, receive, send)

    return limited
