"""A paper alarm clock with exactly the edition's odds.

One card is turned for each press. The presses before ``min_presses`` are a few sure snores, laid on
top. Under them lies one card for each press from ``min_presses`` to ``max_presses``, shuffled, and one
of those wakes the sleeper. It is as likely to be in any place as in any other, which is ruling 1.
"""

from tiptoe.games.wake_daddy.edition import Edition
from tiptoe.pictures.art import INK, TONES
from tiptoe.pictures.layout import Box
from tiptoe.pictures.wake_daddy import Sleeper
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import Pen
from tiptoe.printing.pieces import folded_cards
from tiptoe.printing.wake_daddy.naming import sleeper_name

#: Each sort's pose, the colour of its face, and the picture and colour of its back.
_SORTS = {
    "deep": ("asleep", "blue", "wake-daddy/shape-yellow", "blue"),
    "snore": ("stirring", "purple", "wake-daddy/clock", "purple"),
    "wake": ("awake", "yellow", "wake-daddy/clock", "purple"),
}


def alarm_cards(pages: Pages, edition: Edition) -> None:
    sorts = ["deep"] * (edition.min_presses - 1) + ["snore"] * (edition.max_presses - edition.min_presses)
    sorts.append("wake")
    values = {
        "least": edition.min_presses,
        "most": edition.max_presses,
        "sleeper": sleeper_name(pages.pen.order),
    }
    boxes = pages.pieces("alarm", len(sorts), 94, 38.5, **values)
    for (face, back), sort in zip(folded_cards(pages.pen, boxes), sorts, strict=True):
        _card(pages.pen, sort, face.inset(2), back.inset(2))


def _card(pen: Pen, sort: str, face: Box, back: Box) -> None:
    pose, face_color, back_picture, back_color = _SORTS[sort]
    sleeper = Sleeper.of(pen.order.look)
    pen.rectangle(face, pen.wash(TONES[face_color][0], 1 if sort == "wake" else 0.25), INK, radius=3.5)
    pen.layers(sleeper.layers(pose), face.part(0, 0.03, 1, 0.76), sleeper.tint)
    pen.text(
        pen.say(f"kit.alarm.{sort}", sleeper=sleeper_name(pen.order)),
        face.part(0.05, 0.8, 0.9, 0.17),
        Style(4),
    )
    pen.rectangle(back, pen.wash(TONES[back_color][1]), INK, radius=3.5)
    pen.picture(back_picture, back.inset(4))
