"""Says how far a long run has come: in place on a terminal, and now and then in a log."""

import time
from collections.abc import Callable
from datetime import timedelta
from typing import TextIO

_QUIET_SECONDS = 1
_SECONDS_BETWEEN_LOG_LINES = 5
_BAR = 16


class ProgressLine:
    def __init__(self, stream: TextIO, clock: Callable[[], float] = time.monotonic) -> None:
        self._stream = stream
        self._clock = clock
        self._began: float | None = None
        self._due = 0.0
        self._width = 0

    def show(self, done: int, games: int) -> None:
        now = self._clock()
        if done in (0, games):  # Compiling comes before the first game, and would spoil the estimate.
            self._began = None
        elif self._began is None:
            self._began, self._due = now, now + _QUIET_SECONDS
        elif now >= self._due:
            left = timedelta(seconds=round((now - self._began) * (games - done) / done))
            text = f"{done * 100 // games}% of {games:,} games, {left} left"
            if self._stream.isatty():
                self._overwrite(f"[{'#' * (_BAR * done // games):{_BAR}}] {text}")
            else:
                print(text, file=self._stream, flush=True)
                self._due = now + _SECONDS_BETWEEN_LOG_LINES

    def clear(self) -> None:
        if self._width:
            self._overwrite("")
            self._stream.write("\r")

    def _overwrite(self, text: str) -> None:
        print(f"\r{text:{self._width}}", end="", file=self._stream, flush=True)
        self._width = len(text)
