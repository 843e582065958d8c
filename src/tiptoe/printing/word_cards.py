"""A card for each practice word: a big picture with the word beneath it, or else the word alone."""

from itertools import cycle

from tiptoe.pictures.art import TONES
from tiptoe.pictures.layout import Box
from tiptoe.pictures.photos import is_photo
from tiptoe.pictures.word_pictures import CREDIT, is_ours
from tiptoe.printing.lettering import Style
from tiptoe.printing.order import Order
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import GREY, Pen
from tiptoe.printing.pieces import star

_CREDIT = Style(1.6, bold=False, color=GREY)


def word_cards(pages: Pages, order: Order) -> None:
    from tiptoe.pictures.matching import match  # Its names take a while to load.

    pen = pages.pen
    pictures = [order.pictures.get(word, match(word, order.language)) for word in order.words]
    boxes = pages.pieces("words", len(pictures), 63, 60 if any(pictures) else 39)
    colors = cycle(("teal", "pink", "yellow", "purple", "orange", "blue", "green"))
    for box, word, picture in zip(boxes, order.words, pictures, strict=True):
        pen.rectangle(box.inset(3), None, TONES[next(colors)][0], 0.4 if order.low_ink else 1.6)
        star(pen, Box(box.x + 1, box.y + 1, 8, 8))
        if picture:
            pen.picture(picture if is_photo(picture) else f"words/{picture}", box.part(0.1, 0.08, 0.8, 0.68))
            pen.text(word, box.part(0.1, 0.76, 0.8, 0.15), Style(7))
            credit(pen, picture, box)
        else:
            pen.text(word, box.inset(7), Style(13))
        pen.cut(box)


def credit(pen: Pen, picture: str, card: Box) -> None:
    """On every card with one of OpenMoji's pictures, because the cards are cut apart."""
    if not (is_photo(picture) or is_ours(picture)):
        pen.text(f"OpenMoji.org, {CREDIT['license']}", Box(card.x, card.bottom - 2.2, card.width, 2), _CREDIT)
