"""Practice words: which word waits before a turn, and the grown-up's marks. The rules never see them."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from tiptoe.games.typed import Typed
from tiptoe.tables.entries import ListsSet, Mark, Marked, Pictured, Word

MOST_WORDS = 5_000
LONGEST_WORD = 80
MOST_REPEATS = 10
MOST_PER_TURN = 5

Lists = tuple[tuple[Word, ...], ...]


class WaitingWord(Struct, omit_defaults=True):
    """A word that waits for the host's mark. `turn` is the version at which the turn began.

    It is the `nth`, from 0, `of` this turn's words.
    """

    seat: int
    word: str
    repeats: int
    said: int
    turn: int
    nth: int
    of: int
    picture: str | None = None


class NewMark(Struct):
    """`turn`, `said`, `nth`, `seat` and `word` are copied from the table's `practice`.

    With an `id` that the device makes up, it counts once however often it is sent.
    With `seat` and `word` too, it counts even if the table has moved on. `at` is a Unix time.
    """

    turn: int
    said: int
    mark: Mark
    nth: int | None = None
    #: Longer than the numbers that marks without one are given.
    id: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{8,64}$")] | None = None
    seat: int | None = None
    word: Annotated[str, Meta(min_length=1)] | None = None
    at: Annotated[int, Meta(ge=1, le=10**11)] | None = None

    def is_for(self, waiting: WaitingWord) -> bool:
        same = (self.turn, self.said) == (waiting.turn, waiting.said)
        return same and self.nth in (None, waiting.nth) and self.word in (None, waiting.word)


class _Progress(NamedTuple):
    """How far this turn's words have got."""

    nth: int = 0
    said: int = 0


class Practice:
    __slots__ = ("_before", "_progress", "ids", "lists", "marks", "per_turn", "places", "repeats", "tries")

    def __init__(self, seats: int) -> None:
        self.lists: Lists = ((),) * seats
        self.repeats = 1
        self.per_turn = 1
        #: Where each seat is in its list.
        self.places = [0] * seats
        #: The marks that stand, in order, by id.
        self.marks: dict[str, Marked] = {}
        #: Of undone marks too, so that one which is sent again stays undone.
        self.ids: set[str] = set()
        self.tries = [0] * seats
        self._progress = _Progress()
        #: The progress before each of this turn's marks, for undoing them.
        self._before: list[_Progress] = []

    @property
    def last_mark(self) -> str | None:
        return next(reversed(self.marks), None)

    def waiting(self, seat: int, turn: int) -> WaitingWord | None:
        places, (nth, said) = self._places_in_turn(seat), self._progress
        if nth >= len(places):
            return None
        word = self.lists[seat][places[nth]]
        picture = word.picture if isinstance(word, Pictured) else None
        return WaitingWord(seat, text_of(word), self.repeats, said, turn, nth, len(places), picture)

    def move_on(self, seat: int | None) -> None:
        """A turn's first move was made. ``seat`` will go on after the words it was shown, marked or not."""
        if seat is not None and (shown := self._places_in_turn(seat)[: self._progress.nth + 1]):
            self.places[seat] = (shown[-1] + 1) % len(self.lists[seat])
        self._progress, self._before = _Progress(), []

    def with_lists(self, lists: Lists, repeats: int, per_turn: int) -> ListsSet:
        """A child whose list stays the same keeps their place in it."""
        same = zip(self.places, self.lists, lists, strict=True)
        return ListsSet(lists, repeats, tuple(at if old == new else 0 for at, old, new in same), per_turn)

    def set_lists(self, change: ListsSet, seat_to_move: int) -> None:
        if change.lists[seat_to_move] != self.lists[seat_to_move]:
            self._progress, self._before = _Progress(), []
        self.lists, self.places = change.lists, list(change.places)
        self.repeats, self.per_turn = change.repeats, change.per_turn
        self._reach(*self._progress)

    def mark(self, change: Marked) -> None:
        mark_id = change.id or str(len(self.ids) + 1)
        self.ids.add(mark_id)
        self.marks[mark_id] = change
        self.tries[change.seat] += change.mark != "skipped"
        if not change.late:
            self._before.append(self._progress)
            nth, said = self._progress
            self._reach(nth, self.repeats if change.mark == "skipped" else said + (change.mark != "again"))

    def undo(self, mark_id: str) -> None:
        """The word comes back if its turn has not begun."""
        change = self.marks.pop(mark_id)
        self.tries[change.seat] -= change.mark != "skipped"
        if self._before and not change.late:
            self._reach(*self._before.pop())

    def _reach(self, nth: int, said: int) -> None:
        self._progress = _Progress(nth + 1, 0) if said >= self.repeats else _Progress(nth, said)

    def _places_in_turn(self, seat: int) -> list[int]:
        """Where in the seat's list this turn's words are. No word comes twice in a turn."""
        words = self.lists[seat]
        found: dict[str, int] = {}
        for ahead in range(len(words)):
            place = (self.places[seat] + ahead) % len(words)
            found.setdefault(text_of(words[place]), place)
            if len(found) == self.per_turn:
                break
        return list(found.values())


def text_of(word: Word) -> str:
    return word if isinstance(word, str) else word.word


def clean_lists(lists: Sequence[Sequence[Word] | None], old: Lists) -> Lists:
    """None keeps a seat's old list."""
    if len(lists) != len(old):
        Typed(lists, "lists", ("lists",)).refuse(f"give one list for each of the {len(old)} seats")
    return tuple(old[seat] if words is None else _clean_list(words, seat) for seat, words in enumerate(lists))


def _clean_list(words: Sequence[Word], seat: int) -> tuple[Word, ...]:
    place = Typed(words, f"list {seat + 1}", ("lists", seat))
    if len(words) > MOST_WORDS:
        place.refuse(f"{len(words):,} words is over the limit of {MOST_WORDS:,} words", "too-many")
    return tuple(
        Pictured(text, word.picture) if isinstance(word, Pictured) and word.picture else text
        for word, text in zip(words, clean_words([*map(text_of, words)], place), strict=True)
        if text
    )


def clean_words(words: Sequence[str], place: Typed) -> list[str]:
    cleaned = [" ".join(word.split()) for word in words]
    if any(len(word) > LONGEST_WORD for word in cleaned):
        place.refuse(f"a word is over the limit of {LONGEST_WORD} characters", "long-word")
    if any(unicodedata.category(letter) == "Cc" for letter in set("".join(cleaned))):
        place.refuse("a word has a control character in it (remove it)", "control-character")
    return cleaned
