"""Plays games through a kernel on several threads, in slices short enough to stop between."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from functools import lru_cache

import numpy as np

from tiptoe.games import limits
from tiptoe.games.modules import module_of
from tiptoe.lab.kernels.kernel import Counts, Kernel
from tiptoe.lab.studies import study_of
from tiptoe.lab.tally import Setting, Tally

SLOWNESS = 1
#: A slice is about a hundredth of a second, whether games take ten moves or never end.
SLICE_MOVES = 2_000_000
SLICE_GAMES = 16_384
_SECONDS_BETWEEN_NEWS = 0.1


def kernel_of(game: str) -> Kernel:
    kernel: Kernel = module_of("tiptoe.lab.kernels", game).KERNEL
    return kernel


class Worker:
    """One thread's counts. They are whole numbers, so the order in which they are added cannot matter."""

    def __init__(self, setting: Setting) -> None:
        self._kernel = kernel_of(setting.edition.game)
        self._board = _board_of(setting)
        self._seed = np.uint64(setting.seed % 2**64)
        self._pace = study_of(setting.edition.game).pace
        self.totals = self._kernel.new_totals()
        self.columns = {name: np.zeros(0, np.int64) for name in (*self._kernel.columns, "seconds")}
        self.games = self.moves = 0

    def play_slice(self, first: int, most: int) -> int:
        """Plays at least one game and at most ``most``, and says how many."""
        sheet = np.empty((len(self._kernel.columns), min(most, SLICE_GAMES)), np.int64)
        games, moves = self._kernel.play(
            self._board, self._seed, first, limits.MOVES, SLICE_MOVES, sheet, self.totals
        )
        columns = dict(zip(self._kernel.columns, sheet[:, :games], strict=True))
        columns["seconds"] = sum(columns[name] * step.seconds for name, step in self._pace.items())
        for name, values in columns.items():
            self.columns[name] = _added(self.columns[name], np.bincount(values))
        self.games += games
        self.moves += moves
        return games


def moves_a_game(setting: Setting) -> float:
    """An estimate from one slice, and so the same on every machine."""
    trial = Worker(setting)
    trial.play_slice(0, 2_000)
    return trial.moves / trial.games


def run(setting: Setting, games: int, threads: int, progress: Callable[[int, int], None]) -> Tally:
    workers = [Worker(setting) for _ in range(min(threads, games))]
    batches = _batches(games, len(workers))
    next_batch = threading.Lock()
    stopped = threading.Event()

    def work(worker: Worker) -> None:
        while True:
            with next_batch:
                first, end = next(batches, (0, 0))
            while first < end and not stopped.is_set():
                first += worker.play_slice(first, end - first)
            if stopped.is_set() or not end:
                return

    with ThreadPoolExecutor(len(workers), "tiptoe-lab") as pool:
        try:
            working = {pool.submit(work, worker) for worker in workers}
            while working:
                done, working = wait(working, _SECONDS_BETWEEN_NEWS, FIRST_EXCEPTION)
                for thread in done:
                    thread.result()
                progress(sum(worker.games for worker in workers), games)
        finally:
            stopped.set()
    return _tally(workers)


@lru_cache(maxsize=1)
def _board_of(setting: Setting) -> object:
    """The lookup tables, which all the threads of a run share."""
    return kernel_of(setting.edition.game).prepare(setting.edition, setting.players, setting.together)


def _tally(workers: list[Worker]) -> Tally:
    return Tally(
        sum(worker.games for worker in workers),
        _merged([worker.columns for worker in workers]),
        _merged([worker.totals._asdict() for worker in workers]),
    )


def _batches(games: int, threads: int) -> Iterator[tuple[int, int]]:
    """Several for each thread, so that one slow core does not keep the others waiting."""
    size = min(SLICE_GAMES, games // (threads * 4) + 1)
    return ((first, min(first + size, games)) for first in range(0, games, size))


def _added(counts: Counts, more: Counts) -> Counts:
    shorter, longer = sorted((counts, more), key=len)
    longer[: len(shorter)] += shorter
    return longer


def _merged(parts: list[dict[str, Counts]]) -> dict[str, dict[int, int]]:
    merged = {}
    for name in parts[0]:
        counts = np.zeros(max(len(part[name]) for part in parts), np.int64)
        for part in parts:
            counts[: len(part[name])] += part[name]
        (values,) = counts.nonzero()
        merged[name] = dict(zip(values.tolist(), counts[values].tolist(), strict=True))
    return merged
