"""Furnishes the bedroom round a ring, in its spaces, as the screen's ``furnishing.js`` does."""

from collections.abc import Iterator

from tiptoe.pictures.layout import Box
from tiptoe.pictures.ring import Ring
from tiptoe.pictures.scenery import Cutout, Patch, furniture_along

_ALONG_THE_WALL = ("wardrobe", "bench/window", "dresser", "door", "dollhouse/drawing", "books/cloud")
_WALL, _PANEL, _SKIRTING, _FLOOR = "#A583EE", "#D3BDFA", "#FFF7E6", "#6A4FB5"
#: Furniture is drawn for a wall of this height, and grows with it.
_DRAWN_FOR = 2.1


def room(ring: Ring) -> Iterator[Patch]:
    """The wall and the floor."""
    top, right = ring.floor.y, ring.floor.right
    yield Patch(Box(0, 0, right, top), _WALL, "tooth-fairy/paper-wall")
    yield Patch(ring.floor, _FLOOR, "tooth-fairy/paper-boards")
    yield Patch(Box.between(0, top - 0.75, right, top), _PANEL)
    yield Patch(Box.between(0, top - 0.16, right, top), _SKIRTING, outlined=True)


def wall_furniture(ring: Ring) -> Iterator[Cutout]:
    top, stretch = ring.floor.y, (0.1, ring.floor.right - 0.1)
    return furniture_along("tooth-fairy", _ALONG_THE_WALL, [stretch], 0, top + 0.25, top / _DRAWN_FOR)
