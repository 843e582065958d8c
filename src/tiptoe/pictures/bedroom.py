"""Furnishes the bedroom round a ring, in its spaces, as the screen's ``furnishing.js`` does."""

from collections.abc import Iterator

from tiptoe.pictures.layout import Box
from tiptoe.pictures.ring import Ring
from tiptoe.pictures.scenery import Cutout, Patch, furniture_along

_ALONG_THE_WALL = ("wardrobe", "dresser", "bench/window", "dollhouse/drawing", "door", "books/cloud")
_WALL, _PANEL, _SKIRTING, _FLOOR, _RUG, _GOLD = (
    "#8D6BD9",
    "#B197E8",
    "#FFF7E6",
    "#B07F8C",
    "#2FB0AE",
    "#FFCB3D",
)


def room(ring: Ring) -> Iterator[Patch]:
    """The wall, the floor and the rug."""
    top, right, middle = ring.floor.y, ring.floor.right, ring.middle
    yield Patch(Box(0, 0, right, top), _WALL, "tooth-fairy/paper-wall")
    yield Patch(ring.floor, _FLOOR, "tooth-fairy/paper-boards")
    yield Patch(Box.between(0, top - 0.75, right, top), _PANEL)
    yield Patch(Box.between(0, top - 0.16, right, top), _SKIRTING, outlined=True)
    hem = Box.around(middle.at(0.5, 0.6), middle.width - 0.35, middle.height * 0.8 - 0.25)
    radius = min(hem.width, hem.height) / 2
    yield Patch(hem, _GOLD, radius=radius, outlined=True)
    yield Patch(hem.inset(0.12), _RUG, radius=radius - 0.12)


def wall_furniture(ring: Ring) -> Iterator[Cutout]:
    stretch = 0.1, ring.floor.right - 0.1
    return furniture_along("tooth-fairy", _ALONG_THE_WALL, [stretch], 0, ring.floor.y + 0.2)
