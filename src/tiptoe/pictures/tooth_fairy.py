"""The Magic Bed, and the ring round it as a plain board."""

from tiptoe.games.tooth_fairy.edition import Edition
from tiptoe.pictures.board import Board, Placed
from tiptoe.pictures.layout import Box, ring

#: From the back layer to the front.
MAGIC_BED = ("tooth-fairy/bed", "tooth-fairy/pillow")


def draw_board(edition: Edition, box: Box) -> Board:
    layout = ring(len(edition.board), box)
    bed = [Placed(layer, layout.middle.inset(20)) for layer in MAGIC_BED]
    return Board(layout, bed, [f"tooth-fairy/space-{kind}" for kind in edition.board])
