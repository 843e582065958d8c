"""What is stored: a table's set-up, then one numbered log of its moves and other changes.

Because both kinds share the numbers, one unique key settles every race. A server that has not
heard that a seat was taken back cannot store that guest's move: the number is already used.
"""

from typing import Literal

import msgspec
from msgspec import Raw, Struct

from tiptoe.tables.seats import Seat
from tiptoe.tables.tokens import Device

Mark = Literal["right", "again", "skipped"]


class Setup(Struct, frozen=True):
    edition: Raw
    host: Device
    seats: tuple[Seat, ...]


class SeatChanged(Struct, frozen=True, tag="seat"):
    number: int
    seat: Seat


class PlayedAgain(Struct, frozen=True, tag="again"):
    next_table: str


class ListsSet(Struct, frozen=True, tag="lists"):
    lists: tuple[tuple[str, ...], ...]
    repeats: int
    #: Where each seat is in its list.
    places: tuple[int, ...]


class Marked(Struct, frozen=True, tag="mark"):
    seat: int
    word: str
    mark: Mark


Change = SeatChanged | PlayedAgain | ListsSet | Marked
#: A move is its own text, such as "spin:red".
Entry = str | Change

_CHANGES: msgspec.json.Decoder[Change] = msgspec.json.Decoder(Change)


def as_text(entry: Entry | Setup) -> str:
    return entry if isinstance(entry, str) else msgspec.json.encode(entry).decode()


def read_entry(text: str) -> Entry:
    return _CHANGES.decode(text) if text.startswith("{") else text


def read_setup(text: str) -> Setup:
    return msgspec.json.decode(text, type=Setup)
