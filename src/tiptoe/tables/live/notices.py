"""What servers that share a database tell each other. Any notice may be lost without harm to a game."""

from typing import Literal

import msgspec
from msgspec import Struct

from tiptoe.tables.tokens import Device


class Cheer(Struct, frozen=True):
    id: str
    seat: int
    cheer: Literal["heart", "clap", "laugh", "wow"]


class Written(Struct, tag="written", array_like=True):
    """The table's log has grown to this length, or (None) the table was deleted."""

    table: str
    length: int | None


class Present(Struct, tag="present", array_like=True):
    """These are all the devices that are at the table through one server."""

    table: str
    server: str
    devices: frozenset[Device]


class Cheered(Struct, tag="cheered", array_like=True):
    table: str
    cheer: Cheer


class Poked(Struct, tag="poked", array_like=True):
    table: str
    server: str
    toy: str


Notice = Written | Present | Cheered | Poked

_NOTICES = msgspec.json.Decoder(list[Notice])


def read_notices(text: str) -> list[Notice]:
    try:
        return _NOTICES.decode(text)
    except msgspec.DecodeError:
        return []  # From another release, during an upgrade. Catching up makes good what it said.
