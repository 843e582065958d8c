"""Plays games on the readable rules: slowly, but with no need of Numba, NumPy or a kernel."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import count

from tiptoe.games import limits
from tiptoe.games.game import draw
from tiptoe.games.protocol import Event, State
from tiptoe.games.registry import GAMES
from tiptoe.lab.studies import Totals, study_of
from tiptoe.lab.tally import Setting, Tally

#: A run that chooses its own size makes this many times fewer moves than on a kernel.
SLOWNESS = 500
_TRIAL_MOVES = 5_000


def play_game(
    setting: Setting, choose: Callable[[State], str], totals: Totals, move_limit: int = limits.MOVES
) -> dict[str, int]:
    """One game's columns. Like a kernel, it plays on to the end of the spin that reaches the limit."""
    rules, study = GAMES[setting.edition.game], study_of(setting.edition.game)
    state = rules.start(setting.edition, setting.players, setting.together)
    events: list[Event] = []
    steps, moves = Counter[str](), 0
    while state.next and (moves < move_limit or state.next != "spin"):
        steps[state.next] += 1
        moves += 1
        state, told = rules.apply(state, choose(state))
        events += told
    kinds = Counter(event.type for event in events)
    columns = study.count(events, steps, totals)
    return columns | {
        "winner": state.mover if state.winners and moves <= move_limit else setting.players,
        "turns": steps["spin"] - kinds["spin-again"],
        "helped": kinds["helping"],
        "moves": moves,
        "seconds": sum(columns[name] * step.seconds for name, step in study.pace.items()),
    }


def moves_a_game(setting: Setting) -> float:
    choose, games, moves = _by_chance(setting.seed), 0, 0
    while moves < _TRIAL_MOVES:
        moves += play_game(setting, choose, defaultdict(Counter))["moves"]
        games += 1
    return moves / games


def run(setting: Setting, games: int, _threads: int, progress: Callable[[int, int], None]) -> Tally:
    for tally in _tallies(setting):
        if tally.games % 20 == 0 or tally.games == games:
            progress(tally.games, games)
        if tally.games == games:
            break
    return tally


def run_for(setting: Setting, moves: int) -> Tally:
    """Plays whole games until it has made this many moves."""
    return next(
        tally
        for tally in _tallies(setting)
        if sum(length * games for length, games in tally.columns["moves"].items()) >= moves
    )


def _tallies(setting: Setting) -> Iterator[Tally]:
    """After each game. They all share their counts, so only the latest is true."""
    columns: dict[str, Counter[int]] = defaultdict(Counter)
    totals: dict[str, Counter[int]] = defaultdict(Counter)
    choose = _by_chance(setting.seed)
    for games in count(1):
        for name, value in play_game(setting, choose, totals).items():
            columns[name][value] += 1
        yield Tally(games, columns, totals)


def _by_chance(seed: int) -> Callable[[State], str]:
    chance = random.Random(seed % 2**64)
    return lambda state: draw(state.odds(), chance)
