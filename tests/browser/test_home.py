"""From the home page to a table, and on to the next one."""

import re

from playwright.sync_api import expect

from tests.support.browsers import HURRIED, axe_violations
from tests.support.listening import record_story, story
from tests.support.playing import (
    LIVELY,
    centre,
    hurried_page,
    moves_since,
    ready,
    sit,
    take_turns,
    tiny_table,
    touch_next,
)
from tests.support.speech import install_speech, spoken
from tests.support.waiting import await_shown


def touch(page, *names):
    for name in names:
        page.get_by_role("button", name=re.compile(f"^{name}")).first.tap()


def table_shown(page, server):
    await_shown(page, ".stage")
    return server.table({"id": page.url.rsplit("/", 1)[1]})


def start(page):
    page.get_by_role("button", name="Play", exact=True).tap()


def test_two_touches_start_a_game_with_a_robot_who_takes_its_own_turns(device, server):
    page = record_story(device("phone", HURRIED))
    page.goto(server.url)
    await_shown(page, ".shelf")
    assert axe_violations(page) == []
    touch(page, "The Magic Tooth Fairy")
    await_shown(page, ".set-up")
    assert axe_violations(page) == []
    start(page)
    table = table_shown(page, server)
    assert [(player["name"], player["robot"]) for player in table["players"]] == [("", False), ("", True)]

    take_turns(page, 1, touch_next)

    assert server.table(table)["version"] == 2
    assert any(line.startswith("Bop starts on space") for line in story(page))
    assert "Mia" in page.locator("[data-next]").get_attribute("aria-label")


def test_a_game_is_set_up_as_chosen_and_waits_on_the_home_page_until_it_is_over(device, server):
    page = device("phone", HURRIED)
    page.goto(server.url)
    # Its middle is where "3 players" will be, and a second touch there would be a double tap.
    page.locator("[data-game=wake-daddy]").tap(position={"x": 24, "y": 24})
    touch(page, "3 players", "Quick game", "Player 1 is", "Zuri")
    page.get_by_label("Name of player 2").fill("  Bo ")
    page.evaluate("() => { waits.reading = () => 200 }")  # So that the deal is still on when turns are taken.
    start(page)
    table = table_shown(page, server)
    assert table["edition"]["name"] == "Short"
    assert [(p["name"], p["look"]) for p in table["players"]] == [("", "zuri"), ("Bo", "leo"), ("", "mia")]
    take_turns(page, 1)

    page.go_back()
    touch(page, "Carry on Don’t Wake Daddy with Zuri, Bo, Mia")
    take_turns(page, 1)
    assert table_shown(page, server)["version"] == table["version"] + 2

    sit(page, server, tiny_table(server, "tooth-fairy", moves=10))
    page.goto(server.url)
    expect(page.get_by_role("button", name="Carry on")).to_have_count(1)


def test_a_starting_space_is_chosen_by_touching_it_and_the_token_leaves_the_address(device, server):
    table = server.new_table("tooth-fairy")
    page = hurried_page(device, server, table)
    assert page.url == f"{server.url}/t/{table['id']}"
    for space in (5, 11):
        touch(page, f"Start on space {space},")
        ready(page)
    assert server.table(table)["state"]["positions"] == [5, 11]
    assert page.get_by_role("button", name="Start on space").count() == 0


def test_the_deal_is_shown_card_by_card_and_a_double_tap_only_skips_it(device, server):
    table = server.new_table("wake-daddy")
    page = device("phone", LIVELY)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto(server.page_url(table))
    skip = centre(page.get_by_role("button", name="Carry on"))
    cards = page.locator(".corner .holdings > *")
    assert cards.count() == 1
    page.clock.run_for(300)
    assert 1 < cards.count() < 16

    page.touchscreen.tap(*skip)
    page.clock.run_for(250)
    assert page.locator("[data-next]").count() == 0
    page.clock.resume()
    ready(page)
    assert cards.count() == 16
    assert moves_since(server, table) == 0


def test_one_touch_plays_again_with_the_same_players(device, server):
    table = tiny_table(server, moves=10)
    page = hurried_page(device, server, table)
    touch(page, "Play again")
    page.wait_for_url(lambda url: table["id"] not in url)
    page.locator(".party").first.wait_for(state="detached")
    take_turns(page, 1)

    again = table_shown(page, server)
    assert [player["name"] for player in again["players"]] == ["Ana", "Bo"]
    assert (again["edition"], again["version"]) == (table["edition"], 3)


def test_how_to_play_is_a_spoken_picture_story_that_turns_its_own_pages(device, server):
    page = device("phone", {"motion": "reduced"})
    install_speech(page)
    page.clock.install()
    page.goto(server.url)
    for game in ("Don’t Wake Daddy", "The Magic Tooth Fairy"):
        touch(page, game, "How to play")
        sheet = page.get_by_role("dialog")
        sheet.wait_for()
        pages = []
        while len(pages) < 6:
            words = sheet.locator(".story-text").text_content()
            if words not in pages:
                pages.append(words)
                assert sheet.locator(".story-picture").count() == 3
            page.clock.run_for(2000)
        assert spoken(page)[-5:] == pages[-5:]
        assert axe_violations(page) == []
        touch(page, "Next", "Back")


def test_the_manifest_and_icons_are_found_from_a_table_opened_at_home(device, server):
    page = device("phone", HURRIED)
    page.goto(server.url)
    touch(page, "The Magic Tooth Fairy")
    start(page)
    await_shown(page, ".stage")
    for _ in ("inside the home page", "after a reload"):
        links = dict(page.evaluate("[...document.querySelectorAll('link')].map(a => [a.rel, a.href])"))
        manifest = server.http.get(links["manifest"]).raise_for_status()
        icons = [manifest.url.join(icon["src"]) for icon in manifest.json()["icons"]]
        for icon in [links["icon"], links["apple-touch-icon"], *icons]:
            assert server.http.get(icon).headers["content-type"].startswith("image/")
        assert manifest.url.join(manifest.json()["start_url"]) == f"{server.url}/"
        page.reload()
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
