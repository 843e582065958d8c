"""A place as a list of flat pieces, from the back to the front, as in the screen's ``stage/scenery.js``."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tiptoe.pictures.art import Tint, size_of
from tiptoe.pictures.layout import Box

#: In units, as in the drawings.
OUTLINE = 0.03


@dataclass(frozen=True)
class Patch:
    box: Box
    color: str
    #: A drawing one unit square, repeated from the top left.
    pattern: str | None = None
    radius: float = 0
    outlined: bool = False


@dataclass(frozen=True)
class Cutout:
    drawing: str
    box: Box
    mirrored: bool = False
    tint: Tint = None


Flat = Patch | Cutout


def furniture_along(
    folder: str,
    wanted: Sequence[str],
    stretches: Sequence[Sequence[float]],
    ceiling: float,
    floor: float,
    scale: float = 1,
) -> Iterator[Cutout]:
    """Spreads over the free stretches of a wall as much as fits. After a slash comes what hangs above."""

    def size(prop: str) -> tuple[float, float]:
        """A drawing's own box is in hundredths of a unit."""
        width, height = size_of(prop)
        return width * scale / 100, height * scale / 100

    left = [[f"{folder}/prop-{name}" for name in names.split("/")] for names in wanted]
    for start, end in stretches:
        chosen, spare = [], end - start
        for pair in list(left):
            if (width := max(size(name)[0] for name in pair)) <= spare:
                chosen.append((pair, width))
                left.remove(pair)
                spare -= width
        for (piece, *hangings), width in chosen:
            share = width + spare / len(chosen)
            box = Box.standing(start + share / 2, floor, *size(piece))
            start += share
            for hung in hangings:
                y = max((ceiling + box.y) / 2, ceiling + size(hung)[1] / 2 + 0.04)
                yield Cutout(hung, Box.around((box.centre[0], y), *size(hung)))
            yield Cutout(piece, box)
