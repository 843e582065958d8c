"""Random valid editions and games, for the property tests of the rules and of everything built on them."""

import random

from hypothesis import strategies as st

import tiptoe
from tiptoe.games.editions import read_edition
from tiptoe.games.tooth_fairy.edition import CARDS, SPACES
from tiptoe.games.wake_daddy.edition import COLORS, DRAWN_NOISES


def _wake_daddy(chance):
    colors = chance.sample(COLORS, chance.randint(1, 5))
    noises = chance.sample([*DRAWN_NOISES, "Creaky: stair", "ñu"], chance.randint(1, 18))
    track = [{"color": chance.choice(colors)} for _ in range(chance.choice([1, 4, 9, 28, 60, 120]))]
    for space in track:
        if chance.random() < 0.6:
            space.update(noise=chance.choice(noises), presses=chance.randint(1, 9))
    least = chance.randint(1, 12)
    return {
        "spinner": chance.choices([*colors, "star"], k=chance.randint(1, 24)),
        "track": track,
        "alarm": {"min_presses": least, "max_presses": least + chance.choice([0, 1, 9, 88])},
    }


def _tooth_fairy(chance):
    return {
        "teeth": chance.randint(1, 8),
        "spinner": chance.choices([1, 1, 2, 3, 4, 6, 13], k=chance.choice([1, 2, 4, 7, 24])),
        "board": chance.choices(SPACES, k=chance.choice([2, 5, 12, 24, 120])),
        "deck": {card: chance.choice([0, 0, 1, 2, 5, 40]) for card in CARDS},
    }


def random_edition(game, chance):
    make = {"wake-daddy": _wake_daddy, "tooth-fairy": _tooth_fairy}[game]
    while True:
        try:
            return read_edition({"format": 1, "game": game, "name": "Random", **make(chance)})
        except tiptoe.BadInput:
            continue


def new_games(game, together=False):
    """A strategy: a game of a random edition with 2 to 4 players, and the randomness to play it with."""

    def build(seed):
        chance = random.Random(seed)
        players = ["Ana", "Bo", "Cleo", "Dev"][: chance.randint(2, 4)]
        return tiptoe.Game(random_edition(game, chance), players, together=together), chance

    return st.integers(0, 2**32).map(build)


def play_on(game, chance, most=300):
    """Plays up to `most` moves, yielding the events of each."""
    while game.odds and len(game.moves) < most:
        yield game.apply(game.draw(chance))
