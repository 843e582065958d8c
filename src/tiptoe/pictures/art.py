"""Reads the drawings that the screen uses."""

import re
from functools import cache
from pathlib import Path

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


def file_of(name: str) -> Path:
    """Where a drawing is kept: with its game if its name starts with one, or else with the shared art."""
    folder, _, rest = name.partition("/")
    own = WEB / "games" / folder / "art"
    return own / f"{rest}.svg" if own.is_dir() else WEB / "art" / f"{name}.svg"


@cache
def drawing(name: str, tint: str | None = None) -> str:
    """The SVG text of a drawing such as ``children/mia``. A tint replaces its red with another colour."""
    svg = file_of(name).read_text(encoding="utf-8")
    for red, tone in zip(TONES["red"], TONES[tint or "red"], strict=True):
        svg = svg.replace(red, tone)
    return svg


@cache
def size_of(name: str) -> tuple[float, float]:
    """The width and height of a drawing's own box."""
    width, height = re.findall(r'viewBox="0 0 (\S+) (\S+)"', drawing(name))[0]
    return float(width), float(height)
