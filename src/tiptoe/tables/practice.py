"""Practice words: which word waits before a turn, and the grown-up's marks. The rules never see them."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from tiptoe.games.typed import Typed
from tiptoe.tables.entries import ListsSet, Mark, Marked

MOST_WORDS = 5_000
LONGEST_WORD = 80
MOST_REPEATS = 10


class WaitingWord(Struct):
    """A word that waits for the host's mark. `turn` is the version at which the turn began."""

    seat: int
    word: str
    repeats: int
    said: int
    turn: int


class Practice:
    __slots__ = ("_done", "_places", "_said", "lists", "marks", "repeats")

    def __init__(self, seats: int) -> None:
        self.lists: tuple[tuple[str, ...], ...] = ((),) * seats
        self.repeats = 1
        self.marks: dict[tuple[int, str], Counter[Mark]] = {}
        self._places = [0] * seats
        self._said = 0
        self._done = False

    def waiting(self, seat: int, turn: int) -> WaitingWord | None:
        if self._done or not self.lists[seat]:
            return None
        return WaitingWord(seat, self.lists[seat][self._places[seat]], self.repeats, self._said, turn)

    def move_on(self, seat: int | None) -> None:
        """A turn's first move was made. Marked or not, ``seat`` gets its next word next time."""
        self._said, self._done = 0, False
        if seat is not None and self.lists[seat]:
            self._places[seat] = (self._places[seat] + 1) % len(self.lists[seat])

    def with_lists(self, lists: tuple[tuple[str, ...], ...], repeats: int) -> ListsSet:
        """A child whose list stays the same keeps their place in it."""
        same = zip(self._places, self.lists, lists, strict=True)
        return ListsSet(lists, repeats, tuple(place if old == new else 0 for place, old, new in same))

    def set_lists(self, change: ListsSet, seat_to_move: int) -> None:
        if change.lists[seat_to_move] != self.lists[seat_to_move]:
            self._said, self._done = 0, False
        self.lists, self.repeats, self._places = change.lists, change.repeats, list(change.places)
        self._done |= self._said >= self.repeats

    def mark(self, change: Marked) -> None:
        self.marks.setdefault((change.seat, change.word), Counter())[change.mark] += 1
        self._said += change.mark == "right"
        self._done = change.mark == "skipped" or self._said >= self.repeats


def clean_lists(lists: Sequence[Sequence[str]], seats: int) -> tuple[tuple[str, ...], ...]:
    if len(lists) != seats:
        Typed(lists, "lists", ("lists",)).refuse(f"give one list for each of the {seats} seats")
    return tuple(_clean_list(words, seat) for seat, words in enumerate(lists))


def _clean_list(words: Sequence[str], seat: int) -> tuple[str, ...]:
    place = Typed(words, f"list {seat + 1}", ("lists", seat))
    if len(words) > MOST_WORDS:
        place.refuse(f"{len(words):,} words is over the limit of {MOST_WORDS:,} words", "too-many")
    cleaned = tuple(filter(None, (" ".join(word.split()) for word in words)))
    if any(len(word) > LONGEST_WORD for word in cleaned):
        place.refuse(f"a word is over the limit of {LONGEST_WORD} characters", "long-word")
    if any(unicodedata.category(letter) == "Cc" for letter in set("".join(cleaned))):
        place.refuse("a word has a control character in it (remove it)", "control-character")
    return cleaned
