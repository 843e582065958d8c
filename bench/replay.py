"""Shows that a move costs as much to replay in the longest record as in a short one.

python bench/replay.py
"""

import json
import random
import time

import tiptoe
from tiptoe.games import limits
from tiptoe.games.records import parse_record, record_data
from tiptoe.games.registry import GAMES

LENGTHS = (limits.MOVES // 100, limits.MOVES // 10, limits.MOVES)
ROUNDS = 3


def endless_game(name):
    """A standard game whose luck never brings a win or a tooth, and so never ends."""
    game, chance, rules = tiptoe.start(name, [""] * 4), random.Random(1), GAMES[name]
    while len(game.moves) < limits.MOVES:
        moves = chance.sample(list(game.odds), len(game.odds))
        harmless = (move for move in moves if rules.apply(game.state, move)[0].next not in (None, "draw"))
        game.apply(next(harmless))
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
    for name in GAMES:
        game = endless_game(name)
        costs = [microseconds_a_move(game, length) for length in LENGTHS]
        for length, cost in zip(LENGTHS, costs, strict=True):
            print(
                f"{name:<12} {length:>7,} moves  {cost:5.1f} µs a move  {cost / costs[0]:.2f} x the shortest"
            )


if __name__ == "__main__":
    main()
