"""What a move costs as the database grows, and as a game goes on. The cases take turns."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from rig import scratch_database

from tiptoe.games.editions import read_edition, shipped_edition
from tiptoe.games.game import draw
from tiptoe.tables import decisions
from tiptoe.tables.lobby import Lobby
from tiptoe.tables.seats import Seat
from tiptoe.tables.stores import open_store
from tiptoe.tables.stores.store import Row
from tiptoe.tables.table import Table
from tiptoe.tables.tokens import device_of

HOST = device_of("token")
SEATS = [Seat("Ana"), Seat("Bo")]
MOVES_TIMED = 1000
LATE = 90_000
#: Daddy sleeps so lightly that nobody gets past him.
ENDLESS = {
    "format": 1,
    "game": "wake-daddy",
    "name": "Long night",
    "spinner": ["red"],
    "track": [{"color": "red", "noise": f"noise {number % 16}", "presses": 3} for number in range(120)],
    "alarm": {"min_presses": 1, "max_presses": 3},
}


async def fill(lobby: Lobby, file: Path, tables: int) -> None:
    """Plays one standard game, and copies it."""
    table = (await lobby.create(shipped_edition("wake-daddy", "standard"), SEATS, HOST)).table
    play_on(lobby, table, until=60)
    with closing(sqlite3.connect(file)) as db, db:
        copy = """INSERT INTO tables
                  SELECT NULL, lower(hex(randomblob(16))), made_at, setup, hex(randomblob(32)), NULL
                  FROM tables WHERE key = 1"""
        db.executemany(copy, [()] * (tables - 1))
        db.execute("""INSERT INTO entries SELECT key, number, entries.made_at, entry
                      FROM tables CROSS JOIN entries WHERE table_key = 1 AND key > 1""")


def play_on(lobby: Lobby, table: Table, until: int) -> None:
    rows = []
    while table.version < until and table.history.state.next:
        table.apply(move := draw(table.history.state.odds()))
        rows.append(Row(table.id, table.length, move))
    assert all(lobby.store.append(rows))


async def next_move(lobby: Lobby, start: int) -> Callable[[], Awaitable[object]]:
    table = (await lobby.create(read_edition(ENDLESS), SEATS, HOST)).table
    play_on(lobby, table, until=start)
    return lambda: lobby.write(table.id, lambda _: decisions.move(table, HOST, table.version, None, 100_000))


async def main() -> None:
    with ExitStack() as stack:
        lobbies = []
        for tables in 10_000, 100_000:
            file = stack.enter_context(scratch_database())
            lobbies.append(Lobby(stack.enter_context(closing(open_store(str(file))))))
            await fill(lobbies[-1], file, tables)
        cases = {
            "10,000 stored tables": await next_move(lobbies[0], 0),
            "100,000 stored tables": await next_move(lobbies[1], 0),
            f"after {LATE:,} moves": await next_move(lobbies[0], LATE),
        }
        times = {name: [] for name in cases}
        for _ in range(MOVES_TIMED):
            for name, move in cases.items():
                wall, cpu = time.perf_counter(), time.process_time()
                await move()
                times[name].append((time.perf_counter() - wall, time.process_time() - cpu))
    medians = {
        name: [median(column) * 1e6 for column in zip(*rows, strict=True)] for name, rows in times.items()
    }
    first_wall, first_cpu = next(iter(medians.values()))
    print(f"{'':24}{'µs':>8}{'ratio':>8}{'CPU µs':>8}{'ratio':>8}")
    for name, (wall, cpu) in medians.items():
        print(f"{name:24}{wall:8.0f}{wall / first_wall:8.2f}{cpu:8.0f}{cpu / first_cpu:8.2f}")


if __name__ == "__main__":
    asyncio.run(main())
