"""Paints a board's scenery. Low ink keeps only the outlines of its walls and floors."""

from collections.abc import Iterable
from contextlib import nullcontext
from itertools import product
from math import ceil

from tiptoe.pictures.art import INK
from tiptoe.pictures.layout import Box, Layout
from tiptoe.pictures.scenery import OUTLINE, Flat, Patch
from tiptoe.printing.pen import WHITE, Pen


def paint_scenery(pen: Pen, layout: Layout, flats: Iterable[Flat]) -> None:
    for flat in flats:
        box = layout.box(flat.box)
        if isinstance(flat, Patch):
            _patch(pen, flat, box, layout.size)
            continue
        with pen.mirrored(box.centre) if flat.mirrored else nullcontext():
            pen.picture(flat.drawing, box, flat.tint)


def _patch(pen: Pen, patch: Patch, box: Box, unit: float) -> None:
    # A corner that is exactly half a side is one that fpdf2 shrinks.
    radius = patch.radius * unit * 0.999
    if patch.outlined:
        rim = OUTLINE * unit
        pen.rectangle(box.inset(-rim / 2), WHITE, INK, rim, radius)
    pen.rectangle(box, pen.wash(patch.color), radius=radius)
    # Low ink does without wallpaper and flooring, but a house needs its roof.
    if patch.pattern and not (pen.order.low_ink and "/paper-" in patch.pattern):
        with pen.clipped(box):
            for across, down in product(range(ceil(patch.box.width)), range(ceil(patch.box.height))):
                pen.picture(patch.pattern, Box(box.x + across * unit, box.y + down * unit, unit, unit))
