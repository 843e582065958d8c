"""Small editions, written so that a test can show its whole board in a line."""

import tiptoe


def wake_daddy(track="red yellow/duck/2 red/cat/3 yellow red yellow", alarm=(2, 4), **changes):
    """A space is `colour` or `colour/noise/presses`. The spinner has each colour, and the star."""
    spaces = [
        dict(zip(("color", "noise", "presses"), space.split("/"), strict=False)) for space in track.split()
    ]
    for space in spaces:
        if "presses" in space:
            space["presses"] = int(space["presses"])
    return {
        "format": 1,
        "game": "wake-daddy",
        "name": "Small",
        "spinner": [*dict.fromkeys(space["color"] for space in spaces), "star"],
        "track": spaces,
        "alarm": {"min_presses": alarm[0], "max_presses": alarm[1]},
        **changes,
    }


def tooth_fairy(board="wobbly wobbly wobbly bed again bed", **changes):
    return {
        "format": 1,
        "game": "tooth-fairy",
        "name": "Small",
        "teeth": 3,
        "spinner": [1, 2, 3, 4, 6],
        "board": board.split(),
        "deck": {"comes-out": 5, "fairy": 5, "courage": 5, "lost": 5, "no-luck": 5},
        **changes,
    }


class Played:
    """A game after some moves. The keys of its state are attributes, and `told` is the last move's events."""

    def __init__(self, edition, moves="", players=2, together=False):
        self.game = tiptoe.start(edition["game"], ["Ana", "Bo", "Cleo", "Dev"][:players], edition, together)
        self.then(moves)

    def then(self, moves):
        for move in moves.split():
            self.events = [event.as_data() for event in self.game.apply(move)]
            self.told = [event["type"] for event in self.events]
        return self

    def __getattr__(self, key):
        return self.game.state.as_data()[key]
