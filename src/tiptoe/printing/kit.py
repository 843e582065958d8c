"""Puts a kit together."""

from collections.abc import Sequence
from typing import Any, Protocol

from tiptoe.games.editions import shipped_edition
from tiptoe.games.protocol import Edition
from tiptoe.printing import tooth_fairy, wake_daddy
from tiptoe.printing.order import Order
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import Pen
from tiptoe.printing.pieces import word_cards
from tiptoe.printing.rules_page import Rule, rules_page


class _GameKit(Protocol):
    def parts(self, edition: Any) -> str: ...
    def rules(self, pen: Pen, edition: Any) -> Sequence[Rule]: ...
    def print_pieces(self, pages: Pages, edition: Any) -> None: ...


_KITS: dict[str, _GameKit] = {"wake-daddy": wake_daddy, "tooth-fairy": tooth_fairy}


def make_kit(edition: Edition, order: Order) -> bytes:
    """The PDF. Text that the font cannot draw is refused."""
    game = _KITS[edition.game]
    pages = Pages(order.say(f"game.{edition.game}"), order)
    for word in order.words:
        pages.pen.lettering.drawable(word)  # These come last, and a refusal should not wait for them.
    url = parts_url(edition, order.base) if order.base else None
    rules_page(pages, edition, game.rules(pages.pen, edition), url)
    game.print_pieces(pages, edition)
    if order.words:
        word_cards(pages, order.words)
    return pages.finish()


def parts_url(edition: Edition, base: str) -> str:
    """The spare parts page, with this edition's odds unless they are the standard ones."""
    parts, standard = map(_KITS[edition.game].parts, (edition, shipped_edition(edition.game, "standard")))
    return f"{base}parts?game={edition.game}" + ("" if parts == standard else f"#{parts}")
