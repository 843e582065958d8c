"""A game in progress: an edition, its players and the moves so far."""

import random
from collections.abc import Mapping, Sequence

from tiptoe.games import limits
from tiptoe.games.editions import EditionSource, find_edition
from tiptoe.games.errors import BadInput
from tiptoe.games.look import read_look
from tiptoe.games.players import Player, read_players
from tiptoe.games.protocol import Edition, Event, Odds, State
from tiptoe.games.registry import GAMES
from tiptoe.games.typed import Typed

_SYSTEM_RANDOM = random.SystemRandom()


def draw(odds: Odds, chance: random.Random = _SYSTEM_RANDOM) -> str:
    """Picks a move by its weight, with the operating system's randomness unless given another."""
    if not odds:
        raise BadInput("the game is over, so there is no move to draw")
    ticket = int(chance.random() * sum(odds.values()))
    for move, weight in odds.items():
        ticket -= weight
        if ticket < 0:
            return move
    raise AssertionError("the ticket is below the total weight")


class Game:
    """Keeps the history. Each ``state`` is immutable, so one that you hold stays as it was."""

    def __init__(
        self,
        edition: Edition,
        players: Sequence[Player | str],
        *,
        together: bool = False,
        look: Mapping[str, str] | None = None,
    ) -> None:
        self.edition = edition
        self.players = read_players(players)
        self.together = Typed(together, "together", ("together",)).flag()
        self.look = read_look(look)
        self.moves: list[str] = []
        self._rules = GAMES[edition.game]
        self.state: State = self._rules.start(edition, len(self.players), together)

    @property
    def odds(self) -> Odds:
        """Every move that can come next, with its whole-number weight. Empty at the end."""
        return self.state.odds()

    @property
    def winner(self) -> Player | None:
        return None if self.state.winner is None else self.players[self.state.winner]

    @property
    def winners(self) -> list[Player]:
        """Nobody until the end. Then the winner, or after a game played Together, everyone."""
        return [self.players[seat] for seat in self.state.winners]

    def draw(self, chance: random.Random = _SYSTEM_RANDOM) -> str:
        """Picks one of the odds at random, without applying it."""
        return draw(self.odds, chance)

    def apply(self, move: str) -> list[Event]:
        """Makes a move and says what happened. An impossible move changes nothing."""
        if len(self.moves) >= limits.MOVES:
            raise BadInput(f"this game has reached the limit of {limits.MOVES:,} moves")
        self.state, events = self._rules.apply(self.state, move)
        self.moves.append(move)
        return events

    def __repr__(self) -> str:
        return f"<Game {self.edition.game}, {len(self.players)} players, {len(self.moves)} moves>"


def start(
    game: str, players: Sequence[Player | str], edition: EditionSource = None, together: bool = False
) -> Game:
    """Starts a game of the standard edition, or of a shipped name, a file or a loaded edition."""
    return Game(find_edition(game, edition), players, together=together)
