"""What a kernel provides, and how it is compiled."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int64]
Bytes = NDArray[np.uint8]
#: A table whose rows have named fields, which compiled code reads as attributes.
Records = NDArray[Any]
Switch = tuple[bool, ...]
F = TypeVar("F", bound=Callable[..., Any])

#: Narrowing a number shows the compiler that it is not negative, which saves a check wherever it is an index.
byte = cast(Callable[[Any], int], np.uint8)


@dataclass(frozen=True)
class Kernel:
    #: Turns an edition, a number of players and whether they play Together into what ``play`` reads.
    prepare: Callable[[Any, int, bool], Any]
    #: Makes the named tuple of empty arrays in which ``play`` counts across games.
    new_totals: Callable[[], Any]
    #: What ``play`` writes down about each game. They are the columns of ``readable.play_game``.
    columns: tuple[str, ...]
    #: ``play(board, seed, first, move_limit, effort, sheet, totals)`` plays from game number ``first``, a
    #: row of the sheet each, until the sheet is full or ``effort`` moves are made. Gives (games, moves).
    play: Callable[..., tuple[int, int]]


def switch(on: bool) -> Switch:
    """A tuple's length is part of its type, so code under ``if len(switch)`` costs nothing when it is off."""
    return (True,) if on else ()


def by_position() -> Counts:
    """Longer than any board, so that two threads never count on the same line of the processor's cache."""
    return np.zeros(256, np.int64)


def compiled(function: F) -> F:
    """Runs without the interpreter's lock, so plain threads fill the cores."""
    # Numba's cache watches only a function's own file, so the name stands in for the helpers beside it.
    sources = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
    function.__qualname__ += f"_{zlib.crc32(sources):08x}"
    try:
        # Numba caches beside the source, or in the user's cache folder if the package is read-only.
        return cast(F, numba.njit(function, nogil=True, cache=True))
    except RuntimeError:  # Neither can be written, so every run compiles.
        return cast(F, numba.njit(function, nogil=True))


def inlined(function: F) -> F:
    """A helper that becomes part of each kernel that calls it."""
    return cast(F, numba.njit(function, forceinline=True))


@inlined
def furthest_behind(progress: Bytes, turn: int, players: int) -> int:
    """The mover of a finished player's turn. A tie goes to the first such seat after theirs."""
    mover = seat = turn
    for _ in range(players - 1):
        seat = byte(seat + 1 if seat + 1 < players else 0)
        if progress[seat] < progress[mover]:
            mover = seat
    return byte(mover)
