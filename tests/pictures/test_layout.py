import json
import subprocess
from itertools import combinations, pairwise
from math import dist

import pytest

from tiptoe.pictures.art import WEB
from tiptoe.pictures.journey import Journey, journey
from tiptoe.pictures.layout import Box, ring
from tiptoe.pictures.wake_daddy import SKINS, SLEEPERS

BOXES = [Box(10, 20, 380, 277), Box(0, 0, 900, 500), Box(0, 0, 300, 420)]
COUNTS = [1, 2, 3, 7, 16, 24, 28, 29, 41, 64, 97, 119, 120]


@pytest.mark.parametrize("shape", [ring, journey])
@pytest.mark.parametrize("box", BOXES)
def test_spaces_stay_in_the_box_and_clear_of_each_other_and_of_the_furniture(shape, box):
    for count in COUNTS:
        layout = shape(count, box)
        radius = layout.size / 2 - 1e-6
        furniture = [layout.middle, *([*layout.beds, layout.fridge] if isinstance(layout, Journey) else [])]
        assert len(layout.centres) == count
        assert all(box.inset(radius).distance(centre) == 0 for centre in layout.centres)
        assert all(dist(*pair) >= layout.size for pair in combinations(layout.centres, 2))
        assert all(thing.distance(centre) >= radius for thing in furniture for centre in layout.centres)
        assert min(layout.middle.width, layout.middle.height) > (
            min(box.width, box.height) / 3 if shape is ring else 2.5 * layout.size
        )


@pytest.mark.parametrize("count", [4, 28, 120])
def test_the_way_round_is_clockwise(count):
    centres = ring(count, BOXES[0]).centres
    area = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise((*centres, centres[0])))
    assert area > 0


def test_a_long_board_winds_so_that_its_spaces_are_larger_than_on_a_plain_loop():
    box = BOXES[0]
    assert ring(120, box).size > 1.5 * 2 * (box.width + box.height) / 120


def test_paper_and_screen_have_the_same_house_and_the_same_sleepers():
    folder = (WEB / "games" / "wake-daddy").as_uri()
    script = f"""
      const {{ layOutJourney }} = await import("{folder}/journey.js");
      const {{ SKINS, SLEEPERS }} = await import("{folder}/sleepers.js");
      const houses = {COUNTS}.map((count) => layOutJourney({{ width: 900, height: 500 }}, count, 4));
      console.log(JSON.stringify([houses, SKINS, SLEEPERS]));
    """
    houses, skins, sleepers = json.loads(
        subprocess.check_output(["node", "--input-type=module", "-e", script])
    )
    assert (skins, sleepers) == ([list(tones) for tones in SKINS.values()], list(SLEEPERS))
    for count, screen in zip(COUNTS, houses, strict=True):
        paper = journey(count, BOXES[1])
        things = [*paper.beds, paper.fridge, paper.middle, *paper.rooms, *paper.nooks]
        twins = [*screen["spaces"], *screen["beds"], screen["fridge"], screen["bedroom"], *screen["rooms"]]
        twins += [nook for room in screen["nooks"] for nook in room]
        for centre, twin in zip([*paper.centres, *(thing.centre for thing in things)], twins, strict=True):
            assert centre == pytest.approx((twin["x"], twin["y"]))
