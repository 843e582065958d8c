"""Getting a link onto another device."""

import asyncio
from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta, Struct
from starlette.responses import Response

from tiptoe.jobs import qr
from tiptoe.server.rate_limit import is_loopback
from tiptoe.server.replies import json_reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import File, Route

_SHORT_LINK = 400


class Address(Struct, omit_defaults=True):
    """`url` is where other devices reach this server. It is told only to a browser on the same machine."""

    url: str | None
    local_only: bool
    tunnel_url: Annotated[str | None, Meta(description="Where other homes reach it, for this run.")] = None


class Link(Struct):
    """It may hold a token, so it comes in a body, which no proxy logs."""

    url: Annotated[str, Meta(pattern="^https?://[!-~]+$", max_length=qr.LONGEST_LINK)]


async def get_address(request: ApiRequest) -> Response:
    listening, tunnel = request.services.listening, request.services.tunnel
    asked_here = request.is_from_this_machine and _names_loopback(request.headers.get("host", ""))
    url = listening.network_url if asked_here else None
    return json_reply(Address(url, listening.is_loopback and asked_here, tunnel.url if tunnel else None))


def _names_loopback(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return False
    return name in ("localhost", "0.0.0.0") or name.endswith(".localhost") or is_loopback(name)


async def draw_qr_code(request: ApiRequest) -> Response:
    link = await request.read_json(Link)
    # A short one takes tens of milliseconds: too long for the event loop, and too urgent to queue as a job.
    if len(link.url) <= _SHORT_LINK:
        return Response(await asyncio.to_thread(qr.draw, link.url), media_type="image/svg+xml")
    return Response(await request.run_job("tiptoe.jobs.qr:draw", link.url), media_type="image/svg+xml")


ROUTES = [
    Route("GET", "/api/address", get_address, "Get the address that other devices can use.", reply=Address),
    Route(
        "POST",
        "/api/qr",
        draw_qr_code,
        "Draw a link's QR code.",
        body=Link,
        reply=File("image/svg+xml"),
        errors=(503,),
    ),
]
