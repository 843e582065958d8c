"""Tiptoe beside boardgame.io: 50 tables, each moving again as soon as its two devices see a move."""

import argparse
from statistics import median

from rig import Result, install_packages, play, print_table, scratch_database, serving

TABLES = 50
WARM_UP_SECONDS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    install_packages()
    runs: dict[str, list[Result]] = {"tiptoe": [], "peer": []}
    for _ in range(options.rounds):
        for side, results in runs.items():
            with scratch_database() as database, serving(side, database) as server:
                results.append(play(server, TABLES, WARM_UP_SECONDS, options.seconds))
    ours, theirs = (Result(*map(median, zip(*results, strict=True))) for results in runs.values())
    ratio = Result(*(a / b for a, b in zip(ours, theirs, strict=True)))
    print_table({"Tiptoe": ours, "boardgame.io 0.50.2": theirs, "ratio": ratio})
    rounds = [a.moves_a_second / b.moves_a_second for a, b in zip(*runs.values(), strict=True)]
    print("Ratio of moves/s in each round:", ", ".join(f"{each:.2f}" for each in rounds))


if __name__ == "__main__":
    main()
