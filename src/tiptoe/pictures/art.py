"""Reads the drawings that the screen uses."""

import re
from functools import cache
from pathlib import Path

from tiptoe.games.registry import GAMES
from tiptoe.pictures.poses import posed
from tiptoe.pictures.word_pictures import picture_file

WEB = Path(__file__).parents[1] / "web"

INK = "#3B2A5A"
CREAM = "#FFF7E6"
#: Each colour's base and shade.
TONES = {
    "red": ("#F0545C", "#C73A4B"),
    "blue": ("#4DA8F5", "#2F7FD6"),
    "green": ("#5CC96B", "#36A05B"),
    "yellow": ("#FFD447", "#F0AE2E"),
    "orange": ("#FF9838", "#E0722A"),
    "purple": ("#A678F0", "#7F54CC"),
    "pink": ("#FF9EC7", "#EB74A8"),
    "teal": ("#46CFC2", "#27A5A3"),
}
SEAT_COLORS = ("red", "blue", "green", "yellow")

#: A colour to take the place of a drawing's red, or pairs of a colour and its stand-in.
Tint = str | tuple[tuple[str, str], ...] | None


def file_of(name: str) -> Path:
    """A drawing is kept with its game, with the shared art, or for ``words/ID`` among the word pictures."""
    folder, _, rest = name.partition("/")
    if folder == "words":
        return picture_file(rest)
    return WEB / "games" / folder / "art" / f"{rest}.svg" if folder in GAMES else WEB / "art" / f"{name}.svg"


@cache
def drawing(name: str, tint: Tint = None) -> str:
    """The SVG text of a drawing such as ``children/mia``."""
    svg = _character(name) if name.startswith("children/") else _read(name)
    swaps = tint if isinstance(tint, tuple) else zip(TONES["red"], TONES[tint or "red"], strict=True)
    for drawn, wanted in swaps:
        svg = svg.replace(drawn, wanted)
    return svg


def _read(name: str) -> str:
    return file_of(name).read_text(encoding="utf-8")


def _character(name: str) -> str:
    look, _, pose = name.removeprefix("children/").partition("-")
    return posed(_read(f"children/look-{look}"), _read(f"children/pose-{pose or 'stepping'}"))


@cache
def size_of(name: str) -> tuple[float, float]:
    """The width and height of a drawing's own box."""
    width, height = re.findall(r'viewBox="0 0 (\S+) (\S+)"', drawing(name))[0]
    return float(width), float(height)
