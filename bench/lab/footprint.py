"""Measures `tiptoe simulate` as a whole process: start-up, memory, and how soon Ctrl-C stops it.

    python bench/lab/footprint.py [--games N]

Fails if the long run needs over a tenth more memory than a million games. Linux only.
"""

import argparse
import os
import signal
import subprocess
import sys
import time

from tiptoe.games.registry import GAMES


def start(game, games):
    command = [sys.executable, "-m", "tiptoe", "simulate", game, "--games", str(games)]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)


def measure(game, games):
    """Seconds, and peak megabytes."""
    began = time.perf_counter()
    process = start(game, games)
    errors = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(errors.decode())
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def seconds_to_stop(game):
    with start(game, 10**9) as process:
        process.stderr.readline()
        began = time.perf_counter()
        process.send_signal(signal.SIGINT)
        process.wait()
        return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000_000)
    games = parser.parse_args().games
    for game in GAMES:
        measure(game, 1)  # Fills the cache of compiled code.
        seconds, small = min(measure(game, 1_000_000) for _ in range(3))
        print(f"{game}: 1,000,000 games in {seconds:.2f} s and {small:.0f} MB")
        seconds, large = measure(game, games)
        print(f"{game}: {games:,} games in {seconds:.1f} s and {large:.0f} MB ({large / small:.2f} times)")
        print(f"{game}: Ctrl-C stops it in {seconds_to_stop(game) * 1000:.0f} ms")
        if large > small * 1.1:
            sys.exit("Memory grows with the number of games.")


if __name__ == "__main__":
    main()
