"""A quick look at an edition, for the web app. The work is bounded, and the answer is always the same."""

import json

from tiptoe.games.protocol import Edition
from tiptoe.lab.simulation import affordable, simulate
from tiptoe.lab.tally import Setting

GAMES = 200_000
MOVES = 25_000_000
SEED = 1


def glance(edition: Edition, players: int, together: bool = False) -> bytes:
    """The result as JSON. It takes one thread, and leaves the other cores to the tables."""
    games = affordable(Setting(edition, players, SEED, together), GAMES, MOVES)
    result = simulate(
        edition.game, edition, players=players, together=together, games=games, seed=SEED, threads=1
    )
    return json.dumps(result.as_data(), separators=(",", ":")).encode()
