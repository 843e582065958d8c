"""A quick look at an edition's odds. The work is bounded, and the answer is always the same."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping

from tiptoe.games.editions import read_edition
from tiptoe.games.protocol import Data, Edition
from tiptoe.lab import readable
from tiptoe.lab.result import Result
from tiptoe.lab.simulation import affordable, simulate
from tiptoe.lab.tally import Setting, Tally

GAMES = 200_000
MOVES = 25_000_000
SEED = 1
#: A round takes about a third of a second in a browser, which is as long as another job waits for it.
ROUND_MOVES = 8_000
#: Enough games to tell an even game for four from one with a slight advantage.
ENOUGH_GAMES = 25_000
ENOUGH_MOVES = 2_000_000


def glance(edition: Edition, players: int, together: bool = False) -> bytes:
    """The result as JSON. It takes one thread, and leaves the other cores to the tables."""
    games = affordable(Setting(edition, players, SEED, together), GAMES, MOVES)
    result = simulate(
        edition.game, edition, players=players, together=together, games=games, seed=SEED, threads=1
    )
    return json.dumps(result.as_data(), separators=(",", ":")).encode()


def sharpen(edition: Data, players: int, together: bool, so_far: Data | None = None) -> Data:
    """One more round of games, for a Python with no kernels.

    It gives the ``answer`` from every round, and the ``so_far`` for the next, or None if that is enough.
    """
    board = read_edition(edition)
    so_far = so_far or {"games": 0, "columns": {}, "totals": {}}
    setting = Setting(board, players, SEED + so_far["games"], together)
    played = readable.run_for(setting, ROUND_MOVES)
    games = so_far["games"] + played.games
    columns, totals = _added(so_far["columns"], played.columns), _added(so_far["totals"], played.totals)
    moves = sum(length * count for length, count in columns["moves"].items())
    return {
        "answer": Result(board, players, SEED, Tally(games, columns, totals), together).as_data(),
        "so_far": {"games": games, "columns": columns, "totals": totals}
        if games < ENOUGH_GAMES and moves < ENOUGH_MOVES
        else None,
    }


def _added(earlier: Data, more: Mapping[str, Mapping[int, int]]) -> dict[str, Counter[int]]:
    """The earlier counts have been through JSON, whose keys are text."""
    sums: dict[str, Counter[int]] = defaultdict(Counter)
    for name, counts in [*earlier.items(), *more.items()]:
        sums[name].update({int(value): count for value, count in counts.items()})
    return sums
