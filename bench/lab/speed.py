"""Times the lab's kernels beside the readable rules, a plain C loop and OpenSpiel's `pig`, in one run.

    python bench/lab/speed.py [--games N] [--rounds N]

Needs `cc` and the `openspiel` extra. Fails if the kernels, on two cores, are under twice the C loop,
so run it on an idle machine.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyspiel

import tiptoe
from tiptoe.games.editions import find_edition
from tiptoe.games.registry import GAMES
from tiptoe.games.tooth_fairy.edition import SPACES
from tiptoe.games.wake_daddy.edition import COLORS, STAR

PLAYERS = 4
TARGET = 2


def edition_for_c(edition):
    if edition.game == "wake-daddy":
        lists = [
            [(*COLORS, STAR).index(sector) for sector in edition.spinner],
            range(len(edition.cards)),
            [COLORS.index(space.color) for space in edition.track],
            [edition.cards.index(space.noise) if space.noise else -1 for space in edition.track],
            [space.presses for space in edition.track],
        ]
        rest = [edition.min_presses, edition.max_presses]
    else:
        deck = [sort for sort, count in enumerate(edition.deck) for _ in range(count)]
        lists, rest = [edition.spinner, deck, [SPACES.index(kind) for kind in edition.board]], [edition.teeth]
    return " ".join(map(str, [*(n for numbers in lists for n in (len(numbers), *numbers)), *rest]))


def time_c(program, game, games):
    """Games a second, and mean turns."""
    command = [program, game, str(PLAYERS), str(games)]
    output = subprocess.check_output(command, input=edition_for_c(find_edition(game)), text=True)
    seconds, turns = map(float, output.split()[:2])
    return games / seconds, turns


def time_kernel(game, games, threads):
    start = time.perf_counter()
    result = tiptoe.simulate(game, players=PLAYERS, games=games, seed=1, threads=threads)
    return games / (time.perf_counter() - start), result.turns


def time_rules(game, games=200):
    """Games a second, and moves a game."""
    chance, moves, start = random.Random(1), 0, time.perf_counter()
    for _ in range(games):
        played = tiptoe.start(game, ["Ana", "Bo", "Cleo", "Dev"])
        while played.odds:
            played.apply(played.draw(chance))
        moves += len(played.moves)
    return games / (time.perf_counter() - start), moves / games


def time_pig(games=300):
    """Steps a second. Whole games are played inside OpenSpiel's C++, with no Python between steps."""
    pig = pyspiel.load_game("pig", {"players": PLAYERS})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]
    states = [pig.new_initial_state() for _ in range(games)]
    start = time.perf_counter()
    for seed, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed)
    seconds = time.perf_counter() - start
    return sum(len(state.history()) for state in states) / seconds


def compare(program, game, games, rounds):
    """The best of each over rounds that take turns, so that a busy moment spoils no one runner."""
    time_kernel(game, 1, 1)
    best = {}
    for _ in range(rounds):
        in_c, c_turns = time_c(program, game, games)
        on_one, turns = time_kernel(game, games, 1)
        on_two, _ = time_kernel(game, games * 2, 2)
        for name, speed in {
            "C loop, 1 core": in_c,
            "kernel, 1 core": on_one,
            "kernel, 2 cores": on_two,
        }.items():
            best[name] = max(speed, best.get(name, 0))
    if abs(c_turns - turns.mean) > 6 * turns.error:
        sys.exit(f"{game}: the C loop plays another game ({c_turns:.2f} turns against {turns.mean:.2f})")

    in_rules, moves = time_rules(game)
    print(f"\n{game:18}{'games/s':>12}{'steps/s':>14}{'to C':>9}")
    for name, speed in {"readable rules": in_rules, **best}.items():
        print(f"{name:18}{speed:12,.0f}{speed * moves:14,.0f}{speed / best['C loop, 1 core']:9.3g}")
    return best["kernel, 2 cores"] / best["C loop, 1 core"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500_000)
    parser.add_argument("--rounds", type=int, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "plain")
        subprocess.run(["cc", "-O2", "-o", program, Path(__file__).with_name("plain.c")], check=True)
        ratios = [compare(program, game, options.games, options.rounds) for game in GAMES]
    print(f"\n{'OpenSpiel pig, C++':30}{time_pig():14,.0f}")
    if min(ratios) < TARGET:
        sys.exit(f"The kernels are under {TARGET} times the C loop.")


if __name__ == "__main__":
    main()
