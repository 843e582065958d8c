"""The Magic Bed, and the ring round it as a plain board."""

from tiptoe.games.tooth_fairy.edition import Edition
from tiptoe.pictures.board import Board
from tiptoe.pictures.layout import Box
from tiptoe.pictures.ring import ring
from tiptoe.pictures.scenery import Cutout
from tiptoe.pictures.tooth_fairy.bedroom import room, wall_furniture

#: From the back layer to the front.
MAGIC_BED = ("tooth-fairy/bed", "tooth-fairy/pillow")


def draw_board(edition: Edition, box: Box) -> Board:
    layout = ring(len(edition.board), box)
    bed = [Cutout(layer, layout.middle.inset(0.1).fitting(1, 1)) for layer in MAGIC_BED]
    symbols = [f"tooth-fairy/space-{kind}" for kind in edition.board]
    return Board(layout, [*room(layout), *wall_furniture(layout), *bed], list(symbols), layout.line)
