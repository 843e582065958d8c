"""Shows that a move costs as much to replay in the longest record as in a short one.

python bench/replay.py
"""

import json
import time

import tiptoe
from tiptoe.games import limits
from tiptoe.games.editions import shipped_edition
from tiptoe.games.records import parse_record, record_data

LENGTHS = (limits.MOVES // 100, limits.MOVES // 10, limits.MOVES)
ROUNDS = 3
#: With these changes, the last move in the odds always wakes Daddy, and never finds the one lost tooth.
ENDLESS = {
    "wake-daddy": {"spinner": ["yellow"], "alarm": {"min_presses": 1, "max_presses": 1}},
    "tooth-fairy": {"spinner": [1, 3], "deck": {"lost": 1, "no-luck": 199}},
}


def endless_game(name):
    edition = {**shipped_edition(name, "standard").as_data(), **ENDLESS[name]}
    game = tiptoe.start(name, ["Ana", "Bo"], edition)
    while len(game.moves) < limits.MOVES:
        game.apply(list(game.odds)[-1])
    return game


def microseconds_a_move(game, length):
    content = json.dumps(record_data(game.edition, game.players, game.moves[:length])).encode()
    times = []
    for _ in range(ROUNDS):
        began = time.process_time()
        parse_record(content)
        times.append(time.process_time() - began)
    return min(times) / length * 1e6


def main():
    for name in ENDLESS:
        game = endless_game(name)
        costs = [microseconds_a_move(game, length) for length in LENGTHS]
        for length, cost in zip(LENGTHS, costs, strict=True):
            print(
                f"{name:<12} {length:>7,} moves  {cost:5.1f} µs a move  {cost / costs[0]:.2f} x the shortest"
            )


if __name__ == "__main__":
    main()
