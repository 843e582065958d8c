"""Both games, from the first move to a winner."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.browsers import HURRIED, SIZES, axe_violations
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
    press_space,
    sit,
    status,
    take_turns,
    tiny_table,
    touch_next,
)
from tests.support.servers import Server


def assert_winner_is_named(page, server, table):
    ended = server.table(table)
    assert f"{ended['players'][ended['state']['winner']]['name']} wins" in status(page)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_by_touch_at_every_size(device, server, game):
    # The smallest screen gets a real game. On the others, a tiny one has every kind of step.
    tables = {size: tiny_table(server, game, moves=2 if game == "tooth-fairy" else 0) for size in SIZES}
    tables["phone"] = server.new_table(game, edition="short")
    pages = {size: hurried_page(device, server, table, size) for size, table in tables.items()}
    audited = set()
    found = set()

    def inspect_and_touch(size, page):
        step = server.table(tables[size])["state"]["next"]
        faults = flaws(page) + ([] if (size, step) in audited else axe_violations(page))
        audited.add((size, step))
        found.update(f"{size}, {step}: {fault}" for fault in faults)
        touch_next(page)

    play_side_by_side({page: partial(inspect_and_touch, size) for size, page in pages.items()})

    for size, page in pages.items():
        assert_winner_is_named(page, server, tables[size])
        page.get_by_role("button", name="Play again").wait_for()
        found.update(f"{size}, the end: {fault}" for fault in flaws(page) + axe_violations(page))
    assert sorted(found) == []


def test_a_mouse_or_space_alone_or_enter_alone_plays_a_whole_game(device, server):
    ways = [
        (tiny_table(server, game), act) for game in GAMES for act in (click_next, press_space, press_enter)
    ]
    pages = [sit(device("phone", HURRIED, has_touch=False), server, table) for table, _ in ways]

    play_side_by_side({page: act for page, (_, act) in zip(pages, ways, strict=True)})

    for page, (table, _) in zip(pages, ways, strict=True):
        assert_winner_is_named(page, server, table)


def test_a_whole_game_is_played_with_full_motion_and_leaves_nothing_lying_about(device, server):
    tables = [tiny_table(server, game) for game in GAMES]
    pages = [sit(device("phone", LIVELY), server, table) for table in tables]

    def inspect_and_touch(page):
        assert flaws(page) == []
        assert page.locator(".flyer, .held-up, .awaited").count() == 0
        touch_next(page)

    play_side_by_side(dict.fromkeys(pages, inspect_and_touch))

    for page, table in zip(pages, tables, strict=True):
        assert_winner_is_named(page, server, table)


def test_a_game_carries_on_by_itself_after_the_server_is_killed(device, tmp_path):
    with Server(tmp_path / "tiptoe.db") as server:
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
