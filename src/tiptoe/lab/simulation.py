"""Plays a game many times. NumPy and Numba are loaded by the first call, not by the import."""

import os
import secrets
from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from tiptoe.games.editions import EditionSource, find_edition
from tiptoe.games.errors import BadInput, quoted
from tiptoe.games.modules import has_module
from tiptoe.games.players import check_player_count
from tiptoe.games.typed import Typed
from tiptoe.lab import readable
from tiptoe.lab.result import Result
from tiptoe.lab.tally import Setting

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
    together: bool = False,
    games: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Callable[[int, int], None] = lambda done, games: None,
) -> Result:
    """Plays ``games`` games: by default a million, or fewer if they would take more than some seconds.

    A seed gives the same result on any number of threads. ``progress`` hears how many are done, of how many.
    """
    board = find_edition(game, edition)
    check_player_count(_whole("players", players))
    seed = secrets.randbelow(10**9) if seed is None else _whole("seed", seed)
    threads = min(_cores(), MOST_THREADS) if threads is None else _count("threads", threads, MOST_THREADS)
    setting = Setting(board, players, seed, Typed(together, "together", ("together",)).flag())
    if games is None:
        games = affordable(setting, DEFAULT_GAMES, DEFAULT_MOVES)
    games = _count("games", games, MOST_GAMES)
    tally = _runner(board.game).run(setting, games, threads, progress)
    return Result(board, players, seed, tally, together)


def affordable(setting: Setting, games: int, moves: int) -> int:
    """As many of the games as take the time of this many compiled moves, as a round number."""
    runner = _runner(setting.edition.game)
    fit = max(1, int(moves / runner.SLOWNESS / runner.moves_a_game(setting)))
    return min(games, int(float(f"{fit:.2g}")))


def lacks(game: str) -> str | None:
    """What the lab is missing to play this game at full speed, if anything."""
    try:
        import_module("numba")
    except ImportError:
        return "Numba and NumPy"
    return None if has_module("tiptoe.lab.kernels", game) else "a kernel for this game"


def _runner(game: str) -> ModuleType:
    return readable if lacks(game) else import_module("tiptoe.lab.kernels.runner")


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
