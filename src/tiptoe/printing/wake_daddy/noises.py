"""A noise's picture, which is the same on its spaces and on its card."""

from collections import Counter

from tiptoe.games.wake_daddy.edition import Edition
from tiptoe.pictures.art import CREAM, INK, TONES, noise_drawing
from tiptoe.pictures.layout import Box
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import WHITE, Pen


def letters_of(edition: Edition) -> dict[str, str]:
    """The letter of each noise that has no drawing, numbered where two would be alike."""
    initials = {noise: noise[0].upper() for noise in edition.cards if not noise_drawing(noise)}
    totals, seen = Counter(initials.values()), Counter[str]()
    letters = {}
    for noise, initial in initials.items():
        seen[initial] += 1
        letters[noise] = initial if totals[initial] == 1 else f"{initial}{seen[initial]}"
    return letters


def noise_picture(pen: Pen, noise: str, letters: dict[str, str], box: Box) -> None:
    if drawing := noise_drawing(noise):
        pen.picture(drawing, box)
        return
    pen.lettering.drawable(noise)  # So that a refusal names the noise, not just its letter.
    block = box.inset(box.width * 0.08)
    pen.rectangle(block, pen.wash(TONES["purple"][0], 0.45), INK, box.width * 0.035, box.width * 0.18)
    pen.text(letters[noise], block.inset(box.width * 0.06), Style(box.width * 0.65))


def noise_cards(pages: Pages, edition: Edition) -> None:
    pen, letters = pages.pen, letters_of(edition)
    colors = {space.noise: space.color for space in reversed(edition.track)}
    for box, noise in zip(pages.pieces("noises", len(edition.cards), 46, 58), edition.cards, strict=True):
        card = box.inset(2.5)
        pen.rectangle(card, pen.wash(TONES[colors[noise]][0], 0.45), INK, radius=4)
        disc = Box.around(card.at(0.5, 0.4), 37)
        pen.disc(disc, pen.wash(CREAM) or WHITE, pen.wash(INK), 0.5)
        noise_picture(pen, noise, letters, disc.inset(4))
        name = noise if noise in letters else pen.say(f"noise.{noise}")
        pen.text(name, card.part(0.06, 0.78, 0.88, 0.18), Style(5.5))
        pen.cut(box)
