"""Taking seats, handing them over, and cheering from them."""

import secrets
from typing import Annotated, Literal

from msgspec import Meta, Struct
from starlette.responses import Response

from tiptoe.server.request import ApiRequest
from tiptoe.server.route import Route
from tiptoe.server.routes.tables import table_reply
from tiptoe.tables import decisions
from tiptoe.tables.live.notices import Cheer
from tiptoe.tables.seats import Holder
from tiptoe.tables.tokens import new_secret, token_for
from tiptoe.tables.views import TableView


class Claim(Struct):
    """`claim` is a secret that the device makes up, so that asking twice takes one seat."""

    claim: Annotated[str, Meta(min_length=8, max_length=200)] | None = None
    another: bool = False


class Handover(Struct):
    holder: Holder


class NewCheer(Struct):
    seat: int
    cheer: Literal["heart", "clap", "laugh", "wow"]


async def take_seat(request: ApiRequest) -> Response:
    asked, seat = await request.read_json(Claim), _seat(request)
    claim = asked.claim or new_secret()
    room, _ = await request.lobby.write(
        request.table_id, lambda table: decisions.take_seat(table, seat, claim, asked.another)
    )
    guest = room.table.seats[seat].guest
    assert guest is not None
    return table_reply(room, device=guest.device, token=token_for(claim, guest.salt))


async def hand_over_seat(request: ApiRequest) -> Response:
    device, seat = request.device, _seat(request)
    asked = await request.read_json(Handover)
    room, _ = await request.lobby.write(
        request.table_id, lambda table: decisions.hand_over_seat(table, device, seat, asked.holder)
    )
    return table_reply(room)


async def cheer(request: ApiRequest) -> Response:
    device = request.device
    asked = await request.read_json(NewCheer)
    room = await request.lobby.read(request.table_id)
    decisions.check_known(room.table, device)
    decisions.seat_at(room.table, asked.seat)
    request.services.hub.cheer(room, Cheer(secrets.token_hex(6), asked.seat, asked.cheer))
    return table_reply(room)


def _seat(request: ApiRequest) -> int:
    """Whatever is not a digit names no seat, and is refused like a seat past the last."""
    text = request.path_params["seat"]
    return int(text) if len(text) == 1 and text in "0123456789" else -1


ROUTES = [
    Route(
        "POST",
        "/api/tables/{id}/seats/{seat}",
        take_seat,
        "Take a free remote seat. The reply has its token.",
        body=Claim,
        reply=TableView,
    ),
    Route(
        "PUT",
        "/api/tables/{id}/seats/{seat}",
        hand_over_seat,
        "Take a seat back, hand it to the robot or offer it (host only). Its guest loses it.",
        token="required",
        body=Handover,
        reply=TableView,
    ),
    Route(
        "POST",
        "/api/tables/{id}/cheers",
        cheer,
        "Send a picture cheer.",
        token="required",
        body=NewCheer,
        reply=TableView,
    ),
]
