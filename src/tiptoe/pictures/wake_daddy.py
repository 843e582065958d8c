"""Daddy in bed, the noises' pictures, and the house as a plain board."""

from collections import Counter

from tiptoe.games.wake_daddy.edition import DRAWN_NOISES, Edition
from tiptoe.pictures.art import SEAT_COLORS, TONES
from tiptoe.pictures.board import Badge, Board, Placed
from tiptoe.pictures.layout import Box, track

#: From the back layer to the front.
SLEEPING_DADDY = (
    "wake-daddy/bed",
    *(f"sleeper-daddy/{layer}" for layer in ("asleep", "nightcap", "blanket")),
)

# None is a mat's colour or shape. Three tones and five shapes make fifteen badges before one comes again.
_TONES = ("purple", "pink", "teal")
_SHAPES = ((18, 1), (8, 0.72), (5, 0.81), (14, 0.82), (6, 0.866))


def noise_pictures(edition: Edition) -> dict[str, str | Badge]:
    """Each noise's drawing, or for one's own noise a badge. The pages make badges by the same rule."""
    pictures: dict[str, str | Badge] = {noise: f"noises/{noise}" for noise in DRAWN_NOISES}
    initials = {noise: noise[0].upper() for noise in edition.cards if noise not in DRAWN_NOISES}
    totals, seen = Counter(initials.values()), Counter[str]()
    for at, (noise, initial) in enumerate(initials.items()):
        seen[initial] += 1
        label = initial if totals[initial] == 1 else f"{initial}{seen[initial]}"
        pictures[noise] = Badge(label, TONES[_TONES[at % len(_TONES)]][0], *_SHAPES[at % len(_SHAPES)])
    return pictures


def draw_board(edition: Edition, box: Box) -> Board:
    layout, noises = track(len(edition.track), box), noise_pictures(edition)
    daddy = [Placed(layer, layout.middle.inset(8)) for layer in SLEEPING_DADDY]
    beds = [
        Placed("wake-daddy/child-bed", layout.start.part(seat / 4, 0, 0.24, 1), color)
        for seat, color in enumerate(SEAT_COLORS)
    ]
    symbols = [noises[s.noise] if s.noise else f"wake-daddy/mat-{s.color}" for s in edition.track]
    return Board(layout, [*daddy, *beds, Placed("wake-daddy/fridge", layout.finish)], symbols)
