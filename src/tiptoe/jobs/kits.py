"""Makes a printed kit."""

from tiptoe.games.editions import read_edition
from tiptoe.games.protocol import Data
from tiptoe.printing.kit import make_kit
from tiptoe.printing.order import Order


def make(edition: Data, order: Data) -> bytes:
    """``order`` has any of the fields of an ``Order``."""
    return make_kit(read_edition(edition), Order(**{**order, "words": tuple(order.get("words", ()))}))
