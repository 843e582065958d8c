"""Both games, from the first move to a winner."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.browsers import HURRIED, SIZES, axe_violations
from tests.support.bundling import BundledServer
from tests.support.playing import (
    GAMES,
    LIVELY,
    click_next,
    flaws,
    hurried_page,
    moves_since,
    play_side_by_side,
    play_to_the_end,
    press_enter,
    sit,
    status,
    take_turns,
    tiny_table,
    touch_next,
    turn_to,
)


def assert_winner_is_named(page, server, table):
    ended = server.table(table)
    assert f"{ended['players'][ended['state']['winner']]['name']} wins" in status(page)


@pytest.mark.parametrize(("game", "moves"), [("wake-daddy", 0), ("tooth-fairy", 2)])
def test_a_game_is_played_by_touch_at_every_size(device, server, game, moves):
    table = tiny_table(server, game, moves=moves)
    page = hurried_page(device, server, table)
    steps, found = set(), []
    for size in cycle(SIZES):
        page.wait_for_selector("[data-next]")
        step = server.table(table)["state"]["next"]
        # Each kind of step is looked at in every size, and each touch is made in another.
        for each in [size] if step in steps else sorted(SIZES, key=size.__eq__):
            turn_to(page, each)
            audit = step not in steps and each in ("phone", "tablet") and axe_violations(page)
            found += [f"{each}, {step}: {fault}" for fault in flaws(page) + (audit or [])]
        steps.add(step)
        if step is None:
            break
        touch_next(page)

    assert_winner_is_named(page, server, table)
    assert found == []


@pytest.mark.parametrize(("game", "act"), [("wake-daddy", press_enter), ("tooth-fairy", click_next)])
def test_a_key_alone_or_a_mouse_plays_a_whole_game(device, server, game, act):
    table = tiny_table(server, game)
    page = sit(device("phone", HURRIED, has_touch=False), server, table)
    play_to_the_end(page, act)
    assert_winner_is_named(page, server, table)


def test_a_game_is_played_to_its_end_with_full_motion_and_leaves_nothing_lying_about(device, server):
    tables = [tiny_table(server, game, moves=3) for game in GAMES]
    pages = [sit(device("phone", LIVELY), server, table) for table in tables]

    def inspect_and_touch(page):
        assert flaws(page) == []
        assert page.locator(".flyer, .held-up, .awaited").count() == 0
        touch_next(page)

    play_side_by_side(dict.fromkeys(pages, inspect_and_touch))

    for page, table in zip(pages, tables, strict=True):
        assert_winner_is_named(page, server, table)


def test_a_game_carries_on_by_itself_after_the_server_is_killed(device, tmp_path):
    with BundledServer(tmp_path / "tiptoe.db") as server:
        table = tiny_table(server, moves=5)
        page = hurried_page(device, server, table)
        take_turns(page, 1, touch_next)

        server.kill()
        page.keyboard.press("Space")
        expect(page.get_by_text("Your game is safe")).to_be_visible(timeout=45_000)
        server.start()
        play_to_the_end(page)

        assert moves_since(server, table) == 5
        assert_winner_is_named(page, server, table)
