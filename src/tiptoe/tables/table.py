"""One table, as its log has made it. Nothing here waits, stores or decides."""

from functools import lru_cache

from msgspec import Raw, json

from tiptoe.games.editions import read_edition
from tiptoe.games.protocol import Data, Edition, TurnBegan
from tiptoe.games.records import record_data
from tiptoe.tables.entries import Entry, ListsSet, Marked, PlayedAgain, SeatChanged, Setup, as_text
from tiptoe.tables.history import History, Step
from tiptoe.tables.practice import Practice, WaitingWord
from tiptoe.tables.seats import Seat
from tiptoe.tables.tokens import Device


class Table:
    def __init__(self, table_id: str, setup: Setup) -> None:
        self.id = table_id
        self.edition, self.edition_json = _shared_edition(bytes(setup.edition))
        self.host = setup.host
        self.seats = list(setup.seats)
        self.history = History(self.edition, len(self.seats))
        self.practice = Practice(len(self.seats))
        self.next_table: str | None = None
        #: How many changes other than moves there have been, and how much text they took.
        self.revision = 0
        self.size_of_changes = 0
        rules = self.history.rules
        self._turn_is_new = self.history.state.next not in (rules.dealt_step, rules.chosen_step)

    @property
    def version(self) -> int:
        return len(self.history.moves)

    @property
    def length(self) -> int:
        """The number of entries in the log."""
        return len(self.history.moves) + self.revision

    @property
    def waiting_word(self) -> WaitingWord | None:
        seat = self.history.state.turn
        if not self._turn_is_new or self.seats[seat].robot:
            return None
        return self.practice.waiting(seat, self.version)

    def device_for(self, seat: Seat) -> Device:
        return seat.guest.device if seat.guest else self.host

    def seats_taken_by(self, device: Device) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.guest and seat.guest.device == device]

    def knows(self, device: Device) -> bool:
        return device == self.host or bool(self.seats_taken_by(device))

    def record(self) -> Data:
        return record_data(self.edition, [seat.player for seat in self.seats], self.history.moves)

    def apply(self, entry: Entry) -> Step | None:
        """Takes in the next entry of the log. A move gives its step."""
        match entry:
            case str():
                return self._play(entry)
            case SeatChanged():
                self.seats[entry.number] = entry.seat
            case PlayedAgain():
                self.next_table = entry.next_table
            case ListsSet():
                self.practice.set_lists(entry, self.history.state.turn)
            case Marked():
                self.practice.mark(entry)
        self.revision += 1
        self.size_of_changes += len(as_text(entry))
        return None

    def _play(self, move: str) -> Step:
        if self._turn_is_new:
            seat = self.history.state.turn
            self.practice.move_on(None if self.seats[seat].robot else seat)
        step = self.history.play(move)
        self._turn_is_new = TurnBegan.type in [event["type"] for event in step.events]
        return step


@lru_cache(maxsize=64)
def _shared_edition(encoded: bytes) -> tuple[Edition, Raw]:
    """Most tables have one of a few editions, so they share one copy and one check of it."""
    return read_edition(json.decode(encoded)), Raw(encoded)
