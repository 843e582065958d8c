"""The Wake Daddy kit: rules, the house, a spinner, figures, noise cards and a paper alarm."""

from tiptoe.games.wake_daddy.edition import STAR, Edition
from tiptoe.pictures.art import CREAM, INK
from tiptoe.pictures.layout import Box
from tiptoe.pictures.wake_daddy import SKINS, SLEEPERS, Sleeper, with_matches
from tiptoe.printing import pieces
from tiptoe.printing.order import Order
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import Pen
from tiptoe.printing.rules_page import Cover, Rule, rule
from tiptoe.printing.wake_daddy.alarm import alarm_cards
from tiptoe.printing.wake_daddy.house import house
from tiptoe.printing.wake_daddy.naming import sleeper_name, title
from tiptoe.printing.wake_daddy.noises import noise_cards, own_noises

LOOKS = {"sleeper": SLEEPERS, "skin": tuple(SKINS)}


def cover(order: Order) -> Cover:
    sleeper = Sleeper.of(order.look)
    if sleeper == Sleeper():
        return Cover(title(order), ["covers/wake-daddy"])
    return Cover(title(order), sleeper.layers(), sleeper.tint)


def parts(edition: Edition) -> str:
    """What the spare parts page needs to know."""
    return f"spinner={','.join(edition.spinner)}&alarm={edition.min_presses}-{edition.max_presses}"


def own_names(edition: Edition) -> list[str]:
    return own_noises(edition)


def rules(pen: Pen, edition: Edition) -> list[Rule]:
    steps = {
        "ready" if edition.cards else "ready-quiet": "wake-daddy/child-bed",
        "spin": "wake-daddy/mat-green",
        "star": "wake-daddy/star" if STAR in edition.spinner else None,
        "noise": "noises/drum" if edition.cards else None,
        "press": "wake-daddy/clock" if edition.cards else None,
        "wake": "wake-daddy/clock-ringing" if edition.cards else None,
        "win": "wake-daddy/fridge",
    }
    name = sleeper_name(pen.order)
    return [
        rule(pen, drawing, f"kit.daddy.{step}", sleeper=name) for step, drawing in steps.items() if drawing
    ]


def print_pieces(pages: Pages, edition: Edition) -> None:
    def mark(sector: int, box: Box) -> None:
        if edition.spinner[sector] == STAR:
            pages.pen.disc(box, CREAM, INK, 0.4)
            pages.pen.picture("wake-daddy/star", box.inset(box.width * 0.08))
        else:
            pages.pen.picture(f"wake-daddy/shape-{edition.spinner[sector]}", box.inset(box.width * 0.08))

    edition = with_matches(edition, pages.pen.order.language)
    house(pages, edition)
    pieces.spinner(pages, ["purple" if color == STAR else color for color in edition.spinner], mark)
    pieces.figures(pages)
    if edition.cards:
        noise_cards(pages, edition)
        alarm_cards(pages, edition)
