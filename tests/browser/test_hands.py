"""The steps that a child does by hand, which are not moves."""

from math import dist

import pytest

from tests.games.boards import tooth_fairy, wake_daddy
from tests.support.browsers import HURRIED
from tests.support.listening import record_story, story
from tests.support.playing import (
    box_of,
    centre,
    flaws,
    glowing,
    middle,
    moves_since,
    press_space,
    ready,
    sit,
    status,
    stop_the_clock,
    tiny_table,
    touch_next,
)
from tests.support.waiting import await_hidden, await_shown, await_true

BY_HAND = HURRIED | {"hands": True}
#: Red is spun, and the first red mat is the second.
COLOURS = wake_daddy("blue red blue red red red", spinner=["red"])


def at_the_mats(device, server, page=None):
    table = server.new_table("wake-daddy", edition=COLOURS)
    page = sit(page or device("phone", BY_HAND), server, table)
    press_space(page)
    await_shown(page, ".mat.ready")
    return page, table


def on_the_ring(page, server, spaces, spin, starts):
    """A ring of beds, behind one Wobbly Tooth, on which both players have been placed."""
    edition = tooth_fairy("wobbly" + " bed" * (spaces - 1), spinner=[spin], deck={"comes-out": 1})
    table = server.new_table("tooth-fairy", edition=edition)
    for start in starts:
        server.move(table, move=f"place:{start}")
    return sit(page, server, table)


def poke(page, toy):
    page.touchscreen.tap(*centre(page.locator(f"[data-toy={toy}]")))


def test_a_piece_hops_once_for_each_touch_and_the_narrator_counts(device, server):
    page = on_the_ring(record_story(device("phone", BY_HAND)), server, spaces=5, spin=3, starts=(2, 2))
    press_space(page)
    for space in (2, 3, 4):
        await_shown(page, f"[data-toy=space-{space}].ready")
        touch_next(page)
    await_shown(page, ".wheel.ready")
    assert [line for line in story(page) if line[0].isdigit()] == ["1!", "2!", "3!"]


def eyes_to_space(page, piece):
    """How far a resting piece's eyes are from the middle of the glowing space, in that space's widths."""
    await_true(page, "part => !document.querySelector(part).getAnimations().length", f"{piece} > .stature")
    child, space = box_of(page, f"{piece} .child"), box_of(page, ".space.ready")
    eyes = child["x"] + child["width"] / 2, child["y"] + child["height"] * 0.3
    return dist(eyes, middle(space)) / space["width"]


@pytest.mark.parametrize("size", ["phone", "phone-wide"])
def test_all_round_the_ring_the_glowing_space_is_in_reach_and_clear_of_the_movers_face(device, server, size):
    page = on_the_ring(device(size, BY_HAND), server, spaces=22, spin=11, starts=(2, 13))
    for _ in range(2):
        press_space(page)
        for _ in range(11):
            await_shown(page, ".space.ready")
            assert flaws(page) == []
            assert eyes_to_space(page, ".piece.on-turn") > 0.5
            press_space(page)
        ready(page)


@pytest.mark.parametrize("start", [2, 8, 14, 20])  # One on each side of the ring.
def test_whoever_is_on_the_glowing_space_steps_aside_and_no_edge_cuts_the_hand(device, server, start):
    page = on_the_ring(device("phone", BY_HAND), server, spaces=24, spin=2, starts=(start, start + 1))
    press_space(page)
    await_shown(page, ".space.ready .hand")
    assert flaws(page) == []
    assert eyes_to_space(page, "[data-piece='1']") > 0.9  # The glow reaches about this far.
    hand, view = (page.locator(name).bounding_box() for name in (".hand", ".viewport"))
    for edge, side in (("x", "width"), ("y", "height")):
        assert view[edge] <= hand[edge] <= view[edge] + view[side] - hand[side]


def test_a_wrong_mat_costs_nothing_and_any_mat_of_the_colour_will_do(device, server):
    page, table = at_the_mats(device, server)
    poke(page, "mat-0")
    assert glowing(page) == "mat"
    poke(page, "mat-3")
    await_shown(page, ".wheel.ready")
    assert (server.table(table)["state"]["positions"], moves_since(server, table)) == ([2, 0], 1)


def test_a_step_happens_by_itself_after_ten_idle_seconds(device, server):
    page = device("phone", BY_HAND)
    page.clock.install()
    at_the_mats(device, server, page)
    stop_the_clock(page)
    page.clock.run_for(10_000)
    await_hidden(page, ".mat.ready")
    page.clock.resume()
    await_shown(page, "[data-next][aria-label*=Bo]")


def test_a_step_happens_as_soon_as_a_later_move_arrives_and_a_reload_loses_nothing(device, server):
    page = device("phone", BY_HAND)
    page.add_init_script("(window.waits ??= {}).idle = () => 3_600_000")  # Or it would happen by itself.
    _, table = at_the_mats(device, server, page)
    server.move(table)
    await_shown(page, ".wheel.ready [aria-label*=Ana]")

    press_space(page)
    await_shown(page, ".mat.ready")
    page.reload()
    ready(page)
    assert "Bo" in status(page)


def test_at_a_wall_screen_everything_to_touch_is_in_the_lower_half(device, server):
    page = device("desktop", BY_HAND | {"low": True})

    def tops(selector):
        return [control.bounding_box()["y"] for control in page.locator(selector).all()]

    page.goto(server.url)
    await_shown(page, ".shelf")
    assert min(tops("main button")) >= 540
    press_space(page)
    await_shown(page, ".set-up")
    assert 540 <= min(tops("main button")) <= max(tops("main button")) < 1040
    for game, moves in [("wake-daddy", 3), ("tooth-fairy", 5)]:
        sit(page, server, tiny_table(server, game, moves=moves))
        while ready(page):
            assert min(tops("[data-next]")) >= 540
            touch_next(page)
        await_shown(page, "[data-next]")
        assert min(tops("[data-next]")) >= 540
