"""The Tooth Fairy kit: rules, the bedroom, a spinner, figures, cards, smiles, teeth and coins."""

from tiptoe.games.tooth_fairy.edition import CARDS, Edition
from tiptoe.pictures.art import INK
from tiptoe.pictures.layout import Box
from tiptoe.printing import pieces
from tiptoe.printing.lettering import Style
from tiptoe.printing.order import Order
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import WHITE, Pen
from tiptoe.printing.rules_page import Cover, Rule, rule
from tiptoe.printing.tooth_fairy.bedroom import bedroom, pillow_and_wand
from tiptoe.printing.tooth_fairy.smiles import smiles, teeth_and_coins

_SECTOR_COLORS = ("pink", "teal", "yellow", "purple", "orange", "blue")

LOOKS: dict[str, tuple[str, ...]] = {}


def cover(order: Order) -> Cover:
    return Cover(order.say("game.tooth-fairy"), ["covers/tooth-fairy"])


def parts(edition: Edition) -> str:
    """What the spare parts page needs to know."""
    return f"spinner={','.join(map(str, edition.spinner))}&deck={','.join(map(str, edition.deck))}"


def own_names(edition: Edition) -> list[str]:
    return []


def rules(pen: Pen, edition: Edition) -> list[Rule]:
    def named(drawing: str, name: str) -> Rule:
        return f"tooth-fairy/{drawing}", pen.say(name), pen.say(f"kit.fairy.{name}")

    return [
        rule(pen, "tooth-fairy/smile", "kit.fairy.ready"),
        rule(pen, "tooth-fairy/space-again", "kit.fairy.spin"),
        named("space-wobbly", "space.wobbly"),
        *(named(f"card-{card}", f"card.{card}") for card in CARDS if edition.count(card)),
        named("space-bed", "space.bed"),
        rule(pen, "tooth-fairy/coin", "kit.fairy.win"),
    ]


def print_pieces(pages: Pages, edition: Edition) -> None:
    numbers = sorted(edition.sectors)
    colors = [_SECTOR_COLORS[numbers.index(number) % len(_SECTOR_COLORS)] for number in edition.spinner]
    bed = bedroom(pages, edition)
    pieces.spinner(pages, colors, lambda sector, box: _number(pages.pen, edition.spinner[sector], box))
    pieces.figures(pages)
    smiles(pages, edition.teeth)
    teeth_and_coins(pages, edition.teeth)
    pillow_and_wand(pages, bed)
    _cards(pages, edition)


def _number(pen: Pen, number: int, box: Box) -> None:
    pen.disc(box, WHITE, INK, 0.5)
    if number > 10:
        pen.text(str(number), box.inset(box.width * 0.12), Style(box.width * 0.55))
    else:
        pen.text(str(number), box.part(0.15, 0.1, 0.7, 0.55), Style(box.width * 0.55))
        pieces.pips(pen, number, box.part(0.22, 0.63, 0.56, 0.24))


def _cards(pages: Pages, edition: Edition) -> None:
    pen = pages.pen
    deck = [card for card in CARDS for _ in range(edition.count(card))]
    boxes = pages.pieces("cards", len(deck), 84, 58)
    for (face, back), card in zip(pieces.folded_cards(pen, boxes), deck, strict=True):
        pen.picture(f"tooth-fairy/card-{card}", face.part(0.03, 0.025, 0.94, 0.86))
        pen.text(pen.say(f"card.{card}"), face.part(0.06, 0.89, 0.88, 0.08), Style(3.8))
        pen.picture("tooth-fairy/card-back", back.inset(12 if pen.order.low_ink else 1.5))
