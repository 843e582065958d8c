"""Getting a link onto another device."""

import asyncio
import io
from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta, Struct
from starlette.responses import Response

from tiptoe.server.rate_limit import is_loopback
from tiptoe.server.replies import json_reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import File, Route


class Address(Struct):
    """`url` is where other devices reach this server. It is told only to a browser on the same machine."""

    url: str | None
    local_only: bool


class Link(Struct):
    """It may hold a token, so it comes in a body, which no proxy logs."""

    url: Annotated[str, Meta(pattern="^https?://[!-~]+$", max_length=400)]


async def get_address(request: ApiRequest) -> Response:
    listening = request.services.listening
    asked_here = request.is_from_this_machine and _names_loopback(request.headers.get("host", ""))
    url = listening.network_url if asked_here else None
    return json_reply(Address(url, local_only=listening.is_loopback and asked_here))


def _names_loopback(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return False
    return name in ("localhost", "0.0.0.0") or name.endswith(".localhost") or is_loopback(name)


async def draw_qr_code(request: ApiRequest) -> Response:
    link = await request.read_json(Link)
    return Response(await asyncio.to_thread(_qr_code, link.url), media_type="image/svg+xml")


def _qr_code(url: str) -> bytes:
    """Takes tens of milliseconds: too long for the event loop, and too urgent to queue as a job."""
    import segno

    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()


ROUTES = [
    Route("GET", "/api/address", get_address, "Get the address that other devices can use.", reply=Address),
    Route("POST", "/api/qr", draw_qr_code, "Draw a link's QR code.", body=Link, reply=File("image/svg+xml")),
]
