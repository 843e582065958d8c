"""Two pre-school board games. The names in ``__all__`` are the whole public API."""

from tiptoe.games.editions import load_edition
from tiptoe.games.errors import BadInput, ImpossibleMove
from tiptoe.games.game import Game, start
from tiptoe.games.players import Player
from tiptoe.games.records import load, save

__version__ = "0.1.0"
__all__ = ["BadInput", "Game", "ImpossibleMove", "Player", "load", "load_edition", "save", "start"]
