"""What servers that share a database tell each other. Any notice may be lost without harm to a game."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from tiptoe.tables.tokens import Device

LONGEST_WORD = 80


class Cheer(Struct, frozen=True):
    id: str
    seat: int
    cheer: Literal["heart", "clap", "laugh", "wow"]


_Text = Annotated[str, Meta(max_length=LONGEST_WORD, pattern=r"^[^\x00-\x1f]*$")]
_Count = Annotated[int, Meta(ge=0, le=100)]


class Card(Struct, frozen=True):
    """The practice word that the host shows before the turn that begins at `version`.

    It is the `nth`, from 0, `of` that turn's words, and has been `said` so many times of `repeats`.
    With a picture, it is read out only if it is `spoken`.
    """

    version: int
    word: _Text
    phrase: _Text = ""
    picture: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{0,64}$")] = ""
    spoken: bool = False
    said: _Count = 0
    repeats: _Count = 1
    nth: _Count = 0
    of: _Count = 1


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


class CardShown(Struct, tag="card", array_like=True):
    table: str
    server: str
    card: Card | None


class Poked(Struct, tag="poked", array_like=True):
    table: str
    server: str
    toy: str


Notice = Written | Present | Cheered | CardShown | Poked

_NOTICES = msgspec.json.Decoder(list[Notice])


def read_notices(text: str) -> list[Notice]:
    try:
        return _NOTICES.decode(text)
    except msgspec.DecodeError:
        return []  # From another release, during an upgrade. Catching up makes good what it said.
