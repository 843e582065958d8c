"""Pages from `tiptoe serve`, when the server has gone."""

import json

from tests.support.browsers import HURRIED
from tests.support.bundling import BundledServer
from tests.support.playing import (
    moves_since,
    open_menu,
    play_to_the_end,
    sit,
    status,
    take_turns,
    tiny_table,
    touch_next,
)
from tests.support.remote import await_turn, new_stroll, second_tab
from tests.support.servers import Server
from tests.support.static_host import start_game, wait_until_offline_ready
from tests.support.waiting import await_shown, await_true


def test_a_game_carries_on_on_the_device_and_a_new_one_starts_there(device, tmp_path):
    with BundledServer(tmp_path / "tiptoe.db") as server:
        # The copy is made in German, which has no voice to fetch.
        page = device("phone", HURRIED | {"language": "de"}, service_workers="allow")
        page.goto(server.url)
        wait_until_offline_ready(page)
        page.context.route("**/static/ui/base.css", lambda route: route.fulfill(body="edited"), times=1)
        assert page.evaluate("fetch('static/ui/base.css').then((file) => file.text())") == "edited"
        page.evaluate(
            "localStorage['tiptoe.settings'] = localStorage['tiptoe.settings'].replace('de\"', 'en\"')"
        )
        shared = server.new_table("wake-daddy", ["Ana", {"name": "Gran", "remote": True}])
        page.goto(server.page_url(shared))
        await_shown(page, "[data-next]")
        table = tiny_table(server, moves=7)
        sit(page, server, table)
        await_true(page, "id => localStorage[`tiptoe.spare.${id}`]", table["id"])
        take_turns(page, 1, touch_next)
        seen = server.http.get(f"/api/tables/{table['id']}/record").json()["moves"]
        server.kill()

        page.get_by_role("button", name="Carry on here").tap()
        page.wait_for_url("**/?table=device_*")
        play_to_the_end(page)
        assert "Ana wins" in status(page)
        with page.expect_download() as download:
            open_menu(page).get_by_role("button", name="Download").click()
        assert json.loads(download.value.path().read_bytes())["moves"][: len(seen)] == seen

        page.goto(f"{server.url}/t/{shared['id']}")
        page.get_by_text("Your game is safe").wait_for()
        assert page.get_by_role("button", name="Carry on here").count() == 0

        page.goto(f"{server.url}/print")
        page.get_by_label("Paper").wait_for()
        page.locator(".problem:not(:empty)").wait_for()

        page.goto(f"{server.url}/t/{shared['id']}")
        page.get_by_role("link", name="Home").tap()
        start_game(page, "tooth-fairy", "Quick")
        take_turns(page, 1, touch_next)
        assert "?table=device_" in page.url


def test_a_copy_that_cannot_be_carried_on_is_kept_and_play_resumes_with_the_server(device, tmp_path):
    with Server(tmp_path / "tiptoe.db") as server:
        table = tiny_table(server, moves=8)
        page = sit(device("phone", HURRIED), server, table)
        key = f"tiptoe.spare.{table['id']}"
        await_true(page, "key => localStorage[key]", key)
        server.kill()
        page.keyboard.press("Space")
        page.get_by_text("Your game is safe").wait_for()

        spoilt = page.evaluate("key => localStorage[key] = localStorage[key].replace('deal:', 'eat:')", key)
        page.get_by_role("button", name="Carry on here").tap()
        page.locator(".problem:not(:empty)").wait_for()
        assert page.evaluate("key => localStorage[key]", key) == spoilt

        server.start()
        play_to_the_end(page)
        assert (moves_since(server, table), "Ana wins" in status(page)) == (2, True)


def test_the_party_goes_on_without_the_server_and_so_does_play_again(server, visit):
    table = new_stroll(server, ("Ana", "Bo"), moves=2)
    table.finish()
    page = visit(table)
    again = page.get_by_role("button", name="Play again")
    again.wait_for()
    page.network.drop()
    again.tap()
    page.wait_for_url("**/?table=device_*")
    await_turn(page)


def test_a_second_tab_follows_a_game_that_is_carried_on(server, visit):
    table = new_stroll(server, ("Ana", "Bo"))
    page = visit(table)
    await_true(page, "id => localStorage[`tiptoe.spare.${id}`]", table.id)
    tab = second_tab(page)
    await_turn(tab)
    page.network.drop()
    page.get_by_role("button", name="Carry on here").tap()
    page.wait_for_url("**/?table=device_*")
    page.network.mend()
    tab.wait_for_url(page.url)
    tab.goto(page.network.url)
    await_shown(tab, ".bookmark")
    assert tab.locator(".bookmark").count() == 1
