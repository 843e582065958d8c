"""Times moves at a table, with the lab idle and with it flooded by questions that it has not seen before.

    python -m bench.lab.tables [--seconds N]

Starts its own server on loopback. Fails if a typical move takes over three times as long during the flood.
"""

import argparse
import itertools
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.lab.editions import NEVER_ENDING
from tests.support.servers import Server
from tiptoe.games.editions import find_edition

ASKERS = 8
ROUNDS = 3


def time_moves(server, seconds):
    """Milliseconds for each move."""
    times, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        table = server.new_table("tooth-fairy")
        headers = {"Authorization": f"Bearer {table['token']}"}
        while table["state"]["next"]:
            began = time.perf_counter()
            reply = server.http.post(
                f"/api/tables/{table['id']}/moves", json={"version": table["version"]}, headers=headers
            )
            times.append((time.perf_counter() - began) * 1000)
            table = reply.raise_for_status().json()
            time.sleep(0.005)
    return times


def keep_asking(server, editions, names, done):
    """A new name makes a new question, so the cache never helps."""
    statuses = Counter()
    while not done.wait(0.25):
        edition = next(editions) | {"name": str(next(names))}
        statuses[
            server.http.post("/api/odds", json={"game": "wake-daddy", "edition": edition}).status_code
        ] += 1
    return statuses


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="of each kind, in each of three rounds")
    seconds = parser.parse_args().seconds
    editions = itertools.cycle([find_edition("wake-daddy").as_data(), NEVER_ENDING])
    idle, flooded, statuses, names = [], [], Counter(), itertools.count()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "bench.db")) as server:
        for _ in range(ROUNDS):
            idle += time_moves(server, seconds)
            done = threading.Event()
            with ThreadPoolExecutor(ASKERS) as pool:
                askers = [pool.submit(keep_asking, server, editions, names, done) for _ in range(ASKERS)]
                try:
                    flooded += time_moves(server, seconds)
                finally:
                    done.set()
            statuses += sum((asker.result() for asker in askers), Counter())

    for name, times in {"lab idle": idle, "lab flooded": flooded}.items():
        p50, p99 = statistics.median(times), statistics.quantiles(times, n=100)[98]
        print(f"{name:12} median {p50:.1f} ms, p99 {p99:.1f} ms, worst {max(times):.0f} ms")
    ratio = statistics.median(flooded) / statistics.median(idle)
    print(f"ratio of medians {ratio:.2f}; {statuses[200]} questions answered, {statuses[503]} told to wait")
    if ratio > 3 or not statuses[200]:
        sys.exit("The lab stalls a table, or answered nothing.")


if __name__ == "__main__":
    main()
