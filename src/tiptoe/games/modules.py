"""Each layer keeps what is particular to a game in a module of that game's name."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any


def module_of(package: str, game: str) -> Any:
    """For the package ``tiptoe.printing`` and the game ``my-game``, ``tiptoe.printing.my_game``."""
    return import_module(_name(package, game))


def has_module(package: str, game: str) -> bool:
    return find_spec(_name(package, game)) is not None


def _name(package: str, game: str) -> str:
    return f"{package}.{game.replace('-', '_')}"
