"""The house rule Together, the kind ending, and a table's look."""

from playwright.sync_api import expect

import tiptoe
from tests.support.browsers import HURRIED, axe_violations
from tests.support.callers import REMOTE, hosting
from tests.support.listening import warp_time
from tests.support.playing import (
    TINY,
    hurried_page,
    open_menu,
    play_side_by_side,
    play_to_the_end,
    press_space,
    ready,
    sit,
    status,
    table_where,
    tiny_table,
)
from tests.support.static_host import StaticHost, bundled_site, start_game
from tests.support.waiting import await_shown

GRANDMA = {"sleeper": "grandma", "skin": "2"}


def saved(page):
    with page.expect_download() as download:
        open_menu(page).get_by_role("button", name="Download the record").click()
    return tiptoe.load(download.value.path())


def sleeper(page):
    return page.locator(".party .sleeper > img").first.get_attribute("src")


def test_two_children_far_apart_finish_together_and_the_record_replays(server, visit):
    game = "wake-daddy"
    table = hosting(server, game, ("Ana", REMOTE), edition=TINY[game], together=True, look=GRANDMA)
    pages = [visit(caller, before=warp_time) for caller in (table, table.sit(1))]
    play_side_by_side(dict.fromkeys(pages, press_space))

    assert all("Everyone wins" in status(page) for page in pages)
    assert pages[1].locator(".reveller .crown").count() == 2
    record = saved(pages[1])
    assert (len(record.winners), record.look) == (2, GRANDMA)
    assert sleeper(pages[0]) == sleeper(pages[1]) and "Grandma" in sleeper(pages[1])
    assert pages[1].title().startswith("Don’t Wake Grandma")


def test_two_children_finish_together_with_no_server_and_set_up_remembers(device, tmp_path):
    page = warp_time(device("phone", HURRIED))
    with StaticHost(tmp_path, bundled_site()) as host:
        page.goto(f"{host.url}?game=wake-daddy")
        for name in ("2 players", "Together", "Who is asleep?", "Grandma"):
            page.get_by_role("button", name=name, exact=True).tap()
        assert axe_violations(page) == []
        page.get_by_role("button", name="Close").tap()
        expect(page.get_by_role("heading")).to_have_text("Don’t Wake Grandma")
        page.get_by_role("button", name="Play", exact=True).tap()
        ready(page)
        record = saved(page)
        assert (record.together, record.look["sleeper"]) == (True, "grandma")

        page.goto(host.url)
        start_game(page, "tooth-fairy")
        play_to_the_end(page)
        assert "Everyone wins" in status(page)
        record = saved(page)
        assert (len(record.winners), record.look.get("sleeper")) == (2, None)


def test_a_helper_is_seen_beside_the_mover(device, server):
    def is_helping(table):
        return table["state"]["next"] == "spin" and table["state"]["turn"] != table["state"]["mover"]

    table = table_where(server, "wake-daddy", is_helping, edition=TINY["wake-daddy"], together=True)
    state, page = table["state"], hurried_page(device, server, table)
    expect(page.locator(f"[data-piece='{state['mover']}'].on-turn .helper")).to_be_visible()
    assert page.locator(".turn-face > .face").count() == 2
    assert "help a friend" in status(page)


def test_at_the_end_every_child_is_as_big_and_a_robot_soon_gives_them_the_party(device, server):
    page = warp_time(device("phone", HURRIED))
    sit(page, server, tiny_table(server, players=[{"name": "", "robot": True}, "Bo"], moves=10))
    await_shown(page, ".onlooker")
    assert ("Bip wins" in status(page), page.locator(".banner").text_content()) == (
        True,
        "This party is for you!",
    )

    sit(page, server, tiny_table(server, "tooth-fairy", moves=10))
    assert len({round(child.bounding_box()["width"]) for child in page.locator(".reveller").all()}) == 1
    assert (page.locator(".reveller .crown").count(), page.locator(".keepsake").count()) == (1, 2)
