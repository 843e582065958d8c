"""Tooth Fairy, compiled.

A mispredicted branch costs about as much as a whole spin, so what a space or a card does is looked up in a
table, and only the rare steps branch. The pile is shuffled once and used as a queue, which by ruling 3 gives
the same odds as drawing from the unseen cards.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from tiptoe.games import limits
from tiptoe.games.tooth_fairy.edition import BRAVE_SPINS, CARDS, FINDING_SPIN, Edition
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

#: What a turn can come to: a card, a bed space, or a wobbly space when the players hold every card.
_LUCKS = (*CARDS, "bed", "empty-pile")
_LOST, _BED, _EMPTY_PILE = map(_LUCKS.index, ("lost", "bed", "empty-pile"))
#: The pile is a ring of 256 places, which is more than any deck.
_RING = 255
#: A player's teeth in one byte: 16 for each in the mouth, and 1 for each in the backpack or waiting for it.
_IN_MOUTH = 16


def _bytes(names: str) -> list[tuple[str, type]]:
    return [(name, np.uint8) for name in names.split()]


_SPIN = np.dtype(_bytes("end next_bed finds brave again draws"))
_EFFECT = np.dtype(_bytes("teeth flies loses courages wands"))
_CHILD = np.dtype(
    [*_bytes("at teeth coins lost found"), ("lost_in_turn", np.int32, limits.TEETH)], align=True
)


class Board(NamedTuple):
    players: int
    together: Switch
    teeth: int
    #: By position and sector.
    spins: Records
    #: By a player's teeth, their luck, and whether a courage spin would be brave.
    effects: Records
    cards: Bytes


class Totals(NamedTuple):
    #: By position.
    landings: Counts
    #: Found teeth, by how many turns (of all the players) they were lost for.
    lost_for: Counts


def _prepare(edition: Edition, players: int, together: bool) -> Board:
    positions = range(1, len(edition.board) + 1)
    next_bed = {at: edition.ahead(at, edition.steps_to_bed(at)) for at in positions}
    spins = np.zeros((len(positions) + 1, len(edition.spinner)), _SPIN)
    for at, (sector, number) in product(positions, enumerate(edition.spinner)):
        end = edition.ahead(at, number)
        kind, finds, brave = edition.space(end), number == FINDING_SPIN, number in BRAVE_SPINS
        spins[at, sector] = end, next_bed[end], finds, brave, kind == "again", kind == "wobbly"
    cards = np.repeat(np.arange(len(CARDS), dtype=np.uint8), edition.deck)
    return Board(players, switch(together), edition.teeth, spins, _effects(), cards)


@cache
def _effects() -> Records:
    effects = np.zeros((256, len(_LUCKS), 2), _EFFECT)
    teeth = range(limits.TEETH + 1)
    for mouth, carried, luck, brave in product(teeth, teeth, _LUCKS, (0, 1)):
        can_pull = mouth > 0 and carried == 0
        courages = can_pull and luck == "courage"
        pulls = (can_pull and luck in ("comes-out", "fairy")) or (courages and brave)
        loses = mouth > 0 and luck == "lost"
        wands = carried + pulls > 0 and luck in ("bed", "fairy")
        after = (mouth - pulls - loses) * _IN_MOUTH + carried + pulls - wands
        effect = after, luck == "fairy", loses, courages, wands
        effects[mouth * _IN_MOUTH + carried, _LUCKS.index(luck), brave] = effect
    return effects


@compiled
def _play(
    board: Board, seed: np.uint64, first: int, move_limit: int, effort: int, sheet: Counts, totals: Totals
) -> tuple[int, int]:
    players, together, teeth, spins, effects, cards = board
    spaces, sectors = spins.shape[0] - 1, spins.shape[1]
    landings, lost_for = totals
    pile = np.zeros(_RING + 1, np.uint8)
    children = np.zeros(4, _CHILD)
    coins = children["coins"]
    games = all_moves = 0

    while games < sheet.shape[1] and all_moves < effort:
        stream = shuffle(stream_of(seed, first + games), cards, pile)
        for child in children[:players]:
            stream, space, _ = roll(stream, spaces)
            child.at, child.teeth = space + 1, teeth * _IN_MOUTH
            child.coins = child.lost = child.found = 0
        moves, winner, turn, seat, in_pile = players, players, byte(0), byte(0), len(cards)
        turns = spins_again = draws = courages = finished = helped = 0

        while moves < move_limit:
            stream, sector, courage_sector = roll(stream, sectors)
            child = children[seat]
            spin = spins[child.at, sector]
            landings[spin.end] += 1
            if spin.finds * (child.lost - child.found):
                lost_for[turns - child.lost_in_turn[child.found]] += 1
                child.found += 1
                child.teeth += 1
                pile[(draws + in_pile) & _RING] = _LOST
                in_pile += 1
            if spin.again:
                child.at = spin.end
                spins_again += 1
                moves += 1
                continue

            drew, card = spin.draws, pile[draws & _RING]
            if not in_pile and drew:
                drew, luck = byte(0), _EMPTY_PILE
            else:
                luck = _BED + drew * (np.int64(card) - _BED)
            pile[(draws + in_pile) & _RING] = card  # If it was not drawn, the next card overwrites this.
            draws += drew
            effect = effects[child.teeth, byte(luck), spins[1, courage_sector].brave]
            if effect.loses:
                child.lost_in_turn[child.lost] = turns
                child.lost += 1
                in_pile -= 1
            child.at = spin.end + effect.flies * (np.int64(spin.next_bed) - spin.end)
            landings[spin.next_bed] += effect.flies
            child.teeth = effect.teeth
            child.coins += effect.wands
            courages += effect.courages
            moves += 1 + drew + effect.courages + effect.wands
            turns += 1
            if child.coins == teeth:
                finished += 1
                if not len(together) or finished == players:
                    winner = seat if moves <= move_limit else players
                    break
            seat = turn = byte(turn + 1 if turn + 1 < players else 0)
            if len(together) and coins[turn] == teeth:
                seat = furthest_behind(coins, turn, players)
                helped += 1

        sheet[0, games] = winner
        sheet[1, games] = turns
        sheet[2, games] = turns + spins_again
        sheet[3, games] = draws
        sheet[4, games] = courages
        sheet[5, games] = moves - players - turns - spins_again - draws - courages
        sheet[6, games] = children[0].lost + children[1].lost + children[2].lost + children[3].lost
        sheet[7, games] = len(cards) - in_pile
        sheet[8, games] = helped
        games += 1
        all_moves += moves
    return games, all_moves


KERNEL = Kernel(
    _prepare,
    lambda: Totals(by_position(), np.zeros(limits.MOVES, np.int64)),
    ("winner", "turns", "spins", "draws", "courages", "wands", "losses", "still_lost", "helped"),
    _play,
)
