"""Tooth Fairy, compiled.

A mispredicted branch costs as much as a whole spin, so the common steps are sums of true and false, and
only the rare ones branch. The pile is shuffled once and used as a queue, which by ruling 3 gives the same
odds as drawing from the unseen cards.
"""

from typing import NamedTuple

import numpy as np

from tiptoe.games import limits
from tiptoe.games.tooth_fairy.edition import BRAVE_SPINS, CARDS, FINDING_SPIN, SPACES, Edition
from tiptoe.lab.kernels.chance import roll, shuffle, stream_of
from tiptoe.lab.kernels.kernel import Bytes, Counts, Kernel, compiled

_WOBBLY, _BED, _AGAIN = map(SPACES.index, ("wobbly", "bed", "again"))
#: A bit for each sort of card, so that no card is 0.
_COMES_OUT, _FAIRY, _COURAGE, _LOST = (1 << CARDS.index(c) for c in ("comes-out", "fairy", "courage", "lost"))
#: The pile is a ring of 256 places, which is more than any deck.
_RING = 255


class Board(NamedTuple):
    players: int
    teeth: int
    #: By sector.
    finds: Bytes
    is_brave: Bytes
    #: By position and sector.
    ahead: Bytes
    #: By position.
    kind: Bytes
    next_bed: Bytes
    cards: Bytes


class Totals(NamedTuple):
    #: By position.
    landings: Counts
    #: Found teeth, by how many turns (of all the players) they were lost for.
    lost_for: Counts


def _prepare(edition: Edition, players: int) -> Board:
    positions = range(len(edition.board) + 1)
    return Board(
        players,
        edition.teeth,
        finds=np.array([number == FINDING_SPIN for number in edition.spinner], np.uint8),
        is_brave=np.array([number in BRAVE_SPINS for number in edition.spinner], np.uint8),
        ahead=np.array([[edition.ahead(at, n) for n in edition.spinner] for at in positions], np.uint8),
        kind=np.array([SPACES.index(edition.space(at)) for at in positions], np.uint8),
        next_bed=np.array([edition.ahead(at, edition.steps_to_bed(at)) for at in positions], np.uint8),
        cards=np.array(
            [1 << sort for sort, count in enumerate(edition.deck) for _ in range(count)], np.uint8
        ),
    )


@compiled
def _play(
    board: Board, seed: np.uint64, first: int, move_limit: int, effort: int, sheet: Counts, totals: Totals
) -> tuple[int, int]:
    players, teeth, finds, is_brave, ahead, kind, next_bed, cards = board
    landings, lost_for = totals
    pile = np.zeros(_RING + 1, np.uint8)
    # By seat. The teeth carried are the one in the backpack and the found ones that wait for it.
    at, mouth, carried, coins, lost, found = np.zeros((6, 4), np.uint8)
    lost_in_turn = np.zeros((4, limits.TEETH), np.int64)
    games = all_moves = 0

    while games < sheet.shape[1] and all_moves < effort:
        stream = shuffle(stream_of(seed, first + games), cards, pile)
        for seat in range(players):
            stream, space, _ = roll(stream, len(kind) - 1)
            at[seat], mouth[seat] = space + 1, teeth
            carried[seat] = coins[seat] = lost[seat] = found[seat] = 0
        seat = turns = spins = draws = courages = wands = losses = held = 0
        won = False

        while not won and players + spins + draws + courages + wands < move_limit:
            stream, sector, courage_sector = roll(stream, len(finds))
            spins += 1
            if finds[sector] & (lost[seat] > found[seat]):
                lost_for[turns - lost_in_turn[seat, found[seat]]] += 1
                found[seat] += 1
                carried[seat] += 1
                pile[(draws + len(cards) - held) & _RING] = _LOST
                held -= 1
            end = at[seat] = ahead[at[seat], sector]
            landings[end] += 1
            if kind[end] == _AGAIN:
                continue

            drew = (kind[end] == _WOBBLY) & (held < len(cards))
            card = pile[draws & _RING] * drew
            pile[(draws + len(cards) - held) & _RING] = card  # With no card, the next one overwrites this.
            draws += drew
            if (card == _LOST) & (mouth[seat] > 0):
                lost_in_turn[seat, lost[seat]] = turns
                lost[seat] += 1
                mouth[seat] -= 1
                losses += 1
                held += 1

            fairy = card == _FAIRY
            can_pull = (mouth[seat] > 0) & (carried[seat] == 0)
            courage = (card == _COURAGE) & can_pull
            pulled = (can_pull & ((card & (_COMES_OUT | _FAIRY)) > 0)) | (courage & is_brave[courage_sector])
            swapped = ((kind[end] == _BED) | fairy) & (carried[seat] + pulled > 0)
            landings[next_bed[end]] += fairy
            at[seat] = end + fairy * (next_bed[end] - np.int64(end))
            mouth[seat] -= pulled
            carried[seat] += pulled - swapped
            coins[seat] += swapped
            courages += courage
            wands += swapped
            turns += 1
            won = coins[seat] == teeth
            if not won:
                seat = seat + 1 if seat + 1 < players else 0

        moves = players + spins + draws + courages + wands
        sheet[0, games] = seat if won and moves <= move_limit else players
        sheet[1, games] = turns
        sheet[2, games] = spins
        sheet[3, games] = draws
        sheet[4, games] = courages
        sheet[5, games] = wands
        sheet[6, games] = losses
        sheet[7, games] = held
        games += 1
        all_moves += moves
    return games, all_moves


KERNEL = Kernel(
    _prepare,
    lambda edition: Totals(np.zeros(len(edition.board) + 1, np.int64), np.zeros(limits.MOVES, np.int64)),
    ("winner", "turns", "spins", "draws", "courages", "wands", "losses", "still_lost"),
    _play,
)
