"""What is stored: a table's set-up, then one numbered log of its moves and other changes.

Because both kinds share the numbers, one unique key settles every race. A server that has not
heard that a seat was taken back cannot store that guest's move: the number is already used.
"""

from typing import Literal

import msgspec
from msgspec import Raw, Struct

from tiptoe.tables.seats import Seat
from tiptoe.tables.tokens import Device

Mark = Literal["right", "helped", "again", "skipped"]


class Pictured(Struct, frozen=True):
    """A word with a reference to its picture, which only the pages read."""

    word: str
    picture: str | None = None


Word = str | Pictured


class Setup(Struct, frozen=True, omit_defaults=True):
    edition: Raw
    host: Device
    seats: tuple[Seat, ...]
    together: bool = False
    look: dict[str, str] = {}


class SeatChanged(Struct, frozen=True, tag="seat"):
    number: int
    seat: Seat


class PlayedAgain(Struct, frozen=True, tag="again"):
    next_table: str


class ListsSet(Struct, frozen=True, tag="lists"):
    """This and the next two are in logs up to schema 2. Nothing writes them."""

    lists: tuple[tuple[Word, ...], ...]
    repeats: int
    per_turn: int = 1


class Marked(Struct, frozen=True, omit_defaults=True, tag="mark"):
    seat: int
    word: str
    mark: Mark
    #: A Unix time.
    at: int
    id: str | None = None


class MarkUndone(Struct, frozen=True, tag="undo"):
    id: str


Change = SeatChanged | PlayedAgain | ListsSet | Marked | MarkUndone
#: A move is its own text, such as "spin:red".
Entry = str | Change

_CHANGES: msgspec.json.Decoder[Change] = msgspec.json.Decoder(Change)


def as_text(entry: Entry | Setup) -> str:
    return entry if isinstance(entry, str) else msgspec.json.encode(entry).decode()


def read_entry(text: str) -> Entry:
    return _CHANGES.decode(text) if text.startswith("{") else text


def read_setup(text: str) -> Setup:
    return msgspec.json.decode(text, type=Setup)


def read_lists(text: str) -> ListsSet:
    return msgspec.json.decode(text, type=ListsSet)


def size_of(change: Change) -> int:
    """In bytes, as it is stored."""
    return len(msgspec.json.encode(change))
