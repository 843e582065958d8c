import json
import subprocess
from itertools import combinations, pairwise, product
from math import dist

import pytest

from tiptoe.pictures.art import WEB
from tiptoe.pictures.journey import journey
from tiptoe.pictures.layout import Box
from tiptoe.pictures.ring import ring
from tiptoe.pictures.scenery import Patch
from tiptoe.pictures.tooth_fairy import bedroom
from tiptoe.pictures.wake_daddy import SKINS, SLEEPERS, house

SIZES = [(380, 277), (900, 500), (300, 420)]
COUNTS = [1, 2, 3, 7, 16, 24, 28, 29, 41, 64, 97, 119, 120]
CASES = list(product(SIZES, COUNTS))


def on_screen(game, lay_out, things):
    """For each case, the boxes of ``things``, which is JavaScript about the layout ``it``."""
    script = f"""
      import {{ loadDrawings }} from "{(WEB.parents[2] / "tests/web/drawings.js").as_uri()}";
      import * as plan from "{(WEB / "games" / game).as_uri()}/{lay_out.removeprefix("layOut").lower()}.js";
      import * as parts from "{(WEB / "games" / game).as_uri()}/furnishing.js";
      await loadDrawings("{game}");
      console.log(JSON.stringify({json.dumps(CASES)}.map(([[width, height], count]) => {{
        const board = {{ width, height }};
        const it = plan.{lay_out}(board, count{", 4" * (game == "wake-daddy")});
        return {things};
      }})));
    """
    return json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))


def assert_same(paper, screen):
    for thing, twin in zip(paper, screen, strict=True):
        box = getattr(thing, "box", thing)
        assert (*box.centre, box.width, box.height) == pytest.approx(
            [twin[k] for k in ("x", "y", "width", "height")]
        )
        if isinstance(thing, Patch):
            assert (thing.color, thing.pattern) == (twin["color"], twin.get("pattern"))
        elif box is not thing:
            assert (thing.drawing, thing.mirrored) == (twin["drawing"], twin.get("mirrored", False))


def test_paper_and_screen_have_the_same_house():
    things = """[...it.spaces, ...it.beds, it.sleeper, it.fridge,
      ...[parts.outdoors, parts.building, parts.fittings, parts.furniture, parts.wayDown]
        .flatMap((part) => part(it, board))]"""
    for (size, count), screen in zip(CASES, on_screen("wake-daddy", "layOutJourney", things), strict=True):
        it = journey(count, Box(0, 0, *size))
        parts = house.outdoors, house.building, house.fittings, house.furniture, house.way_down
        scenery = [flat for part in parts for flat in part(it)]
        assert_same([*it.spaces, *it.beds, it.sleeper, it.fridge, *scenery], screen)


def test_paper_and_screen_have_the_same_bedroom():
    things = "[...it.spaces, it.middle, ...parts.room(it), ...parts.wallFurniture(it)]"
    for (size, count), screen in zip(CASES, on_screen("tooth-fairy", "layOutRing", things), strict=True):
        it = ring(count, Box(0, 0, *size))
        assert_same([*it.spaces, it.middle, *bedroom.room(it), *bedroom.wall_furniture(it)], screen)


def test_paper_and_screen_have_the_same_sleepers():
    script = f"""
      import {{ SKINS, SLEEPERS }} from "{(WEB / "games/wake-daddy/sleepers.js").as_uri()}";
      console.log(JSON.stringify([SKINS, SLEEPERS]));
    """
    screen = json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))
    assert screen == [[list(tones) for tones in SKINS.values()], list(SLEEPERS)]


@pytest.mark.parametrize("shape", [ring, journey])
def test_spaces_stay_in_a_box_that_is_anywhere_and_clear_of_each_other(shape):
    for size, count in CASES:
        box = Box(10, 20, *size)
        layout = shape(count, box)
        spaces = [layout.box(space) for space in layout.spaces]
        assert all(box.inset(space.width / 2).distance(space.centre) == 0 for space in spaces)
        assert all(dist(one.centre, other.centre) >= one.width for one, other in combinations(spaces, 2))


@pytest.mark.parametrize("count", [4, 28, 120])
def test_the_way_round_is_clockwise(count):
    centres = [space.centre for space in ring(count, Box(0, 0, *SIZES[0])).spaces]
    area = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise((*centres, centres[0])))
    assert area > 0


def test_a_long_ring_winds_so_that_its_spaces_are_larger_than_on_a_plain_loop():
    width, height = SIZES[0]
    assert ring(120, Box(0, 0, width, height)).size > 1.25 * 2 * (width + height) / 120
