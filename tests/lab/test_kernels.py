"""Plays the same outcomes through each kernel and through the readable rules, and compares every count."""

import random
from collections import Counter, deque
from dataclasses import replace
from itertools import product

import numba
import numpy as np
import pytest

from tests.games.random_editions import random_edition
from tiptoe.games import limits
from tiptoe.games.editions import SHIPPED, find_edition
from tiptoe.games.registry import GAMES
from tiptoe.games.tooth_fairy.edition import CARDS
from tiptoe.lab import readable
from tiptoe.lab.kernels import chance
from tiptoe.lab.kernels.kernel import compiled
from tiptoe.lab.kernels.runner import kernel_of
from tiptoe.lab.tally import Setting


class Stream:
    """The numbers that a kernel draws for one game."""

    def __init__(self, seed, game):
        self.state = np.uint64(chance.stream_of(np.uint64(seed), game))

    def roll(self, sides):
        state, first, second = chance.roll(self.state, sides)
        self.state = np.uint64(state)
        return first, second

    def shuffled(self, cards):
        pile = np.zeros(len(cards), np.uint8)
        self.state = np.uint64(chance.shuffle(self.state, np.arange(len(cards), dtype=np.uint8), pile))
        return deque(cards[i] for i in pile)


def daddy_moves(edition, stream):
    """Is sent each state, and yields its move."""
    state = yield
    pile = stream.shuffled(edition.cards)
    while state.next == "deal":
        state = yield f"deal:{pile.popleft()}"
    while True:
        waking_press = edition.min_presses + stream.roll(edition.max_presses - edition.min_presses + 1)[0]
        for press in range(1, waking_press + 1):
            while state.next == "spin":
                state = yield f"spin:{edition.spinner[stream.roll(len(edition.spinner))[0]]}"
            state = yield "press:wake" if press == waking_press else "press:snore"


def fairy_moves(edition, stream):
    """Only the first way through the pile is chance. After that the rules must name the kernel's card."""
    state = yield
    pile = stream.shuffled([card for card in CARDS for _ in range(edition.count(card))])
    while state.next == "place":
        state = yield f"place:{stream.roll(len(edition.board))[0] + 1}"
    while True:
        spin, courage = (edition.spinner[sector] for sector in stream.roll(len(edition.spinner)))
        state = yield f"spin:{spin}"
        if state.next == "draw":
            state = yield f"draw:{pile.popleft()}" if pile else next(iter(state.odds()))
        if state.next == "courage":
            state = yield f"courage:{courage}"
        if state.next == "wand":
            state = yield "wand:coin"


MOVES = {"wake-daddy": daddy_moves, "tooth-fairy": fairy_moves}


def by_the_rules(setting, stream, move_limit, totals):
    moves = MOVES[setting.edition.game](setting.edition, stream)
    next(moves)
    return readable.play_game(setting, moves.send, totals, move_limit)


def hold_to_the_rules(edition, players, seed, games, move_limit, together=False):
    kernel, setting = kernel_of(edition.game), Setting(edition, players, seed, together)
    sheet, totals = np.zeros((len(kernel.columns), games), np.int64), kernel.new_totals()
    board = kernel.prepare(edition, players, together)
    played = kernel.play(board, np.uint64(seed), 5, move_limit, 10**9, sheet, totals)

    counted = {name: Counter() for name in totals._fields}
    told = [by_the_rules(setting, Stream(seed, 5 + i), move_limit, counted) for i in range(games)]
    assert dict(zip(kernel.columns, sheet.tolist(), strict=True)) == {
        column: [game[column] for game in told] for column in kernel.columns
    }, edition
    assert {
        name: Counter(dict(enumerate(counts[:1000]))) for name, counts in totals._asdict().items()
    } == counted
    assert played == (games, sum(game["moves"] for game in told))
    return [game["winner"] < players for game in told]


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_kernel_plays_random_editions_as_the_rules_do(game, together):
    finished = []
    for seed in range(120):
        dice = random.Random(seed)
        finished += hold_to_the_rules(random_edition(game, dice), dice.randint(2, 4), seed, 2, 400, together)
    assert 100 < sum(finished) < len(finished)


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("game", GAMES)
def test_a_kernel_plays_the_shipped_editions_as_the_rules_do(game, name):
    for players, together in product(limits.PLAYERS, (False, True)):
        assert all(
            hold_to_the_rules(find_edition(game, name), players, 2**64 - 1, 10, limits.MOVES, together)
        )


@pytest.mark.parametrize("game", GAMES)
def test_a_game_won_on_the_last_allowed_move_is_finished_and_one_move_later_is_not(game):
    outcomes = [hold_to_the_rules(find_edition(game, "short"), 2, 3, 1, limit)[0] for limit in range(9, 60)]
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {False, True}


def test_pieces_block_each_other_on_both_sides_of_the_sixty_fourth_space():
    standard = find_edition("wake-daddy")
    plain = tuple(replace(space, noise=None, presses=0) for space in standard.track[:4])
    assert all(hold_to_the_rules(replace(standard, track=plain * 30), 4, 1, 10, limits.MOVES))


@pytest.mark.parametrize("game", GAMES)
def test_a_kernel_stays_inside_its_arrays_on_the_largest_edition(game):
    """Compiled code has no bounds checks, so this compiles the same source with them."""
    edition = find_edition(game)
    if game == "wake-daddy":
        track = tuple(replace(edition.track[i % 4], noise=str(i), presses=1) for i in range(limits.SPACES))
        edition = replace(
            edition, track=track, spinner=(edition.spinner * 5)[: limits.SECTORS], max_presses=100
        )
    else:
        edition = replace(edition, board=edition.board * 5, teeth=limits.TEETH, deck=(5, 5, 5, 180, 5))
    kernel = kernel_of(game)
    checked = numba.njit(kernel.play.py_func, boundscheck=True)
    sheets = np.zeros((2, len(kernel.columns), 500), np.int64)
    for play, sheet in zip((kernel.play, checked), sheets, strict=True):
        play(
            kernel.prepare(edition, 4, True),
            np.uint64(1),
            0,
            limits.MOVES,
            10**9,
            sheet,
            kernel.new_totals(),
        )
    assert (sheets[0] == sheets[1]).all()


def test_code_that_cannot_be_cached_anywhere_is_still_compiled():
    double = compiled(eval("lambda number: 2 * number"))  # With no file, it has no place for a cache.
    assert (double(21), len(double.signatures)) == (42, 1)


def test_the_generator_is_splitmix64():
    """Its first output from state 0 is 0xE220A8397B1DCDAF, and a roll is the top of each half."""
    assert chance.roll(np.uint64(0), 256)[1:] == (0xE2, 0x7B)


def test_every_order_of_a_pile_is_as_likely():
    orders = Counter("".join(Stream(1, game).shuffled("abc")) for game in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())
