"""Puts a kit together."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol
from urllib.parse import urlencode

from tiptoe.games.editions import shipped_edition
from tiptoe.games.errors import BadInput, quoted
from tiptoe.games.modules import module_of
from tiptoe.games.protocol import Edition
from tiptoe.games.typed import Typed
from tiptoe.printing.alphabet import lacking
from tiptoe.printing.order import Order
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import Pen
from tiptoe.printing.rules_page import Cover, Rule, parts_card, rules_page, together_rule
from tiptoe.printing.word_cards import word_cards


class _GameKit(Protocol):
    """What each game's module in this package provides."""

    #: What each entry of a look may be.
    LOOKS: Mapping[str, Sequence[str]]

    def cover(self, order: Order) -> Cover: ...
    def parts(self, edition: Any) -> str: ...
    def own_names(self, edition: Any) -> Sequence[str]: ...
    def rules(self, pen: Pen, edition: Any) -> Sequence[Rule]: ...
    def print_pieces(self, pages: Pages, edition: Any) -> None: ...


def _kit_of(game: str) -> _GameKit:
    kit: _GameKit = module_of("tiptoe.printing", game)
    return kit


def make_kit(edition: Edition, order: Order) -> bytes:
    """The PDF. Text that the font lacks is left out, but a word is refused, since it is all of its card."""
    game = _kit_of(edition.game)
    order = replace(order, look=_checked(order.look, edition.game))
    cover = game.cover(order)
    pages = Pages(cover.title, order)
    for word in order.words:
        _check_word(word)  # These come last, and a refusal should not wait for them.
    if order.words_only and not order.words:
        raise BadInput("there are no words in the list", code="no-words")
    if not order.words_only:
        url = parts_url(edition, order.base, order.look) if order.base else None
        if not is_wordless(order):
            rules = [*game.rules(pages.pen, edition), together_rule(pages.pen, edition)]
            rules_page(pages, edition, cover, rules, url)
        game.print_pieces(pages, edition)
        if is_wordless(order) and url:
            parts_card(pages, url)
    if order.words:
        word_cards(pages, order)
    return pages.finish()


def is_wordless(order: Order) -> bool:
    """Whether the font lacks the kit's language. The print page then has the browser print the rules."""
    return bool(lacking(order.say("language.name")))


def names_left_out(edition: Edition) -> list[str]:
    return [name for name in (edition.name, *_kit_of(edition.game).own_names(edition)) if lacking(name)]


def _check_word(word: str) -> None:
    if letter := lacking(word):
        raise BadInput(
            f"{quoted(word)} cannot be printed, because the kit's font has no {quoted(letter)} "
            f"(U+{ord(letter):04X}); the Print and play page prints word cards in any script",
            path=(word, letter),
            code="cannot-draw",
        )


def _checked(look: Mapping[str, str], game: str) -> dict[str, str]:
    """A table passes over a look that it does not know, but that would waste a family's paper."""
    choices, checked = _kit_of(game).LOOKS, {}
    for key, value in look.items():
        entry = Typed(value, "look", ("look", key))
        if key not in choices:
            entry.refuse(f"{game} has no {quoted(key)} to choose (leave it out)")
        checked[key] = entry.keyword(choices[key], f"a {key}")
    return checked


def parts_url(edition: Edition, base: str, look: Mapping[str, str] | None = None) -> str:
    """The spare parts page, with this look, and this edition's odds unless they are the standard ones."""
    parts, standard = map(_kit_of(edition.game).parts, (edition, shipped_edition(edition.game, "standard")))
    query = urlencode({"game": edition.game} | {f"look.{key}": value for key, value in (look or {}).items()})
    page = base if base.endswith(".html") else f"{base}parts"
    return f"{page}?{query}" + ("" if parts == standard else f"#{parts}")
