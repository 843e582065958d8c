"""Tiptoe beside boardgame.io: 50 tables, each moving again as soon as its two devices see a move."""

import argparse
from operator import truediv
from statistics import median

from rig import Result, install_packages, play, print_table, scratch_database, serving

TABLES = 50
WARM_UP_SECONDS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=5)
    options = parser.parse_args()
    install_packages()
    runs: dict[str, list[Result]] = {"socket": [], "peer": [], "http": []}
    for _ in range(options.rounds):
        for side, results in runs.items():
            with scratch_database() as database, serving(side, database) as server:
                results.append(play(server, TABLES, WARM_UP_SECONDS, options.seconds))
    # A shared machine's speed drifts, so each round is compared with the one next to it.
    peer = runs.pop("peer")
    ratios = {
        f"{side}, ratio": [Result(*map(truediv, *pair)) for pair in zip(ours, peer, strict=True)]
        for side, ours in runs.items()
    }
    rows = runs | {"boardgame.io 0.50.2": peer} | ratios
    print_table({name: Result(*map(median, zip(*rounds, strict=True))) for name, rounds in rows.items()})
    for name, rounds in ratios.items():
        print(f"{name} of moves/s in each round:", ", ".join(f"{each.moves_a_second:.2f}" for each in rounds))


if __name__ == "__main__":
    main()
