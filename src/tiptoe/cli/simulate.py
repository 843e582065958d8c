"""``tiptoe simulate``: plays a game many times and says how long and how fair it is."""

import json
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from tiptoe.cli.arguments import EditionName, GameName, Together
from tiptoe.games.editions import find_edition
from tiptoe.games.files import check_writable, write_whole


def simulate(
    game: GameName,
    edition: EditionName = None,
    together: Together = False,
    players: Annotated[int, Option(metavar="N", help="2 to 4.")] = 4,
    games: Annotated[
        int | None, Option(metavar="N", help="By default a million, or fewer if games are very long.")
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Gives the same result every time.")] = None,
    threads: Annotated[int | None, Option(metavar="N", help="By default one for each core.")] = None,
    compare: Annotated[
        str | None, Option(metavar="NAME_OR_FILE", help="A second edition, to set beside the first.")
    ] = None,
    within: Annotated[
        int | None, Option(metavar="MINUTES", min=1, max=10**6, help="Say how many games are over by then.")
    ] = None,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Write a page with charts.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON instead of tables.")] = False,
) -> None:
    """Find out how long a game is, whether it is fair, and what a change does."""
    from tiptoe.lab import comparison, simulation

    board = find_edition(game, edition)
    other_board = None if compare is None else find_edition(game, compare)
    if report:
        check_writable(report, edition, compare)
    with _watched() as progress:
        if lack := simulation.lacks(board.game):
            print(f"Without {lack}, the lab plays the readable rules, which is slow.", file=sys.stderr)
        run = partial(
            simulation.simulate,
            game,
            players=players,
            together=together,
            games=games,
            threads=threads,
            progress=progress,
        )
        first = run(board, seed=seed)
        second = run(other_board, seed=first.seed) if other_board else None

    if as_json:
        data = first.as_data()
        if second:
            differences = [difference.as_data() for difference in comparison.compare(first, second)]
            data |= {"compare": second.as_data(), "differences": differences}
        print(json.dumps(data))
    else:
        from tiptoe.lab.terminal import print_results

        print_results(first, second, within)
    if report:
        from tiptoe.lab.report.page import report_page

        write_whole(report, report_page(first, second).encode())


@contextmanager
def _watched() -> Iterator[Callable[[int, int], None]]:
    """Shows progress on standard error, and lets Ctrl-C end the process on the spot."""
    from tiptoe.lab.progress import ProgressLine

    line = ProgressLine(sys.stderr)

    def stop(*_: object) -> None:
        # KeyboardInterrupt would wait for the compiler, or be swallowed in one of its callbacks.
        os.write(2, b"\nStopped.\n" if sys.stderr.isatty() else b"Stopped.\n")
        os._exit(128 + signal.SIGINT)

    before = signal.signal(signal.SIGINT, stop)
    try:
        yield line.show
    finally:
        signal.signal(signal.SIGINT, before)
        line.clear()
