"""A noise's picture, which is the same on its spaces and on its card."""

from collections.abc import Iterable

from tiptoe.games.wake_daddy.edition import DRAWN_NOISES, Edition
from tiptoe.pictures.art import CREAM, INK, TONES
from tiptoe.pictures.board import Badge
from tiptoe.pictures.layout import Box
from tiptoe.pictures.wake_daddy import noise_pictures
from tiptoe.printing.alphabet import lacking
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import WHITE, Pen
from tiptoe.printing.stamps import paled
from tiptoe.printing.word_cards import credit


def own_noises(edition: Edition) -> list[str]:
    return [noise for noise in edition.cards if noise not in DRAWN_NOISES]


def _number(noise: str, noises: Iterable[str]) -> str:
    """Stands in for a name that the font lacks. The print page's labels are numbered in the same way."""
    return str([other for other in noises if other not in DRAWN_NOISES].index(noise) + 1)


def noise_picture(pen: Pen, noise: str, noises: dict[str, str | Badge], box: Box) -> None:
    picture = noises[noise]
    if isinstance(picture, str):
        if picture.startswith("words/"):  # It was drawn for white paper, and would be lost in the dark house.
            pen.disc(box, pen.wash(CREAM))
        pen.picture(picture, box)
        return
    label = _number(noise, noises) if lacking(noise + picture.label) else picture.label
    fill = paled(picture.fill, 0.38) if pen.order.low_ink else picture.fill
    pen.polygon(picture.outline(box), fill, INK, box.width * 0.035)
    pen.text(label, box.inset(box.width * 0.19), Style(box.width * 0.55))


def noise_cards(pages: Pages, edition: Edition) -> None:
    pen, noises = pages.pen, noise_pictures(edition)
    colors = {space.noise: space.color for space in reversed(edition.track)}
    for box, noise in zip(pages.pieces("noises", len(edition.cards), 46, 58), edition.cards, strict=True):
        card = box.inset(2.5)
        pen.rectangle(card, pen.wash(TONES[colors[noise]][0], 0.45), INK, radius=4)
        disc = Box.around(card.at(0.5, 0.4), 37)
        pen.disc(disc, pen.wash(CREAM) or WHITE, pen.wash(INK), 0.5)
        noise_picture(pen, noise, noises, disc.inset(4))
        if noise in DRAWN_NOISES:
            name = pen.say(f"noise.{noise}")
        else:
            name = _number(noise, noises) if lacking(noise) else noise
        pen.text(name, card.part(0.06, 0.78, 0.88, 0.18), Style(5.5))
        if isinstance(picture := noises[noise], str) and picture.startswith("words/"):
            credit(pen, picture.removeprefix("words/"), box)
        pen.cut(box)
