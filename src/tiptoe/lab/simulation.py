"""Plays a game many times. NumPy and Numba are loaded by the first call, not by the import."""

import os
import secrets
from collections.abc import Callable

from tiptoe.games.editions import EditionSource, find_edition
from tiptoe.games.errors import BadInput, quoted
from tiptoe.games.players import check_player_count
from tiptoe.games.protocol import Edition
from tiptoe.lab.result import Result

MOST_GAMES = 10**12
MOST_THREADS = 256
DEFAULT_GAMES = 1_000_000
#: The most work that a run takes on unasked: a few seconds, even for an edition that never ends.
DEFAULT_MOVES = 500_000_000


def simulate(
    game: str,
    edition: EditionSource = None,
    *,
    players: int = 4,
    games: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Callable[[int, int], None] = lambda done, games: None,
) -> Result:
    """Plays ``games`` games: by default a million, or fewer if the edition's games are very long.

    A seed gives the same result on any number of threads. ``progress`` hears how many are done, of how many.
    """
    board = find_edition(game, edition)
    check_player_count(_whole("players", players))
    seed = secrets.randbelow(10**9) if seed is None else _whole("seed", seed)
    threads = min(_cores(), MOST_THREADS) if threads is None else _count("threads", threads, MOST_THREADS)
    if games is None:
        games = affordable(board, players, seed, DEFAULT_GAMES, DEFAULT_MOVES)
    games = _count("games", games, MOST_GAMES)

    from tiptoe.lab.runner import Setting, run

    return Result(board, players, seed, run(Setting(board, players, seed), games, threads, progress))


def affordable(edition: Edition, players: int, seed: int, games: int, moves: int) -> int:
    """As many of the games as take about this many moves, as a round number."""
    from tiptoe.lab.runner import Setting, moves_a_game

    fit = max(1, int(moves / moves_a_game(Setting(edition, players, seed))))
    return min(games, int(float(f"{fit:.2g}")))


def _whole(name: str, value: object) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise BadInput(f"{name}: {quoted(value)} is not a whole number", path=(name,))
    return int(value.__index__())


def _count(name: str, value: object, most: int) -> int:
    count = _whole(name, value)
    if count < 1:
        raise BadInput(f"{name} must be 1 or more, not {quoted(count)}", path=(name,), code="too-few")
    if count > most:
        raise BadInput(
            f"{name}: {quoted(count)} is over the limit of {most:,}", path=(name,), code="too-many"
        )
    return count


def _cores() -> int:
    """The cores that this process may use, which in a container can be fewer than the machine's."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
