"""Wake Daddy, compiled.

A mispredicted branch costs about as much as a whole spin, so most questions are answered by a table: a set
of spaces is 128 bits in two words, and the first free space is its lowest bit. The press that wakes Daddy
is drawn as he lies down, which by ruling 1 gives the same odds as asking at every press.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe import numbers

from tiptoe.games import limits
from tiptoe.games.wake_daddy.edition import STAR, Edition
from tiptoe.games.wake_daddy.state import BED
from tiptoe.lab.kernels.chance import roll, shuffle, stream_of
from tiptoe.lab.kernels.kernel import (
    Bytes,
    Counts,
    Kernel,
    Records,
    Switch,
    by_position,
    byte,
    compiled,
    furthest_behind,
    switch,
)

_lowest_bit: Any = numbers.trailing_zeros

_SPACE = np.dtype(
    [
        # By sector, the set of spaces ahead on which a spin from here may end.
        ("reach_low", np.uint64, limits.SECTORS),
        ("reach_high", np.uint64, limits.SECTORS),
        # The set of this space alone. Beds are in nobody's way, so theirs is empty.
        ("low", np.uint64),
        ("high", np.uint64),
        ("card", np.uint8),
        ("presses", np.uint8),
    ],
    align=True,
)
#: A card's risk has four bits for each seat: set if that seat must press. By the seat that holds the card.
_RISK = np.array([0xFFF0, 0xFF0F, 0xF0FF, 0x0FFF], np.uint16)


class Board(NamedTuple):
    players: int
    together: Switch
    min_presses: int
    max_presses: int
    sectors: int
    #: A bit for each sector that is a star.
    stars: int
    #: By position, from the beds to the refrigerator.
    spaces: Records
    cards: Bytes
    #: The seat that gets each card from the top of the pile. Those below are spare.
    deal: Bytes


class Totals(NamedTuple):
    """By position."""

    landings: Counts
    wakings: Counts


def _prepare(edition: Edition, players: int, together: bool) -> Board:
    cards = edition.cards
    ends = [_spaces_of(edition, sector) | 1 << edition.refrigerator for sector in edition.spinner]
    ends += [0] * (limits.SECTORS - len(ends))
    spaces = np.zeros(edition.refrigerator + 1, _SPACE)
    for position in range(edition.refrigerator + 1):
        # Together, a star looks ahead of a leader who is at the refrigerator, and must find it too.
        ahead = -2 << position | 1 << edition.refrigerator
        high, low = zip(*(divmod(end & ahead, 2**64) for end in ends), strict=True)
        spaces["reach_low"][position], spaces["reach_high"][position] = low, high
    for position, space in enumerate(edition.track, start=1):
        spaces["high"][position], spaces["low"][position] = divmod(1 << position, 2**64)
        spaces["card"][position] = cards.index(space.noise) if space.noise else 0
        spaces["presses"][position] = space.presses
    return Board(
        players,
        switch(together),
        edition.min_presses,
        edition.max_presses,
        sectors=len(edition.spinner),
        stars=sum(1 << i for i, sector in enumerate(edition.spinner) if sector == STAR),
        spaces=spaces,
        cards=np.arange(len(cards), dtype=np.uint8),
        deal=np.array([*range(players)] * (len(cards) // players), np.uint8),
    )


def _spaces_of(edition: Edition, sector: str) -> int:
    return sum(1 << i for i, space in enumerate(edition.track, start=1) if sector in (space.color, STAR))


@compiled
def _play(
    board: Board, seed: np.uint64, first: int, move_limit: int, effort: int, sheet: Counts, totals: Totals
) -> tuple[int, int]:
    players, together, min_presses, max_presses, sectors, stars, spaces, cards, deal = board
    landings, wakings = totals
    pile = np.zeros(limits.SPACES, np.uint8)
    risk = np.zeros(limits.SPACES, np.uint16)
    at = np.zeros(4, np.uint8)
    games = all_moves = 0

    while games < sheet.shape[1] and all_moves < effort:
        stream = shuffle(stream_of(seed, first + games), cards, pile)
        for i in range(len(cards)):
            risk[pile[i]] = _RISK[deal[i]] if i < len(deal) else 0
        at[0] = at[1] = at[2] = at[3] = BED
        stream, sleep, _ = roll(stream, max_presses - min_presses + 1)
        sleep += min_presses
        taken_low = taken_high = np.uint64(0)
        moves, winner, turn, seat = len(deal), players, byte(0), byte(0)
        spins = spins_again = wakes = last_star = starred = finished = helped = 0

        while moves < move_limit:
            stream, sector, _ = roll(stream, sectors)
            spins += 1
            moves += 1
            start = behind = at[seat]
            if stars >> sector & 1:
                behind = max(at[0], at[1], at[2], at[3])
                if start == behind and start != BED:
                    spins_again += 1
                    continue
                last_star = spins
                starred |= 1 << seat
            low = spaces[behind].reach_low[sector] & ~taken_low
            high = spaces[behind].reach_high[sector] & ~taken_high
            end = byte(_lowest_bit(low) if low else np.uint64(64) + _lowest_bit(high))
            landings[end] += 1
            if end == len(spaces) - 1:
                finished += 1
                if not len(together) or finished == players:
                    winner = seat
                    break

            presses = spaces[end].presses & (risk[spaces[end].card] >> 4 * seat)
            moves += presses
            sleep -= presses
            if sleep <= 0:
                moves += sleep  # Ruling 2: the presses after the waking one are never made.
                wakes += 1
                wakings[end] += 1
                risk[spaces[end].card] = _RISK[seat]
                starred &= ~(1 << seat)
                end = byte(BED)
                stream, sleep, _ = roll(stream, max_presses - min_presses + 1)
                sleep += min_presses
            at[seat] = end
            taken_low ^= spaces[start].low ^ spaces[end].low
            taken_high ^= spaces[start].high ^ spaces[end].high
            seat = turn = byte(turn + 1 if turn + 1 < players else 0)
            if len(together) and at[turn] == len(spaces) - 1:
                seat = furthest_behind(at, turn, players)
                helped += 1

        sheet[0, games] = winner
        sheet[1, games] = spins - spins_again
        sheet[2, games] = spins
        sheet[3, games] = moves - len(deal) - spins
        sheet[4, games] = wakes
        sheet[5, games] = winner < players and last_star == spins
        sheet[6, games] = starred >> winner & 1
        sheet[7, games] = helped
        games += 1
        all_moves += moves
    return games, all_moves


KERNEL = Kernel(
    _prepare,
    lambda: Totals(by_position(), by_position()),
    ("winner", "turns", "spins", "presses", "wakes", "star_won", "star_helped", "helped"),
    _play,
)
