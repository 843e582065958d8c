"""Both games, from the first move to a winner."""

from itertools import cycle

import pytest

from tests.support.browsers import HURRIED, SIZES, axe_violations
from tests.support.listening import warp_time
from tests.support.playing import (
    GAMES,
    LIVELY,
    click_next,
    flaws,
    glowing,
    moves_since,
    play_side_by_side,
    press_enter,
    ready,
    sit,
    status,
    tiny_table,
    touch_next,
    turn_to,
)
from tests.support.waiting import await_shown

#: What glows in turn in each tiny game.
TOUCHES = {
    "wake-daddy": "wheel mat bedside bedside wheel mat bedside big-bed wheel mat bedside bedside "
    "wheel mat wheel snack",
    "tooth-fairy": "wheel space pile wheel smile wheel space pile wheel smile wheel space bedtime bedtime "
    "pillow-touch",
}


def assert_winner_is_named(page, server, table):
    ended = server.table(table)
    assert f"{ended['players'][ended['state']['winner']]['name']} wins" in status(page)


@pytest.mark.parametrize(("game", "moves"), [("wake-daddy", 0), ("tooth-fairy", 2)])
def test_every_step_is_done_by_hand_and_is_accessible_and_with_reduced_motion_only_fades(
    device, server, game, moves
):
    table = tiny_table(server, game, moves=moves)
    page = warp_time(device("phone", HURRIED | {"hands": True, "motion": "auto"}, reduced_motion="reduce"))
    sit(page, server, table)
    touched, sizes = [], cycle(SIZES)

    def inspect(kind):
        assert flaws(page) == [], (page.viewport_size, kind)
        assert kind in touched or axe_violations(page) == [], (page.viewport_size, kind)
        assert page.evaluate("document.getAnimations().filter(a => a instanceof CSSAnimation).length") == 0

    while ready(page):
        kind = glowing(page)
        if kind == "wheel":  # Turning the device would cut a step by hand short.
            turn_to(page, next(sizes))
        inspect(kind)
        touched.append(kind)
        touch_next(page)
    await_shown(page, "[data-next]")
    inspect("party")
    assert (touched, moves_since(server, table)) == (TOUCHES[game].split(), 10 - moves)
    assert_winner_is_named(page, server, table)
    fades = page.evaluate("animations")
    assert fades and all(fade["changes"] == ["opacity"] and fade["ms"] < 500 for fade in fades)


def test_a_key_alone_or_a_mouse_finishes_a_game_in_full_motion_and_leaves_nothing_lying_about(device, server):
    tables = [tiny_table(server, game, moves=3) for game in GAMES]
    pages = [sit(device("phone", LIVELY, has_touch=False), server, table) for table in tables]
    acts = dict(zip(pages, [press_enter, click_next], strict=True))

    def inspect_and_act(page):
        assert flaws(page) == []
        assert page.locator(".flyer, .held-up, .awaited").count() == 0
        acts[page](page)

    play_side_by_side(dict.fromkeys(pages, inspect_and_act))
    for page, table in zip(pages, tables, strict=True):
        assert_winner_is_named(page, server, table)
