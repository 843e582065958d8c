"""Puts a kit together."""

from collections.abc import Sequence
from typing import Any, Protocol

from tiptoe.games.editions import shipped_edition
from tiptoe.games.modules import module_of
from tiptoe.games.protocol import Edition
from tiptoe.printing.order import Order
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import Pen
from tiptoe.printing.rules_page import Rule, rules_page, together_rule
from tiptoe.printing.word_cards import word_cards


class _GameKit(Protocol):
    """What each game's module in this package provides."""

    def parts(self, edition: Any) -> str: ...
    def rules(self, pen: Pen, edition: Any) -> Sequence[Rule]: ...
    def print_pieces(self, pages: Pages, edition: Any) -> None: ...


def _kit_of(game: str) -> _GameKit:
    kit: _GameKit = module_of("tiptoe.printing", game)
    return kit


def make_kit(edition: Edition, order: Order) -> bytes:
    """The PDF. Text that the font cannot draw is refused."""
    game = _kit_of(edition.game)
    pages = Pages(order.say(f"game.{edition.game}"), order)
    for word in order.words:
        pages.pen.lettering.drawable(word)  # These come last, and a refusal should not wait for them.
    url = parts_url(edition, order.base) if order.base else None
    rules_page(pages, edition, [*game.rules(pages.pen, edition), together_rule(pages.pen, edition)], url)
    game.print_pieces(pages, edition)
    if order.words:
        word_cards(pages, order)
    return pages.finish()


def parts_url(edition: Edition, base: str) -> str:
    """The spare parts page, with this edition's odds unless they are the standard ones."""
    parts, standard = map(_kit_of(edition.game).parts, (edition, shipped_edition(edition.game, "standard")))
    return f"{base}parts?game={edition.game}" + ("" if parts == standard else f"#{parts}")
