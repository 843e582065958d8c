"""Wake Daddy, compiled.

A mispredicted branch costs as much as a whole spin, so a set of spaces is 128 bits in two words, and the
first free space is its lowest bit. The press that wakes Daddy is drawn as he lies down, which by ruling 1
gives the same odds as asking at every press.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe import numbers
from numpy.typing import NDArray

from tiptoe.games.wake_daddy.edition import STAR, Edition
from tiptoe.games.wake_daddy.state import BED
from tiptoe.lab.kernels.chance import roll, shuffle, stream_of
from tiptoe.lab.kernels.kernel import Bytes, Counts, Kernel, compiled

_BITS = 128
_NOBODY = 255
_lowest_bit: Any = numbers.trailing_zeros


class Board(NamedTuple):
    players: int
    refrigerator: int
    min_presses: int
    max_presses: int
    #: By sector.
    is_star: Bytes
    #: By sector and position: the set of spaces ahead on which that spin may end.
    reach: NDArray[np.uint64]
    #: By position: the set of that space alone. Beds are never in anyone's way, so theirs is empty.
    only: NDArray[np.uint64]
    #: By position. A plain space has a card that is never dealt.
    card: Bytes
    presses: Bytes
    cards: Bytes
    #: The seat that gets each card of the shuffled pile.
    deal: Bytes


class Totals(NamedTuple):
    """By position."""

    landings: Counts
    wakings: Counts


def _prepare(edition: Edition, players: int) -> Board:
    positions = range(edition.refrigerator + 1)
    ends = {sector: _spaces_of(edition, sector) | 1 << edition.refrigerator for sector in edition.spinner}
    cards = edition.cards
    dealt = len(cards) - len(cards) % players
    card = [cards.index(space.noise) if space.noise else len(cards) for space in edition.track]
    return Board(
        players,
        edition.refrigerator,
        edition.min_presses,
        edition.max_presses,
        is_star=np.array([sector == STAR for sector in edition.spinner], np.uint8),
        reach=np.array(
            [[_words(ends[sector] & -2 << start) for start in positions] for sector in edition.spinner],
            np.uint64,
        ),
        only=np.array([_words(0 if space == BED else 1 << space) for space in positions], np.uint64),
        card=np.array([len(cards), *card], np.uint8),
        presses=np.array([0, *(space.presses for space in edition.track)], np.uint8),
        cards=np.arange(len(cards), dtype=np.uint8),
        deal=np.array([i % players if i < dealt else _NOBODY for i in range(len(cards))], np.uint8),
    )


def _spaces_of(edition: Edition, sector: str) -> int:
    return sum(1 << i for i, space in enumerate(edition.track, start=1) if sector in (space.color, STAR))


def _words(spaces: int) -> tuple[int, int]:
    return spaces % 2**64, spaces >> 64


@compiled
def _play(
    board: Board, seed: np.uint64, first: int, move_limit: int, effort: int, sheet: Counts, totals: Totals
) -> tuple[int, int]:
    players, refrigerator, min_presses, max_presses, is_star, reach, only, card, presses, cards, deal = board
    landings, wakings = totals
    pile = np.zeros(_BITS, np.uint8)
    holder = np.full(_BITS, _NOBODY, np.uint8)
    at = np.zeros(4, np.uint8)
    dealt = len(cards) - len(cards) % players
    games = all_moves = 0

    while games < sheet.shape[1] and all_moves < effort:
        stream = shuffle(stream_of(seed, first + games), cards, pile)
        for i in range(len(cards)):
            holder[pile[i]] = deal[i]
        at[0] = at[1] = at[2] = at[3] = BED
        stream, sleep, _ = roll(stream, max_presses - min_presses + 1)
        sleep += min_presses
        taken_low = taken_high = np.uint64(0)
        seat = spins = pressed = wakes = spins_again = star = starred = 0
        won = False

        while dealt + spins + pressed < move_limit:
            stream, sector, _ = roll(stream, len(is_star))
            spins += 1
            star = is_star[sector]
            start, leader = at[seat], max(max(at[0], at[1]), max(at[2], at[3]))
            if star & (start == leader) & (start != BED):
                spins_again += 1
                continue
            behind = leader if star else start
            low, high = reach[sector, behind, 0] & ~taken_low, reach[sector, behind, 1] & ~taken_high
            end = np.uint8(_lowest_bit(low) if low else np.uint64(64) + _lowest_bit(high))
            landings[end] += 1
            starred |= star << seat
            if end == refrigerator:
                won = True
                break

            owner = holder[card[end]]
            due = presses[end] * ((owner != seat) & (owner != _NOBODY))
            pressed += min(due, sleep)
            sleep -= due
            if sleep <= 0:
                wakes += 1
                wakings[end] += 1
                holder[card[end]] = seat
                starred &= ~(1 << seat)
                end = np.uint8(BED)
                stream, sleep, _ = roll(stream, max_presses - min_presses + 1)
                sleep += min_presses
            at[seat] = end
            taken_low ^= only[start, 0] ^ only[end, 0]
            taken_high ^= only[start, 1] ^ only[end, 1]
            seat = seat + 1 if seat + 1 < players else 0

        sheet[0, games] = seat if won else players
        sheet[1, games] = spins - spins_again
        sheet[2, games] = spins
        sheet[3, games] = pressed
        sheet[4, games] = wakes
        sheet[5, games] = won & star
        sheet[6, games] = won & (starred >> seat)
        games += 1
        all_moves += dealt + spins + pressed
    return games, all_moves


KERNEL = Kernel(
    _prepare,
    lambda edition: Totals(*np.zeros((2, edition.refrigerator + 1), np.int64)),
    ("winner", "turns", "spins", "presses", "wakes", "star_won", "star_helped"),
    _play,
)
