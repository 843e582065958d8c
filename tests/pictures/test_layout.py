from itertools import combinations, pairwise
from math import dist

import pytest

from tiptoe.pictures.layout import Box, Track, ring, track

BOXES = [Box(10, 20, 380, 277), Box(0, 0, 900, 500), Box(0, 0, 300, 420)]
COUNTS = [1, 2, 3, 7, 16, 24, 28, 29, 41, 64, 97, 119, 120]


@pytest.mark.parametrize("shape", [ring, track])
@pytest.mark.parametrize("box", BOXES)
def test_spaces_stay_in_the_box_and_clear_of_each_other_and_of_the_furniture(shape, box):
    for count in COUNTS:
        layout = shape(count, box)
        radius = layout.size / 2 - 1e-6
        furniture = [layout.middle, *([layout.start, layout.finish] if isinstance(layout, Track) else [])]
        assert len(layout.centres) == count
        assert all(box.inset(radius).distance(centre) == 0 for centre in layout.centres)
        assert all(dist(*pair) >= layout.size for pair in combinations(layout.centres, 2))
        assert all(thing.distance(centre) >= radius for thing in furniture for centre in layout.centres)
        assert min(layout.middle.width, layout.middle.height) > min(box.width, box.height) / 3


@pytest.mark.parametrize("shape", [ring, track])
@pytest.mark.parametrize("count", [4, 28, 120])
def test_the_way_round_is_clockwise(shape, count):
    centres = shape(count, BOXES[0]).centres
    area = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise((*centres, centres[0])))
    assert area > 0


def test_a_long_board_winds_so_that_its_spaces_are_larger_than_on_a_plain_loop():
    box = BOXES[0]
    assert ring(120, box).size > 1.5 * 2 * (box.width + box.height) / 120
