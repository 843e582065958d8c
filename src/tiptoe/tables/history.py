"""A game's moves as steps that a screen can play back."""

import sys
from typing import Annotated

from msgspec import Meta, Raw, Struct, json

from tiptoe.games.protocol import Data, Edition, State
from tiptoe.games.registry import GAMES

MOST_STEPS = 128
_MOVES_BETWEEN_BOOKMARKS = 32

#: An object that is already encoded, so that it is encoded only once however often it is sent.
Encoded = Annotated[Raw, Meta(extra_json_schema={"type": "object"})]


class Step(Struct):
    """One move, what happened, and the state after it."""

    version: int
    move: str
    events: list[Data]
    state: Encoded


class History:
    """Keeps a state every few moves and works old steps out again, which is far smaller than keeping them."""

    __slots__ = ("_bookmarks", "moves", "rules", "state", "state_json")

    def __init__(self, edition: Edition, players: int, together: bool = False) -> None:
        self.rules = GAMES[edition.game]
        self.moves: list[str] = []
        self.state: State = self.rules.start(edition, players, together)
        self.state_json = _encoded(self.state)
        self._bookmarks = [self.state]

    def play(self, move: str) -> Step:
        self.state, step = self._step(self.state, move, len(self.moves) + 1)
        self.state_json = step.state
        self.moves.append(sys.intern(move))
        if step.version % _MOVES_BETWEEN_BOOKMARKS == 0:
            self._bookmarks.append(self.state)
        return step

    def steps_since(self, version: int) -> list[Step] | None:
        """The steps after ``version``, or None if there are too many to be worth watching."""
        if len(self.moves) - version > MOST_STEPS:
            return None
        if version >= len(self.moves):
            return []
        bookmark, past_bookmark = divmod(version, _MOVES_BETWEEN_BOOKMARKS)
        state = self._bookmarks[bookmark]
        for move in self.moves[version - past_bookmark : version]:
            state, _ = self.rules.apply(state, move)
        steps = []
        for number, move in enumerate(self.moves[version:], start=version + 1):
            state, step = self._step(state, move, number)
            steps.append(step)
        return steps

    def _step(self, state: State, move: str, version: int) -> tuple[State, Step]:
        state, events = self.rules.apply(state, move)
        return state, Step(version, move, [event.as_data() for event in events], _encoded(state))


def _encoded(state: State) -> Raw:
    return Raw(json.encode(state.as_data()))
