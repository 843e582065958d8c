"""The first page: the game's picture, its rules, and the way to the spare parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import segno

from tiptoe.games.editions import SHIPPED, shipped_edition
from tiptoe.games.protocol import Edition
from tiptoe.pictures.art import CREAM, INK, TONES, Tint
from tiptoe.pictures.layout import Box
from tiptoe.printing.lettering import Style
from tiptoe.printing.pages import Pages
from tiptoe.printing.pen import GREY, WHITE, Pen

#: A drawing, a heading and a few sentences.
Rule = tuple[str, str, str]

_BANNER, _PICTURE = 46, 17


@dataclass(frozen=True)
class Cover:
    title: str
    #: From the back to the front.
    layers: Sequence[str]
    tint: Tint = None


def rule(pen: Pen, drawing: str, key: str, **values: object) -> Rule:
    return drawing, pen.say(key, **values), pen.say(f"{key}.note", **values)


def together_rule(pen: Pen, edition: Edition) -> Rule:
    """Our house rule, which each game puts in its own terms."""
    return "children/mia-face", pen.say("kit.together"), pen.say(f"kit.together.{edition.game}")


def rules_page(
    pages: Pages, edition: Edition, cover: Cover, rules: Sequence[Rule], parts_url: str | None
) -> None:
    pen = pages.pen
    area = pages.whole_page(pen.say("kit.rules"))
    _banner(pen, edition, cover, Box(area.x, area.y, area.width, _BANNER))
    foot_height = 38 if parts_url else 20
    foot = Box(area.x, area.bottom - foot_height, area.width, foot_height)
    _rules(pen, rules, Box(area.x, area.y + _BANNER + 3, area.width, area.height - _BANNER - foot_height - 6))
    _foot(pen, foot, parts_url)


def parts_card(pages: Pages, parts_url: str) -> None:
    """For a kit that has no page of rules to carry the code."""
    for box in pages.pieces("parts", 1, 76, 38):
        pages.pen.picture("icons/parts", box.part(0, 0, 0.5, 1).inset(6))
        _qr_code(pages.pen, parts_url, box.part(0.5, 0, 0.5, 1).inset(1.5))
        pages.pen.cut(box)


def _banner(pen: Pen, edition: Edition, cover: Cover, box: Box) -> None:
    pen.rectangle(box, pen.wash("#2B2766"), INK, radius=5)
    frame = Box(box.x + 4, box.y + 4, box.height - 8, box.height - 8)
    with pen.clipped(frame):
        pen.layers(cover.layers, frame, cover.tint)
    pen.rectangle(frame, None, pen.wash(CREAM) or INK, 1.2, radius=1)
    lines = Box(frame.right + 7, box.y + 5, box.right - frame.right - 13, box.height - 10)
    light, gold = pen.wash(CREAM) or INK, pen.wash(TONES["yellow"][0]) or INK
    pen.text(cover.title, lines.part(0, 0, 1, 0.45), Style(13, color=gold, align=0))
    pen.text(_name(pen, edition), lines.part(0, 0.52, 1, 0.2), Style(6, color=light, align=0))
    pen.text(pen.say("kit.players"), lines.part(0, 0.78, 1, 0.2), Style(4, False, light, align=0))


def _name(pen: Pen, edition: Edition) -> str:
    shipped = {shipped_edition(edition.game, name): name for name in SHIPPED}
    return pen.say(f"edition.{shipped[edition]}") if edition in shipped else edition.name


def _rules(pen: Pen, rules: Sequence[Rule], box: Box) -> None:
    """Sets the rules as large as will fit, whatever the language and the paper."""
    indent = _PICTURE + 5
    width = box.width - indent
    for tenths in range(44, 24, -1):
        body = Style(tenths / 10, bold=False, align=0)
        heading = Style(body.size * 1.2, color=TONES["purple"][1], align=0)
        heights = [pen.lettering.height(text, width, body) + heading.size * 1.3 for *_, text in rules]
        gap = (box.height - sum(heights)) / len(rules)
        if gap >= 2.5:
            break
    top = box.y + gap / 2
    for (drawing, title, text), height in zip(rules, heights, strict=True):
        side = min(_PICTURE, height + gap - 1.5)
        pen.picture(drawing, Box.around((box.x + _PICTURE / 2, top + height / 2), side))
        title_box = Box(box.x + indent, top, width, heading.size * 1.3)
        pen.text(title, title_box, heading)
        pen.text(text, Box(title_box.x, title_box.bottom, width, height - title_box.height), body)
        top += height + gap


def _foot(pen: Pen, box: Box, parts_url: str | None) -> None:
    pen.rectangle(box, pen.wash(CREAM), GREY, 0.3, radius=4)
    lines = box.inset(3)
    if parts_url:
        code = Box(box.right - box.height + 1.5, box.y + 1.5, box.height - 3, box.height - 3)
        _qr_code(pen, parts_url, code)
        lines = Box(lines.x, lines.y, code.x - lines.x - 4, lines.height)
        pen.text(pen.say("kit.parts.note"), lines.part(0, 0, 1, 0.36), Style(3.8, align=0))
        lines = lines.part(0, 0.4, 1, 0.6)
    pen.text(pen.say("kit.making"), lines, Style(3.3, bold=False, align=0))


def _qr_code(pen: Pen, url: str, box: Box) -> None:
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=4)]
    module = box.width / len(rows)
    pen.rectangle(box, WHITE)
    pen.link(box, url)
    for down, row in enumerate(rows):
        across = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bar = Box(box.x + across * module, box.y + down * module, length * module, module * 1.03)
                pen.rectangle(bar, "#000000")
            across += length
