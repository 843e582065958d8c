"""One table, as its log has made it. Nothing here waits, stores or decides."""

from functools import lru_cache

from msgspec import Raw, json

from tiptoe.games.editions import read_edition
from tiptoe.games.protocol import Data, Edition
from tiptoe.games.records import record_data
from tiptoe.tables.entries import Entry, ListsSet, PlayedAgain, SeatChanged, Setup, size_of
from tiptoe.tables.history import History, Step
from tiptoe.tables.practice import StoredPractice
from tiptoe.tables.seats import Seat
from tiptoe.tables.tokens import Device


class Table:
    def __init__(self, table_id: str, setup: Setup, carried: ListsSet | None = None) -> None:
        """``carried`` is the lists of the table before, which come ahead of the log."""
        self.id = table_id
        self.edition, self.edition_json = _shared_edition(bytes(setup.edition))
        self.host = setup.host
        self.seats = list(setup.seats)
        self.together, self.look = setup.together, setup.look
        self.history = History(self.edition, len(self.seats), self.together)
        self.practice = StoredPractice(len(self.seats), carried)
        self.next_table: str | None = None
        #: How many changes other than moves there have been, and how many bytes they took.
        self.revision = 0
        self.size_of_changes = 0

    @property
    def version(self) -> int:
        return len(self.history.moves)

    @property
    def length(self) -> int:
        """The number of entries in the log."""
        return len(self.history.moves) + self.revision

    def device_for(self, seat: Seat) -> Device:
        return seat.guest.device if seat.guest else self.host

    def seats_taken_by(self, device: Device) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.guest and seat.guest.device == device]

    def knows(self, device: Device) -> bool:
        return device == self.host or bool(self.seats_taken_by(device))

    def record(self) -> Data:
        players = [seat.player for seat in self.seats]
        return record_data(self.edition, players, self.history.moves, together=self.together, look=self.look)

    def for_playing_again(self) -> Setup:
        return Setup(self.edition_json, self.host, tuple(self.seats), self.together, self.look)

    def apply(self, entry: Entry) -> Step | None:
        """Takes in the next entry of the log. A move gives its step."""
        match entry:
            case str():
                return self.history.play(entry)
            case SeatChanged():
                self.seats[entry.number] = entry.seat
            case PlayedAgain():
                self.next_table = entry.next_table
            case _:
                self.practice.apply(entry)
        self.revision += 1
        self.size_of_changes += size_of(entry)
        return None


@lru_cache(maxsize=64)
def _shared_edition(encoded: bytes) -> tuple[Edition, Raw]:
    """Most tables have one of a few editions, so they share one copy and one check of it."""
    return read_edition(json.decode(encoded)), Raw(encoded)
