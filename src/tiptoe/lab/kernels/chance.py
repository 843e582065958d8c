"""The kernels' random numbers: SplitMix64 (Steele, Lea and Flood, 2014), with a stream for each game.

A game depends on the seed and its own number alone, so it does not matter which thread plays it.
"""

import numpy as np

from tiptoe.lab.kernels.kernel import Bytes, byte, inlined

_STRIDE = np.uint64(0x9E3779B97F4A7C15)


@inlined
def _scrambled(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@inlined
def stream_of(seed: np.uint64, game: int) -> np.uint64:
    return _scrambled(_scrambled(seed) + np.uint64(game) * _STRIDE)


@inlined
def roll(stream: np.uint64, sides: int) -> tuple[np.uint64, int, int]:
    """The stream moved on, and two independent numbers below ``sides``, which is 256 at most.

    Multiplying takes the place of division. It favours no side by more than 1 in 2**32.
    """
    stream += _STRIDE
    bits = _scrambled(stream)
    high, low = bits >> np.uint64(32), bits & np.uint64(0xFFFFFFFF)
    return stream, _scaled(high, sides), _scaled(low, sides)


@inlined
def _scaled(half: np.uint64, sides: int) -> int:
    return byte((half * np.uint64(sides)) >> np.uint64(32))


@inlined
def shuffle(stream: np.uint64, cards: Bytes, pile: Bytes) -> np.uint64:
    """Puts the cards at the top of the pile in a random order (Fisher and Yates, inside out)."""
    for count in range(len(cards)):
        stream, place, _ = roll(stream, count + 1)
        pile[count] = pile[place]
        pile[place] = cards[count]
    return stream
