"""Two pre-school board games. The names in ``__all__`` are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from tiptoe.games.editions import load_edition
from tiptoe.games.errors import BadInput, ImpossibleMove
from tiptoe.games.game import Game, start
from tiptoe.games.players import Player
from tiptoe.games.records import load, save

if TYPE_CHECKING:
    from tiptoe.lab.simulation import simulate

__version__ = "0.1.0"
__all__ = [
    "BadInput",
    "Game",
    "ImpossibleMove",
    "Player",
    "load",
    "load_edition",
    "save",
    "simulate",
    "start",
]


def __getattr__(name: str) -> object:
    """The lab is loaded on first use, so that playing and serving never pay for it."""
    if name == "simulate":
        return import_module("tiptoe.lab.simulation").simulate
    raise AttributeError(f"module 'tiptoe' has no attribute {name!r}")
